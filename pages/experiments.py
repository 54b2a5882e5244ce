from collections.abc import Callable

import streamlit as st

from toollab.features.experiments import experimenting, ready_made, recorded_results
from toollab.features.experiments.recorded_results import Recorded
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import Experiment
from toollab.features.experiments.views import experiment_results, set_editor, variant_form
from toollab.features.experiments.views.new_ids import next_id
from toollab.text.phrase import LabError
from toollab.ui import deleting, markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import Parts, model_name, pick, show_one_part
from toollab.ui.session import notebook, show_error


def beside_results(setup: Callable[[], Recorded | None]) -> None:
    left, right = st.columns([3, 7], gap="medium")
    recorded = None
    with left:
        try:
            recorded = setup()
        except LabError as error:
            show_error(error)
    with right:
        experiment_results.show_open(recorded)


def choose_ready_made() -> Recorded | None:
    designs = ready_made.designs(language())
    label = t("One run is an anecdote. Pick something to measure:")
    titles = {name: say(design.title) for name, design in designs.items()}
    name = pick(st.radio, label, titles, "design", next(iter(designs)))
    markup.draw(markup.paragraph(say(designs[name].question)))
    offer(ready_made.experiment(name, language(), notebook().preferences.model))
    return recorded_results.of(name, language())


def with_your_tools() -> None:
    deleting.notice("variant")
    beside_results(design_own)


def design_own() -> None:
    experiments, chosen = Experiments.of(notebook()), set_editor.choose_set()
    studio = experimenting.studio_set_up(notebook())
    markup.draw(markup.small(t("A is the Studio as it is: {names}", names=", ".join(studio.tools))))
    variant_form.show_all(studio)
    changes = experiments.draft.changes
    is_shipped = chosen.id in ready_made.question_sets(language())
    offer(experimenting.own_experiment(notebook(), chosen, changes, is_shipped))


def offer(experiment: Experiment) -> None:
    count = t(
        "{questions} questions × {variants} variants = {calls} calls to the model. No tool is run.",
        questions=len(experiment.cases),
        variants=len(experiment.variants),
        calls=experiment.size,
    )
    models = dict.fromkeys(model_name(variant.model) for variant in experiment.variants)
    markup.draw(markup.div("", markup.small(count)) + markup.badge("ai", ", ".join(models)))
    new = next_id("experiment", Experiments.of(notebook()).get)
    experiment_results.start_button(t("Start"), experiment.model_copy(update={"id": new}))


PARTS: Parts = {
    "ready-made": (t("Ready-made"), lambda: beside_results(choose_ready_made)),
    "own": (t("With your tools"), with_your_tools),
    "sets": (t("Question sets"), set_editor.show),
}

show_one_part(t("Experiments"), PARTS, key="experiments-part")
