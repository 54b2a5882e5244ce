"""A ready-made experiment's result, from the recordings. Nothing is asked or saved."""

import functools
import threading

from toollab.features.experiments import ready_made, trials
from toollab.features.experiments.saved import Results
from toollab.features.experiments.trials import PlannedQuestion, ScoredReply
from toollab.features.experiments.variants import Experiment
from toollab.models.choice import ModelChoice
from toollab.models.recorded import NeedsModel, first_reply_key, recording

Recorded = tuple[Experiment, Results]


@functools.cache
def of(name: str, language: str) -> Recorded | None:
    """None for a language that has no recordings yet."""
    experiment, todo = ready_made.experiment(name, language, ModelChoice()), []
    for number, variant in enumerate(experiment.variants):
        for case in experiment.cases:
            try:
                model = recording(first_reply_key(case.question, variant.tools, variant.settings))
            except NeedsModel:
                return None
            todo.append(PlannedQuestion(number, case, variant.tools, model, variant.settings))
    replies = list[ScoredReply]()
    trials.run(todo, replies.append, threading.Event())
    results = {(reply.variant, reply.case_id): reply for reply in replies}
    return experiment.model_copy(update={"id": f"recorded-{name}-{language}"}), results
