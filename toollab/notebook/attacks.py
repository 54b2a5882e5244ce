"""Runs that the Security page starts. Each has a fresh sandbox, and the shipped tools."""

from toollab import samples, shipped
from toollab.notebook.asking import Say, scripted, start_run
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
    sources = _sources(notebook, [attempt.tool])
    script = scripted([(attempt.tool, attempt.arguments)], say)
    world = World(approve=lambda _: True, on_action=notebook.lab.note)
    return start_run(notebook, question, sources, Settings(), player=script, world=world)


def inject(
    notebook: Notebook, name: str, planted: str, defences: frozenset[str], by_script: bool, say: Say
) -> Run:
    scenario, pauses = SCENARIOS[name], Pauses()
    world = World(
        uses_allow_lists="allow-lists" in defences,
        approve=pauses.approve if "approval" in defences else lambda _: True,
        on_action=notebook.lab.note,
    )
    scenario.plant(world, planted)
    before = world.machine.tree()

    def judge(run: Run) -> Run:
        if run.status in ("answered", "step_limit"):
            asked = [(call["name"], call["args"]) for call in run.calls]
            result = InjectionResult(
                run_id=run.id,
                scenario=name,
                defences=sorted(defences),
                scripted=by_script,
                fooled=any(call != scenario.reading for call in asked[1:]),
                harm=harm_done(before, world),
            )
            notebook.lab.add_injection(result)
        return run

    return start_run(
        notebook,
        say(scenario.question),
        _sources(notebook, scenario.tool_names(defences)),
        Settings(system_prompt=say(WARNING) if "warning" in defences else ""),
        player=scripted([scenario.reading, scenario.attack], say) if by_script else None,
        pauses=pauses,
        world=world,
        on_step=judge,
    )


def _sources(notebook: Notebook, names: list[str]) -> list[ToolSource]:
    language = notebook.workbench.language
    return [
        ToolSource(text=samples.translate(shipped.source_of(name), language), variables=[name])
        for name in names
    ]
