"""Plans and starts an experiment with the notebook's tools and models."""

import threading
import uuid

from langchain_core.messages import HumanMessage

from toollab.features.experiments import following
from toollab.features.experiments.questions import Case, QuestionSet, check_answerable
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.trials import PlannedQuestion, ScoredReply
from toollab.features.experiments.variants import Experiment, SetUp, VariantChange
from toollab.features.studio.saved import StudioTools
from toollab.models.choice import ModelChoice
from toollab.models.recorded import first_reply_key, recording
from toollab.models.settings import Settings, check_lengths
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.tool_files import ToolFiles
from toollab.runs import recorder
from toollab.runs.record import Run, SavedStep
from toollab.text.phrase import phrase
from toollab.toolfile.tools import ToolSource

AS_IN_THE_STUDIO = phrase("As in the Studio")


def tools_by_name(tool_files: ToolFiles) -> dict[str, ToolSource]:
    tool_files.sources()  # refuses if a tool that is on is broken
    return {
        tool.entry.name: ToolSource(text=tool.file.source, variables=[tool.entry.variable])
        for tool in following.tools_by_id(tool_files).values()
    }


def set_up(tool_files: ToolFiles, settings: Settings, model: ModelChoice) -> SetUp:
    names = [tool.name for tool in tool_files.switched_on]
    return SetUp(available=tools_by_name(tool_files), tools=names, settings=settings, model=model)


def studio_set_up(notebook: Notebook) -> SetUp:
    return set_up(
        StudioTools.of(notebook), History.of(notebook).settings, notebook.preferences.model
    )


def own_experiment(
    notebook: Notebook,
    questions: QuestionSet,
    changes: list[VariantChange],
    model_labelled: bool = False,
) -> Experiment:
    studio = studio_set_up(notebook)
    variants = [studio.variant(AS_IN_THE_STUDIO, VariantChange())]
    tools = following.tools_by_id(StudioTools.of(notebook))
    for change in changes:
        variants.append(studio.variant(phrase("Your variant"), following.by_name(change, tools)))
    cases = questions.cases()
    check_answerable(cases, [tool for variant in variants for tool in variant.tools])
    return Experiment(
        title=phrase("Your tools: {questions}", questions=questions.title),
        cases=cases,
        variants=variants,
        model_labelled=model_labelled,
    )


def start(notebook: Notebook, experiment: Experiment) -> None:
    """Starts or resumes an experiment: only the questions that have no reply yet are asked."""
    stop, todo = threading.Event(), []
    experiments = Experiments.of(notebook)
    done = experiments.answered(experiment)
    for number, variant in enumerate(experiment.variants):
        tools, settings = variant.tools, variant.settings
        check_lengths(settings)
        real = notebook.account.model(variant.model, settings.temperature, stop, for_scoring=True)
        for case in experiment.cases:
            if (number, case.id) not in done:
                model = real or recording(first_reply_key(case.question, tools, settings))
                todo.append(PlannedQuestion(number, case, tools, model, settings))
    experiments.start(experiment, todo, stop)
    notebook.prefer(experiment_id=experiment.id)


def open_in_timeline(
    notebook: Notebook, experiment: Experiment, case: Case, result: ScoredReply
) -> Run:
    """Saves a result as a run. Only those opened are, so an experiment floods no history."""
    variant, reply = experiment.variants[result.variant], result.reply
    asked = SavedStep(message=recorder.as_json(HumanMessage(case.question)), seconds=0, lines=[])
    ended = phrase("An experiment scores the first reply and stops there. No tool was run.")
    run = Run(
        id=uuid.uuid5(uuid.NAMESPACE_OID, f"{experiment.id}-{result.variant}-{case.id}").hex,
        question=case.question,
        source=reply.data["response_metadata"]["source"] if reply else variant.model.source,
        model_name=variant.model.label,
        settings=variant.settings,
        tools=variant.tools,
        sources=variant.sources,
        steps=[asked, reply] if reply else [asked],
        status="scored" if reply else "error",
        notice=result.error or ended,
    )
    History.of(notebook).save(run)
    notebook.prefer(run_id=run.id)
    return run
