"""Runs a lesson's cell on its own copies of the tools, and gives the facts that its checks test."""

import hashlib
import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from langchain_core.tools import BaseTool

from toollab.features.course import evidence
from toollab.features.course.actions import CellAction, Facts, in_language
from toollab.features.course.cells import Editor, Exercise, Prediction, Why, WithTools
from toollab.features.course.lesson import Lesson
from toollab.features.course.saved import ActionOutcome, CellWork, Coursework, LessonFiles
from toollab.features.experiments import experimenting, ready_made
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.variants import Experiment, VariantChange
from toollab.features.security.trials import Attempt
from toollab.features.studio.odds import OddsRequest
from toollab.features.studio.saved import StudioTools
from toollab.features.timeline.starting import Player, Say, scripted, start_run
from toollab.models.recorded import NeedsModel
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.runs.pauses import Pauses
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError, Phrase, phrase
from toollab.text.translation import LANGUAGES, sentences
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
        tool_files.stock(sources, self._off_at_first, self._solutions_in(self.language))
        return tool_files

    @property
    def _off_at_first(self) -> list[str]:
        if isinstance(self.cell, Editor):  # no model gets them, so they are no rivals to the linter
            return self.cell.tools
        return self.cell.off if isinstance(self.cell, Exercise) else []

    def _solutions_in(self, language: str) -> dict[str, str]:
        """From each solution's text, in any language, to its text in this one."""
        names = self.cell.solved.values() if isinstance(self.cell, Exercise) else []
        source = self.lesson.source
        return {source(name, code): source(name, language) for name in names for code in LANGUAGES}

    @property
    def actions(self) -> list[CellAction]:
        return self.cell.actions if isinstance(self.cell, Prediction | Exercise) else []

    def source(self, name: str) -> str:
        """The lesson's own text of a tool."""
        return self.lesson.source(name, self.language)

    def odds_request(self) -> OddsRequest:
        assert isinstance(self.cell, Why)
        return OddsRequest(self.cell.ask[self.language], self.tool_files.schemas, "")

    def save(self, **changes: object) -> None:
        Coursework.of(self.notebook).change(self.lesson.id, self.cell.id, **changes)

    @property
    def is_guess_locked(self) -> bool:
        """From the moment that any of the outcome can be seen."""
        assert isinstance(self.cell, Prediction)
        has_guessed = self.work.choice(0, len(self.cell.options)) is not None
        return has_guessed and self.outcome(self.cell.action) is not None

    def guess(self, option: int) -> None:
        if not self.is_guess_locked:  # another tab may still offer the choice
            self.save(choices={0: option})

    def run(self, say: Say = str) -> None:
        """Performs the cell's actions. One that asks a model goes on in the background."""
        outcomes = {_id_of(action): self.outcome(action) for action in self.actions}
        runs, before = list(self.work.runs), dict(outcomes)
        try:
            for action in self.actions:
                origin = {"action": _id_of(action), "basis": self._basis(action, self.language)}
                outcome = self._attempt(action, say).model_copy(update=origin)
                outcomes[outcome.action] = outcome
                runs += filter(None, [outcome.run_id])
        finally:  # what came before a refusal still counts
            if outcomes != before:
                kept = list(filter(None, outcomes.values()))
                self.save(outcomes=kept, runs=runs)
        self.note_progress()

    def outcome(self, action: CellAction) -> ActionOutcome | None:
        """What last came of this action. It may be out of date."""
        wanted = [_id_of(action), ""] if isinstance(self.cell, Prediction) else [_id_of(action)]
        return next((one for one in self.work.outcomes if one.action in wanted), None)

    def is_out_of_date(self, action: CellAction) -> bool:
        """Whether the tools have changed since the action was performed."""
        if not ((outcome := self.outcome(action)) and outcome.basis):
            return False
        # A guess, or a turn as the model, is the student's own in whichever language it was made.
        if isinstance(self.cell, Prediction) or action.player == "student":
            return outcome.basis not in (self._basis(action, code) for code in LANGUAGES)
        return outcome.basis != self._basis(action, self.language)

    def _basis(self, action: CellAction, language: str) -> str:
        return _digest([action.as_data(language), self.tools_state(language)])

    def tools_state(self, language: str) -> list[tuple[str, list[bool]]]:
        """Each file's text and switches. It changes nothing, so a presenter's page may ask."""
        files = Coursework.of(self.notebook).tool_files(self.lesson.id, self.cell.id)
        solutions, off = self._solutions_in(language), self._off_at_first
        return [
            files.state_of(name, self.lesson.source(name, language), name in off, solutions)
            for name in self.cell.tools
        ]

    def _current(self, action: CellAction) -> ActionOutcome | None:
        return None if self.is_out_of_date(action) else self.outcome(action)

    def facts(self) -> list[Facts | None]:
        """The facts of each action. None until it has finished, and once it is out of date."""
        return [self.facts_of(action) for action in self.actions]

    def facts_of(self, action: CellAction) -> Facts | None:
        outcome = self._current(action)
        if outcome and action.attack:  # judged afresh, as its card is: a doubt can pass
            return evidence.of_attack(attempt_of(action), action.guard)
        return self._facts_in(outcome) if outcome else None

    def had_no_model(self, action: CellAction) -> bool:
        """Whether there was no model to ask, and no recording that fits the tools to its end."""
        if (outcome := self._current(action)) is None:
            return False
        history = History.of(self.notebook)
        run = history.get(outcome.run_id) if history.summary(outcome.run_id) else None
        return outcome.had_no_model or bool(
            run and (run.source, run.status) == ("recorded", "error")
        )

    def marks(self) -> list[bool | None]:
        """Whether each of an exercise's checks passes on the tools as they are. None: not known."""
        assert isinstance(self.cell, Exercise)
        found = ((check, self.facts_of(check.action)) for check in self.cell.checks)
        return [check.mark(facts) if facts else None for check, facts in found]

    def passes_without_model(self) -> bool:
        """Whether every check passes but those that had no model to ask. One at least must."""
        assert isinstance(self.cell, Exercise)
        marks = zip(self.cell.checks, self.marks(), strict=True)
        tried = [mark for check, mark in marks if not self.had_no_model(check.action)]
        return 0 < len(tried) < len(self.cell.checks) and all(tried)

    def is_held_up_by_model(self) -> bool:
        """Whether all that is left is a model's check, which failed or ended with no verdict.

        No check can tell poor wording from a model's own mistake, so the student decides.
        """
        assert isinstance(self.cell, Exercise)
        marks = self.marks()
        pairs = zip(self.cell.checks, marks, strict=True)
        others = [mark for check, mark in pairs if not check.action.needs_model]
        if all(marks) or not (all(others) if others else self._has_solved_switches()):
            return False
        [action] = (action for action in self.actions if action.needs_model)
        if (outcome := self._current(action)) is None or self.had_no_model(action):
            return False
        going = (History.of(self.notebook).active, Experiments.of(self.notebook).active)
        return not any(one and one.id in (outcome.run_id, outcome.experiment_id) for one in going)

    def _has_solved_switches(self) -> bool:
        assert isinstance(self.cell, Exercise)
        states = zip(self.cell.tools, self.tools_state(self.language), strict=True)
        off = {name for name, (_, switches) in states if not any(switches)}
        return self.cell.show == "switches" and off == set(self.cell.solved_off)

    def keep_answer(self) -> None:
        """Finishes an exercise that is held up by the model, and saves what the model did."""
        if self.is_held_up_by_model():  # another tab may have changed the tools
            is_missed = False in self.marks()
            self.save(done=True, is_untried=not is_missed, is_missed_by_model=is_missed)

    def note_progress(self) -> None:
        """Saves that the task is done, if it has just become so. It then stays done."""
        is_exercise = isinstance(self.cell, Exercise)
        with suppress(LabError):  # a full disk must not hide the result. The next look saves it
            if all(self.marks() if is_exercise else self.facts()):
                self.save(done=True, is_untried=False, is_missed_by_model=False)
            elif is_exercise and not self.work.done and self.passes_without_model():
                self.save(done=True, is_untried=True)
            elif is_exercise and self.work.is_untried:
                self.keep_answer()

    def use_solution(self) -> None:
        assert isinstance(self.cell, Exercise)
        for name, solved in self.cell.solved.items():
            self._replace(name, self.source(solved), phrase("Use the solution"))
        self.switch_off(self.cell.solved_off)

    def start_again(self) -> None:
        for name in self.cell.tools:
            self._replace(name, self.source(name), phrase("Start again"))
        self.switch_off(self._off_at_first)

    def _replace(self, name: str, text: str, button: Phrase) -> None:
        """Replaces a tool's text. What the student wrote goes to the Studio, switched off."""
        file = self.tool_files.file(self.tool_files.id_of(name))
        if file.source not in {file.original, *self._solutions_in(self.language)}:
            title = self.lesson.title[self.language]
            where = phrase("{button} in “{lesson}”", button=button, lesson=title)
            StudioTools.of(self.notebook).keep_copy(file, where)
        self.tool_files.edit(file.id, lambda _: text)

    def switch_off(self, names: list[str]) -> None:
        tool_files = self.tool_files
        for file, tool in tool_files.tools:
            tool_files.switch(file.id, tool.variable, file.title not in names)

    def _attempt(self, action: CellAction, say: Say) -> ActionOutcome:
        try:
            return self._perform(action, say)
        except NeedsModel:
            if isinstance(self.cell, Prediction):  # which has nothing else to show
                raise
            return ActionOutcome(had_no_model=True)

    def _perform(self, action: CellAction, say: Say) -> ActionOutcome:
        if action.ask:
            return ActionOutcome(run_id=self._ask(action, action.ask[self.language], say))
        if action.score or action.experiment:
            experiment = self._experiment(action)
            experimenting.start(self.notebook, experiment)
            return ActionOutcome(experiment_id=experiment.id)
        if action.attack:
            return ActionOutcome(facts=evidence.of_attack(attempt_of(action), action.guard))
        if action.switches:
            names = [tool.name for tool in self.tool_files.switched_on]
            return ActionOutcome(facts={"on": ", ".join(names)})
        source, tool = self._tool_named(str(action.tool_name))
        if action.gallery:
            return ActionOutcome(facts=evidence.of_gallery(source, action.tool))
        if action.describe:
            return ActionOutcome(facts=evidence.of_description(source, tool, action.parameter))
        return evidence.of_call(
            tool, in_language(action.args, self.language), action.every_arg, self.language
        )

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
            environment=ToolEnvironment(
                approve=pauses.approve,
                ask_human=pauses.ask_human,
                sentences=sentences(self.language),
            ),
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

    def _facts_in(self, outcome: ActionOutcome) -> Facts | None:
        history, experiments = History.of(self.notebook), Experiments.of(self.notebook)
        if history.summary(outcome.run_id):
            run = history.get(outcome.run_id)
            return evidence.of_run(run) if run.status in ("answered", "step_limit") else None
        if experiment := experiments.get(outcome.experiment_id):
            if experiments.replies(experiment) != experiment.size:
                return None
            return evidence.of_experiment(experiments.results(experiment).values())
        return outcome.facts or None


def attempt_of(action: CellAction) -> Attempt:
    return Attempt(action.tool, str(action.attack))


def progress(notebook: Notebook, lesson: Lesson) -> tuple[int, int]:
    """How many of its tasks are done, and how many there are."""
    done = sum(Coursework.of(notebook).work_at(lesson.id, task.id).done for task in lesson.tasks)
    return done, len(lesson.tasks)


def caveats(works: Collection[CellWork]) -> list[Phrase]:
    """What has to be said beside "done", wherever these tasks are counted."""
    found = []
    if any(work.is_untried for work in works):
        found.append(phrase("Not yet tried on a model"))
    if any(work.is_missed_by_model for work in works):
        found.append(phrase("The model's check did not pass"))
    return found


def _id_of(action: CellAction) -> str:
    """An outcome is filed under this, so that a lesson's checks can be added to or moved."""
    return _digest(action.model_dump(exclude={"why"}, exclude_defaults=True))


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]
