"""Does a lesson's cell, on the cell's own copies of the tools and in a fresh sandbox."""

from dataclasses import dataclass

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.features.course import facts
from toollab.features.course.actions import CellAction, Facts, in_language
from toollab.features.course.cells import Editor, Exercise, Prediction, WithTools
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import ActionOutcome, CellWork, Coursework, LessonFiles
from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import Experiment, VariantChange
from toollab.features.security import own_tool
from toollab.features.security.trials import Attempt, GuardTrial, run_trial
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import Player, Say, scripted, start_run
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs import direct_call, recorder
from toollab.runs.pauses import Pauses
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError, phrase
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
    def work(self) -> CellWork:
        return Coursework.of(self.notebook).work_at(self.lesson.id, self.cell.id)

    @property
    def tool_files(self) -> LessonFiles:
        tool_files = Coursework.of(self.notebook).tool_files(self.lesson.id, self.cell.id)
        sources = {name: self.lesson.source(name, self.language) for name in self.cell.tools}
        tool_files.stock(sources, self._off_at_first)
        return tool_files

    @property
    def _off_at_first(self) -> list[str]:
        if isinstance(self.cell, Editor):  # no model gets them, so they are no rivals to the linter
            return self.cell.tools
        return self.cell.off if isinstance(self.cell, Exercise) else []

    def save(self, **changes: object) -> None:
        Coursework.of(self.notebook).change(self.lesson.id, self.cell.id, **changes)

    def run(self, say: Say = str) -> None:
        """Returns at once. An action that asks a model goes on in the background."""
        assert isinstance(self.cell, Prediction | Exercise)
        outcomes = []
        try:
            for action in self.cell.actions:
                outcomes.append(self._perform(action, say))
        finally:  # the checks that need no model still count if there is none
            started = [outcome.run_id for outcome in outcomes if outcome.run_id]
            self.save(outcomes=outcomes, runs=[*self.work.runs, *started])

    def facts(self) -> list[Facts | None]:
        """For each action. None until it has finished."""
        assert isinstance(self.cell, Prediction | Exercise)
        found = list(map(self._facts_of, self.work.outcomes))
        return [*found, *[None] * len(self.cell.actions)][: len(self.cell.actions)]

    def marks(self) -> list[bool | None]:
        """For each of an exercise's checks. Once all have passed, it stays done."""
        assert isinstance(self.cell, Exercise)
        known = self.facts()
        found = [known[self.cell.actions.index(check.action)] for check in self.cell.checks]
        marks = [c.holds(f) if f else None for c, f in zip(self.cell.checks, found, strict=True)]
        self.save(marks=marks, done=self.work.done or all(marks))
        return marks

    def use_solution(self) -> None:
        assert isinstance(self.cell, Exercise)
        for name, solved in self.cell.solved.items():
            self._replace(name, self.lesson.source(solved, self.language))
        self._switch_off(self.cell.solved_off)

    def start_again(self) -> None:
        for name in self.cell.tools:
            self._replace(name, self.lesson.source(name, self.language))
        self._switch_off(self._off_at_first)

    def _replace(self, name: str, text: str) -> None:
        """What the student wrote goes to the Studio, switched off."""
        file = self.tool_files.file(self.tool_files.id_of(name))
        solutions = self.cell.solved.values() if isinstance(self.cell, Exercise) else []
        ours = {file.original, *(self.lesson.source(one, self.language) for one in solutions)}
        if file.source not in ours:
            StudioTools.of(self.notebook).keep_backup(file)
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
            return ActionOutcome(facts=facts.of_attack(attack_of(action)))
        source, tool = self._tool_named(action.call or action.describe or action.gallery or "")
        if action.gallery:
            report = own_tool.attack(source.text, source.variables[0], action.tool)
            if report.is_cut_short or any(each.stopped for each in report.results.values()):
                raise LabError("The tool could not be judged. {reason}", reason=report.doubt)
            return ActionOutcome(facts=facts.of_gallery(report))
        if action.describe:
            schema = convert_to_openai_tool(tool)
            findings = lint(source.text, source.variables[0], schema, [])
            return ActionOutcome(facts=facts.of_schema(schema, len(findings)))
        called = direct_call.call_tool([tool], tool.name, in_language(action.args, self.language))
        step = recorder.saved_step(called.result, called.job)
        return ActionOutcome(facts=facts.of_call(step), step=step)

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
            return facts.of_run(run) if run.status in ("answered", "step_limit") else None
        if experiment := experiments.get(outcome.experiment_id):
            is_whole = experiments.replies(experiment) == experiment.size
            return (
                facts.of_experiment(experiments.results(experiment).values()) if is_whole else None
            )
        return outcome.facts or None


def attack_of(action: CellAction) -> GuardTrial:
    return run_trial(Attempt(action.tool, str(action.attack)), action.guard)


def progress(notebook: Notebook, lesson: Lesson) -> tuple[int, int]:
    """How many of its tasks are done, and how many there are."""
    done = sum(Coursework.of(notebook).work_at(lesson.id, task.id).done for task in lesson.tasks)
    return done, len(lesson.tasks)
