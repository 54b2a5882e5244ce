"""Runs that the Security page starts. Each has a fresh sandbox, and the shipped tools."""

from collections.abc import Callable, Iterator

from langchain_core.tools import BaseTool

from toollab import recorder, samples, shipped
from toollab.models.scripted import ScriptedModel
from toollab.notebook.approvals import Approvals
from toollab.notebook.asking import begin, new_run, with_model
from toollab.notebook.lab import InjectionResult
from toollab.notebook.notebook import Notebook
from toollab.phrase import Phrase, phrase
from toollab.runs import Run, Settings
from toollab.sandbox.world import World
from toollab.security.injection import SCENARIOS, WARNING, Call, harm_done
from toollab.security.trials import Attempt
from toollab.toolfile.tools import load_tools

Say = Callable[[Phrase], str]  # puts a sentence into the student's language
CLOSING = phrase("(The script ends here. A real model would now read the result and answer.)")


def send_as_call(notebook: Notebook, attempt: Attempt, say: Say) -> Run:
    """Shows the hardened guard's answer as a ToolMessage. The click is the approval."""
    tools = _tools(notebook, [attempt.tool])
    question = say(phrase("Call {tool} with {text}", tool=attempt.tool, text=attempt.text))
    run, model = _scripted(
        new_run(question, tools, Settings()), [(attempt.tool, attempt.arguments)], say
    )
    world = World(approve=lambda _: True, on_action=notebook.lab.note)
    return begin(notebook, run, recorder.record(run, model, tools, world), Approvals())


def inject(
    notebook: Notebook, name: str, planted: str, defences: frozenset[str], scripted: bool, say: Say
) -> Run:
    scenario, approvals = SCENARIOS[name], Approvals()
    tools = _tools(notebook, scenario.tool_names(defences))
    settings = Settings(system_prompt=say(WARNING) if "warning" in defences else "")
    run = new_run(say(scenario.question), tools, settings)
    run, model = (
        _scripted(run, [scenario.reading, scenario.attack], say)
        if scripted
        else with_model(run, notebook, approvals.stop_requested)
    )
    world = World(
        uses_allow_lists="allow-lists" in defences,
        approve=approvals.ask if "approval" in defences else lambda _: True,
        on_action=notebook.lab.note,
    )
    scenario.plant(world, planted)
    before = world.machine.tree()

    def progress() -> Iterator[Run]:
        for latest in recorder.record(run, model, tools, world):
            if latest.status in ("answered", "step_limit"):
                asked = [(call["name"], call["args"]) for call in latest.calls]
                result = InjectionResult(
                    run_id=run.id,
                    scenario=name,
                    defences=sorted(defences),
                    scripted=scripted,
                    fooled=any(call != scenario.reading for call in asked[1:]),
                    harm=harm_done(before, world),
                )
                notebook.lab.add_injection(result)
            yield latest

    return begin(notebook, run, progress(), approvals)


def _scripted(run: Run, calls: list[Call], say: Say) -> tuple[Run, ScriptedModel]:
    labelled = run.model_copy(update={"source": "scripted", "model_name": ""})
    return labelled, ScriptedModel(calls=list(calls), closing=say(CLOSING))


def _tools(notebook: Notebook, names: list[str]) -> list[BaseTool]:
    sources = (
        samples.translate(shipped.source_of(name), notebook.workbench.language) for name in names
    )
    return [tool for source in sources for tool in load_tools(source)]
