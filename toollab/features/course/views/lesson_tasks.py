"""A prediction and an exercise: the cells in which the student runs something."""

import streamlit as st
from markupsafe import Markup

from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.studying import CellAttempt
from toollab.features.course.views import lesson_outcome, lesson_tools
from toollab.features.model_setup.views import builtin_setup
from toollab.models.builtin import weights
from toollab.models.recorded import NeedsModel
from toollab.text.phrase import LabError
from toollab.ui import diff, markup
from toollab.ui.language import say, t
from toollab.ui.parts import bound
from toollab.ui.session import callback, show_error, show_refusal


def show_prediction(cell_attempt: CellAttempt, cell: Prediction) -> None:
    key, words = f"{cell_attempt.lesson.id}-{cell.id}", cell_attempt.language
    [facts] = cell_attempt.facts()
    if facts:
        cell_attempt.save(done=True)
    markup.draw(markup.task("predict", t("Predict, then run"), cell_attempt.work.done))
    st.markdown(cell.text[words])
    lesson_tools.show(cell_attempt)
    guessing, running = (
        st.columns([2, 3], gap="medium") if _is_narrow(cell) else (st.container(), st.container())
    )
    with guessing:
        markup.draw(lesson_outcome.about(cell.action, words))
        guess = st.radio(
            t("What will happen?"),
            range(len(cell.options)),
            index=None,
            format_func=lambda number: cell.options[number].text[words],
            disabled=cell_attempt.work.done and 0 in cell_attempt.work.choices,
            **bound(
                f"guess-{key}",
                cell_attempt.work.choice(0, len(cell.options)),
                lambda number: cell_attempt.save(choices={0: number}),
            ),
        )
        _run_button(cell_attempt, t("Run again") if facts else t("Run it"), disabled=guess is None)
    with running:
        for outcome in cell_attempt.work.outcomes[:1]:
            lesson_outcome.show(cell.action, outcome, key, as_steps=cell.steps)
    if facts:
        came_true = next((option for option in cell.options if option.holds(facts)), None)
        if came_true is None:
            surprise = t("None of these happened. Read what did: a model can always surprise you.")
            st.info(cell.otherwise[words] if cell.otherwise else surprise)
        elif guess == cell.options.index(came_true):
            st.success(f"**{t('As you predicted.')}** {came_true.explain[words]}")
        else:
            happened = t("What happened: {option}.", option=came_true.text[words])
            st.info(f"**{happened}** {came_true.explain[words]}")


def _is_narrow(cell: Prediction) -> bool:
    """Whether what it shows fits beside the options."""
    return not cell.steps and cell.action.kind not in ("score", "experiment")


def show_exercise(cell_attempt: CellAttempt, cell: Exercise) -> None:
    key, words, marks = (
        f"{cell_attempt.lesson.id}-{cell.id}",
        cell_attempt.language,
        cell_attempt.marks(),
    )
    markup.draw(markup.task("exercise", t("Exercise"), cell_attempt.work.done))
    st.markdown(cell.text[words])
    lesson_tools.show(cell_attempt)
    checking, helping = st.columns([3, 2], gap="medium")
    with checking:
        markup.draw(
            markup.join(
                _mark(cell_attempt, cell, number, mark) for number, mark in enumerate(marks)
            )
        )
        is_playing = any(action.player == "student" for action in cell.actions)
        _run_button(cell_attempt, t("Be the model") if is_playing else t("Check my work"))
        if all(marks):
            markup.draw(markup.notice(t("Every check passes."), "success"))
        elif False in marks:
            markup.draw(
                markup.small(t("Not yet. Change something and check again, or open a hint."))
            )
    with helping:
        _help(cell_attempt, cell, key)
    for action, outcome in zip(cell.actions, cell_attempt.work.outcomes, strict=False):
        if outcome.run_id or outcome.experiment_id or action.gallery:
            with st.container() if is_playing else checking:
                lesson_outcome.show(action, outcome, key)


def _mark(cell_attempt: CellAttempt, cell: Exercise, number: int, mark: bool | None) -> Markup:
    check, found = cell.checks[number], markup.EMPTY
    if mark is False and (
        step := cell_attempt.work.outcomes[cell.actions.index(check.action)].step
    ):
        found = markup.div("", markup.small(t("It returned: {result}", result=step.text[:300])))
    tone = {True: "success", False: "error", None: "waiting"}[mark]
    text = markup.div("", markup.inline(check.text[cell_attempt.language]), found)
    return markup.div(f"tl-check tl-{tone}-mark", markup.icon(tone), text)


def _help(cell_attempt: CellAttempt, cell: Exercise, key: str) -> None:
    words = cell_attempt.language
    hints = (
        markup.folded(t("Hint {number}", number=number), markup.inline(hint[words]))
        for number, hint in enumerate(cell.hints, start=1)
    )
    changes = (
        diff.marked(
            cell_attempt.lesson.source(name, words), cell_attempt.lesson.source(solved, words)
        )
        for name, solved in cell.solved.items()
    )
    markup.draw(markup.join(hints))
    with st.expander(t("Solution")):
        st.markdown(cell.solution[words])
        for change in changes:
            markup.draw(markup.div("tl-block tl-solution", change))
        if cell.solved or cell.off != cell.solved_off:
            st.button(
                t("Use the solution"),
                key=f"solve-{key}",
                help=t("What you wrote is kept in the Studio, under All tools."),
                on_click=callback(key, cell_attempt.use_solution),
            )
    show_refusal(key)


def _run_button(cell_attempt: CellAttempt, label: str, disabled: bool = False) -> None:
    key = f"run-{cell_attempt.lesson.id}-{cell_attempt.cell.id}"
    if st.button(label, type="primary", icon=":material/play_arrow:", disabled=disabled, key=key):
        try:
            cell_attempt.run(say)
        except LabError as error:
            st.session_state[f"{key}-refusal"] = error
        else:
            st.session_state.pop(f"{key}-refusal", None)
        st.rerun()
    match st.session_state.get(f"{key}-refusal"):
        case NeedsModel() if not weights.is_installed():
            text = t(
                "A real model has to read your own wording. Without one, the starting tools and "
                "the solution play from recordings."
            )
            builtin_setup.offer(text, key)
        case LabError() as refusal if not isinstance(refusal, NeedsModel):
            show_error(refusal)
