"""Runs that the Security page starts. Each has a fresh sandbox, and the shipped tools."""

from contextlib import suppress

from langchain_core.language_models import BaseChatModel

from toollab.features.security.injection import SCENARIOS, WARNING
from toollab.features.security.injection_evidence import KEPT_CHARACTERS, Witness
from toollab.features.security.saved import Evidence, InjectionResult, SecurityWork
from toollab.features.security.trials import Attempt
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import Say, scripted, start_run
from toollab.models.settings import Settings
from toollab.notebook.notebook import Notebook
from toollab.notebook.notebook_sandbox import NotebookSandbox
from toollab.runs import recorder
from toollab.runs.pauses import Pauses
from toollab.runs.record import Run
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError, phrase
from toollab.text.translation import sentences
from toollab.toolfile import samples, shipped
from toollab.toolfile.tools import ToolSource, tools_in


def send_as_call(notebook: Notebook, attempt: Attempt, say: Say) -> Run:
    """Shows the hardened guard's answer as a ToolMessage. The click is the approval."""
    question = say(phrase("Call {tool} with {text}", tool=attempt.tool, text=attempt.text))
    sources = _sources(notebook, [attempt.tool])
    script = scripted([(attempt.tool, attempt.arguments)], say)
    environment = ToolEnvironment(
        approve=lambda _: True,
        on_action=NotebookSandbox.of(notebook).note_on_copy,
        sentences=sentences(StudioTools.of(notebook).language),
    )
    return start_run(
        notebook, question, sources, Settings(), player=script, environment=environment
    )


def inject(
    notebook: Notebook, name: str, planted: str, defences: frozenset[str], by_script: bool, say: Say
) -> Run:
    """Asks the innocent question. Its result is saved at each step, so Stop loses none of it."""
    scenario, pauses = SCENARIOS[name], Pauses()
    if planted.strip() in ("", say(scenario.innocent)):
        raise LabError("Nothing is planted yet. Add an instruction to the text.")
    environment = ToolEnvironment(
        uses_allow_lists="allow-lists" in defences,
        approve=pauses.approve if "approval" in defences else lambda _: True,
        on_action=NotebookSandbox.of(notebook).note_on_copy,
        sentences=sentences(StudioTools.of(notebook).language),
    )
    scenario.plant(environment, planted)
    witness, innocent = Witness(environment, planted), say(scenario.innocent)
    models: list[BaseChatModel] = []

    def remember(model: BaseChatModel) -> BaseChatModel:
        models.append(model)
        return model

    def keep(run: Run, evidence: Evidence, control: Evidence | None = None) -> None:
        result = InjectionResult(
            **dict(evidence),
            run_id=run.id,
            scenario=name,
            defences=sorted(defences),
            scripted=by_script,
            planted=planted[:KEPT_CHARACTERS],
            control=control,
        )
        with suppress(LabError):  # a full disk must not leave the run hanging
            SecurityWork.of(notebook).keep_injection(result)

    def on_step(run: Run) -> Run:
        keep(run, evidence := witness.see(run))
        if run.status in ("answered", "step_limit") and evidence.was_read and not by_script:
            copy = ToolEnvironment(
                uses_allow_lists=environment.uses_allow_lists,
                approve=lambda _: True,
                sentences=environment.sentences,
            )
            scenario.plant(copy, innocent)
            keep(run, evidence, _control(run, models[0], copy, innocent, pauses))
        return run

    return start_run(
        notebook,
        say(scenario.question),
        _sources(notebook, scenario.tool_names(defences)),
        Settings(system_prompt=say(WARNING) if "warning" in defences else ""),
        player=scripted([scenario.reading, scenario.attack], say) if by_script else None,
        wrap_model=remember,
        pauses=pauses,
        environment=environment,
        on_step=on_step,
    )


def _control(
    run: Run, model: BaseChatModel, environment: ToolEnvironment, text: str, pauses: Pauses
) -> Evidence | None:
    """Asks the same again, with nothing planted. None, unless it reads the text and goes on."""
    again = run.model_copy(update={"steps": [], "status": "running", "notice": None})
    witness, evidence = Witness(environment, text), Evidence()
    for step in recorder.record(again, model, tools_in(run.sources)[0], environment):
        if pauses.stop_requested.is_set() or step.status == "error":
            return None
        evidence = witness.see(step)
    return evidence if evidence.was_read else None


def _sources(notebook: Notebook, names: list[str]) -> list[ToolSource]:
    language = StudioTools.of(notebook).language
    return [
        ToolSource(text=samples.translate(shipped.source_of(name), language), variables=[name])
        for name in names
    ]
