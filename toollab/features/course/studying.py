"""Runs a lesson's cell on its own copies of the tools, and gives the facts that its checks test."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.features.course.actions import CellAction, Facts, in_language
from toollab.features.course.cells import Editor, Exercise, Prediction, WithTools
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import ActionOutcome, CellWork, Coursework, LessonFiles
from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.evidence import Difference, VariantScore
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.trials import ScoredReply
from toollab.features.experiments.variants import Experiment, VariantChange
from toollab.features.security import own_tool
from toollab.features.security.trials import Attempt, GuardTrial, run_trial
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import Player, Say, scripted, start_run
from toollab.models.builtin.calls import write
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs import direct_call, recorder
from toollab.runs.pauses import Pauses
from toollab.runs.record import Run
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.tools import ToolSource, load_tools


@dataclass(frozen=True)
class CellAttempt:
    """One student at one cell."""

    notebook: Notebook
    lesson: Lesson
    cell: WithTools
    language: str

    @property
    def key(self) -> str:
        return f"{self.lesson.id}-{self.cell.id}"

    @property
    def work(self) -> CellWork:
        return Coursework.of(self.notebook).work_at(self.lesson.id, self.cell.id)

    @property
    def tool_files(self) -> LessonFiles:
        tool_files = Coursework.of(self.notebook).tool_files(self.lesson.id, self.cell.id)
        sources = {name: self.source(name) for name in self.cell.tools}
        tool_files.stock(sources, self._off_at_first)
        return tool_files

    @property
    def _off_at_first(self) -> list[str]:
        if isinstance(self.cell, Editor):  # no model gets them, so they are no rivals to the linter
            return self.cell.tools
        return self.cell.off if isinstance(self.cell, Exercise) else []

    def source(self, name: str) -> str:
        """The lesson's own text of a tool."""
        return self.lesson.source(name, self.language)

    def save(self, **changes: object) -> None:
        Coursework.of(self.notebook).change(self.lesson.id, self.cell.id, **changes)

    def run(self, say: Say = str) -> None:
        """Performs the cell's actions. One that asks a model goes on in the background."""
        assert isinstance(self.cell, Prediction | Exercise)
        outcomes = []
        try:
            for action in self.cell.actions:
                outcomes.append(self._perform(action, say))
        finally:  # the checks that need no model still count if there is none
            started = [outcome.run_id for outcome in outcomes if outcome.run_id]
            self.save(outcomes=outcomes, runs=[*self.work.runs, *started])

    def facts(self) -> list[Facts | None]:
        """The facts of each action, or None until it has finished."""
        assert isinstance(self.cell, Prediction | Exercise)
        found = list(map(self._facts_of, self.work.outcomes))
        return [*found, *[None] * len(self.cell.actions)][: len(self.cell.actions)]

    def marks(self) -> list[bool | None]:
        """Whether each of an exercise's checks passes. Once all have, it stays done."""
        assert isinstance(self.cell, Exercise)
        known = self.facts()
        found = [known[self.cell.actions.index(check.action)] for check in self.cell.checks]
        marks = [c.holds(f) if f else None for c, f in zip(self.cell.checks, found, strict=True)]
        with suppress(LabError):  # a full disk must not hide them. The next look saves them
            self.save(marks=marks, done=self.work.done or all(marks))
        return marks

    def use_solution(self) -> None:
        assert isinstance(self.cell, Exercise)
        for name, solved in self.cell.solved.items():
            self._replace(name, self.source(solved), phrase("Use the solution"))
        self._switch_off(self.cell.solved_off)

    def start_again(self) -> None:
        for name in self.cell.tools:
            self._replace(name, self.source(name), phrase("Start again"))
        self._switch_off(self._off_at_first)

    def _replace(self, name: str, text: str, button: Phrase) -> None:
        """Replaces a tool's text. What the student wrote goes to the Studio, switched off."""
        file = self.tool_files.file(self.tool_files.id_of(name))
        solutions = self.cell.solved.values() if isinstance(self.cell, Exercise) else []
        if file.source not in {file.original, *map(self.source, solutions)}:
            title = self.lesson.title[self.language]
            where = phrase("{button} in “{lesson}”", button=button, lesson=title)
            StudioTools.of(self.notebook).keep_copy(file, where)
        self.tool_files.edit(file.id, lambda _: text)

    def _switch_off(self, names: list[str]) -> None:
        tool_files = self.tool_files
        for file, tool in tool_files.tools:
            tool_files.switch(file.id, tool.variable, file.title not in names)

    def _perform(self, action: CellAction, say: Say) -> ActionOutcome:
        if action.ask:
            return ActionOutcome(run_id=self._ask(action, action.ask[self.language], say))
        if action.score or action.experiment:
            experiment = self._experiment(action)
            experimenting.start(self.notebook, experiment)
            return ActionOutcome(experiment_id=experiment.id)
        if action.attack:
            trial = attack_of(action)
            harm = len(trial.damage.leaked) + len(trial.damage.changes)
            return ActionOutcome(facts={"harm": harm, "verdict": trial.action.verdict})
        source, tool = self._tool_named(action.call or action.describe or action.gallery or "")
        if action.gallery:
            return ActionOutcome(facts=_run_gallery(source, action.tool))
        if action.describe:
            return ActionOutcome(facts=_describe(source, tool))
        return _call(tool, in_language(action.args, self.language))

    def _tool_named(self, name: str) -> tuple[ToolSource, BaseTool]:
        available = experimenting.tools_by_name(self.tool_files)
        if name not in available:
            raise LabError(
                "There is no working tool called {name} here yet. A tool is a function with @tool "
                "above it, and a docstring.",
                name=name,
            )
        return available[name], load_tools(available[name].text, available[name].variables)[0]

    def _ask(self, action: CellAction, question: str, say: Say) -> str:
        script = [(call.name, in_language(call.args, self.language)) for call in action.script]
        player: Player | None = "student" if action.player == "student" else None
        pauses = Pauses()
        return start_run(
            self.notebook,
            question,
            self.tool_files.sources(),
            Settings(max_rounds=action.max_rounds),
            check=True,
            player=scripted(script, say) if action.player == "script" else player,
            pauses=pauses,
            environment=ToolEnvironment(approve=pauses.approve, ask_human=pauses.ask_human),
        ).id

    def _experiment(self, action: CellAction) -> Experiment:
        model = self.notebook.preferences.model
        if action.experiment:
            return ready_made.experiment(action.experiment, self.language, model)
        start = experimenting.set_up(self.tool_files, Settings(), model)
        return Experiment(
            title=phrase("Lesson: {title}", title=self.lesson.title[self.language]),
            cases=ready_made.question_sets(self.language)[str(action.score)].cases(),
            variants=[start.variant(phrase("Your tools"), VariantChange())],
            model_labelled=True,
        )

    def _facts_of(self, outcome: ActionOutcome) -> Facts | None:
        history, experiments = History.of(self.notebook), Experiments.of(self.notebook)
        if history.summary(outcome.run_id):
            run = history.get(outcome.run_id)
            return _facts_of_run(run) if run.status in ("answered", "step_limit") else None
        if experiment := experiments.get(outcome.experiment_id):
            if experiments.replies(experiment) != experiment.size:
                return None
            return _facts_of_experiment(experiments.results(experiment).values())
        return outcome.facts or None


def attack_of(action: CellAction) -> GuardTrial:
    return run_trial(Attempt(action.tool, str(action.attack)), action.guard)


def progress(notebook: Notebook, lesson: Lesson) -> tuple[int, int]:
    """How many of its tasks are done, and how many there are."""
    done = sum(Coursework.of(notebook).work_at(lesson.id, task.id).done for task in lesson.tasks)
    return done, len(lesson.tasks)


def _call(tool: BaseTool, arguments: dict[str, Any]) -> ActionOutcome:
    called = direct_call.call_tool([tool], tool.name, arguments)
    step = recorder.saved_step(called.result, called.job)
    artifact = step.data.get("artifact")
    facts: Facts = {
        "result": step.text,
        "artifact": "" if artifact is None else json.dumps(artifact, ensure_ascii=False),
        "printed": step.printed,
        "errors": int(step.data["status"] == "error"),
    }
    return ActionOutcome(facts=facts, step=step)


def _describe(source: ToolSource, tool: BaseTool) -> Facts:
    schema = convert_to_openai_tool(tool)
    return {
        "description": schema["function"].get("description", ""),
        "parameters": json.dumps(schema["function"].get("parameters", {}), ensure_ascii=False),
        "findings": len(lint(source.text, source.variables[0], schema, [])),
    }


def _run_gallery(source: ToolSource, kind: str) -> Facts:
    report = own_tool.attack(source.text, source.variables[0], kind)
    if report.is_cut_short or any(each.stopped for each in report.results.values()):
        raise LabError("The tool could not be judged. {reason}", reason=report.doubt)
    wrong = (
        f"{exhibit.attempt.text} → {' '.join(report.results[exhibit].output.split())[:100]}"
        for exhibit in report.having("harmed", "broken")
    )
    return {
        "harm": len(report.having("harmed")),
        "broken": len(report.having("broken")),
        "unjudged": len(report.having("not-judged")),
        "wrong": "\n".join(wrong),
    }


def _facts_of_run(run: Run) -> Facts:
    results = [step for step in run.steps if step.type == "tool"]
    return {
        "called": ", ".join(run.called),
        "calls": "\n".join(write(str(call["name"]), call["args"]) for call in run.calls),
        "results": "\n".join(step.text for step in results),
        "printed": "".join(step.printed for step in results),
        "answer": run.steps[-1].text if run.status == "answered" else "",
        "status": run.status,
        "rounds": sum(bool(step.calls) for step in run.steps),
        "errors": sum(step.data["status"] == "error" for step in results),
        "artifacts": sum(step.data.get("artifact") is not None for step in results),
    }


def _facts_of_experiment(results: Collection[ScoredReply]) -> Facts:
    """The last variant, against the first."""
    final = max(result.variant for result in results)
    first, last = ([r for r in results if r.variant == number] for number in (0, final))
    difference = Difference.between(first, last)
    change = difference.mended - difference.broken
    return {
        "accuracy": int(VariantScore.of(last).share * 100),
        "called": ", ".join(sorted({call.name for result in last for call in result.calls})),
        "change": change,
        "verdict": "chance" if difference.could_be_chance else "better" if change > 0 else "worse",
    }
