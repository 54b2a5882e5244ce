"""Runs that the Security page starts. Each has a fresh sandbox, and the shipped tools."""

from collections.abc import Iterator

from toollab import recorder, samples, shipped
from toollab.notebook.asking import Say, begin, new_run, scripted, with_model
from toollab.notebook.lab import InjectionResult
from toollab.notebook.notebook import Notebook
from toollab.notebook.pauses import Pauses
from toollab.phrase import phrase
from toollab.runs import Run, Settings, ToolSource
from toollab.sandbox.world import World
from toollab.security.injection import SCENARIOS, WARNING, harm_done
from toollab.security.trials import Attempt


def send_as_call(notebook: Notebook, attempt: Attempt, say: Say) -> Run:
    """Shows the hardened guard's answer as a ToolMessage. The click is the approval."""
    question = say(phrase("Call {tool} with {text}", tool=attempt.tool, text=attempt.text))
    run, tools = new_run(question, _sources(notebook, [attempt.tool]), Settings())
    run, model = scripted(run, [(attempt.tool, attempt.arguments)], say)
    world = World(approve=lambda _: True, on_action=notebook.lab.note)
    return begin(notebook, run, recorder.record(run, model, tools, world), Pauses())


def inject(
    notebook: Notebook, name: str, planted: str, defences: frozenset[str], by_script: bool, say: Say
) -> Run:
    scenario, pauses = SCENARIOS[name], Pauses()
    settings = Settings(system_prompt=say(WARNING) if "warning" in defences else "")
    run, tools = new_run(
        say(scenario.question), _sources(notebook, scenario.tool_names(defences)), settings
    )
    run, model = (
        scripted(run, [scenario.reading, scenario.attack], say)
        if by_script
        else with_model(run, notebook, pauses)
    )
    world = World(
        uses_allow_lists="allow-lists" in defences,
        approve=pauses.approve if "approval" in defences else lambda _: True,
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
                    scripted=by_script,
                    fooled=any(call != scenario.reading for call in asked[1:]),
                    harm=harm_done(before, world),
                )
                notebook.lab.add_injection(result)
            yield latest

    return begin(notebook, run, progress(), pauses)


def _sources(notebook: Notebook, names: list[str]) -> list[ToolSource]:
    language = notebook.workbench.language
    return [
        ToolSource(text=samples.translate(shipped.source_of(name), language), variables=[name])
        for name in names
    ]
