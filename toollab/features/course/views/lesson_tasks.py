"""A prediction and an exercise: the cells in which the student runs something."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from toollab.features.course.actions import SLOW, CellAction, Facts, in_language
from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.studying import CellAttempt, attempt_of
from toollab.features.course.views import check_marks, lesson_tools
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.views import experiment_results
from toollab.features.model_setup.views import builtin_setup
from toollab.features.security.trials import run_trial
from toollab.features.security.views import trial_view
from toollab.features.studio.views import asking
from toollab.features.timeline.views import stepper
from toollab.features.timeline.views.refusals import show_refusal_of
from toollab.features.timeline.views.run_picker import link_to_timeline
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History, RunInTheWay
from toollab.runs.record import Run
from toollab.text.phrase import LabError
from toollab.ui import artifact_chart, diff, markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import pick, source_label
from toollab.ui.session import callback, notebook, show_refusal


def show_prediction(cell_attempt: CellAttempt, cell: Prediction) -> None:
    key, words = cell_attempt.key, cell_attempt.language
    [facts] = cell_attempt.facts()
    if facts:
        cell_attempt.note_progress()
    markup.draw(markup.task("predict", t("Predict, then run"), cell_attempt.work.done))
    st.markdown(cell.text[words])
    lesson_tools.show(cell_attempt)
    if cell.steps or cell.action.kind in ("score", "experiment"):  # too wide to go side by side
        guessing, running = st.container(), st.container()
    else:
        guessing, running = st.columns([2, 3], gap="medium")
    with guessing:
        markup.draw(_about(cell.action, words))
        guess = pick(
            st.radio,
            t("What will happen?"),
            {number: option.text[words] for number, option in enumerate(cell.options)},
            f"guess-{key}",
            cell_attempt.work.choice(0, len(cell.options)),
            cell_attempt.guess,
            disabled=cell_attempt.is_guess_locked,
        )
        _run_button(cell_attempt, t("Run again") if facts else t("Run it"), disabled=guess is None)
    with running:
        _show_outcome(cell_attempt, cell.action, as_steps=cell.steps)
    if facts:
        came_true = cell.first_not_ruled_out(facts)
        if came_true is None:
            surprise = t("None of these happened. Read what did: a model can always surprise you.")
            st.info(cell.otherwise[words] if cell.otherwise else surprise)
        elif not came_true.holds(facts):
            st.warning(t("Not known: this result does not show which of these happened."))
        elif guess == cell.options.index(came_true):
            st.success(f"**{t('As you predicted.')}** {came_true.explain[words]}")
        else:
            happened = t("What happened: {option}.", option=came_true.text[words])
            st.info(f"**{happened}** {came_true.explain[words]}")
        for remark in cell.remarks:
            if remark.holds(facts):
                st.warning(remark.text[words])


def show_exercise(cell_attempt: CellAttempt, cell: Exercise) -> None:
    if cell_attempt.work.outcomes:
        cell_attempt.note_progress()
    markup.draw(markup.task("exercise", t("Exercise"), cell_attempt.work.done))
    st.markdown(cell.text[cell_attempt.language])
    with st.container():  # always there, or the editor would shift and lose the cursor
        if cell.model_reads_edits and not builtin_setup.has_model():
            markup.draw(markup.small(_without_a_model(cell)))
    lesson_tools.show(cell_attempt)
    marks = cell_attempt.marks()  # after the editor, which can save typing as it is drawn
    checking, helping = st.columns([3, 2], gap="medium")
    with checking:
        markup.draw(check_marks.lines(cell_attempt, cell, marks))
        is_playing = any(action.player == "student" for action in cell.actions)
        _run_button(cell_attempt, t("Be the model") if is_playing else t("Check my work"))
        markup.draw(check_marks.verdict(cell_attempt, marks))
        if not cell_attempt.work.done and cell_attempt.is_held_up_by_model():
            st.button(
                t("Keep my answer and go on"),
                key=f"keep-{cell_attempt.key}",
                help=t("It counts as done, with a note that no model has passed it."),
                on_click=callback(cell_attempt.key, cell_attempt.keep_answer),
            )
        if any(map(cell_attempt.had_no_model, cell.actions)):
            _offer_model(cell_attempt)
    with helping:
        _help(cell_attempt, cell)
    for action in cell.actions:
        if action.kind in SLOW or action.gallery:
            with st.container() if is_playing else checking:
                _show_outcome(cell_attempt, action)


def _without_a_model(cell: Exercise) -> str:
    if all(action.needs_model for action in cell.actions):
        return t("There is no model yet, and this exercise needs one to read your own wording.")
    return t(
        "There is no model yet. You can still finish in your own words, through the checks that "
        "need none. Your work is then marked “not yet tried on a model”."
    )


def _offer_model(cell_attempt: CellAttempt) -> None:
    if builtin_setup.has_model():
        markup.draw(markup.notice(t("There is a model now. Run this again to try it."), "info"))
    else:
        text = t("No recording fits these tools, so a real model has to read them.")
        builtin_setup.offer(text, cell_attempt.key)
        builtin_setup.show_failure()  # the top of the lesson says so too, but is out of sight


def _help(cell_attempt: CellAttempt, cell: Exercise) -> None:
    key, words = cell_attempt.key, cell_attempt.language
    hints = (
        markup.folded(t("Hint {number}", number=number), markup.inline(hint[words]))
        for number, hint in enumerate(cell.hints, start=1)
    )
    markup.draw(markup.join(hints))
    with st.expander(t("Solution")):
        st.markdown(cell.solution[words])
        for name, solved in cell.solved.items():
            change = diff.marked(cell_attempt.source(name), cell_attempt.source(solved))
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
    key = f"run-{cell_attempt.key}"
    # The editor above may start the page again, and a button forgets its click when that happens.
    note_click = partial(st.session_state.__setitem__, f"{key}-is-pressed", True)
    icon = ":material/play_arrow:"
    st.button(label, type="primary", icon=icon, disabled=disabled, key=key, on_click=note_click)
    if st.session_state.pop(f"{key}-is-pressed", False):
        try:
            cell_attempt.run(say)
        except LabError as error:
            st.session_state[f"{key}-refusal"] = (error, _circumstances(cell_attempt))
        else:
            st.session_state.pop(f"{key}-refusal", None)
        st.rerun()
    refusal, then = st.session_state.get(f"{key}-refusal", (None, None))
    if refusal is None or then != _circumstances(cell_attempt):
        st.session_state.pop(f"{key}-refusal", None)
    elif isinstance(refusal, NeedsModel):
        _offer_model(cell_attempt)
    else:
        show_refusal_of(refusal)
        if isinstance(refusal, RunInTheWay):  # that run may have ended by the next redraw
            del st.session_state[f"{key}-refusal"]


def _circumstances(cell_attempt: CellAttempt) -> object:
    """A refusal is shown for only as long as these stay the same."""
    going = (History.of(notebook()).active, Experiments.of(notebook()).active)
    return cell_attempt.tools_state(cell_attempt.language), [one.id for one in going if one]


def _about(action: CellAction, language: str) -> Markup:
    if action.ask:
        why = markup.notice(action.why[language], "info") if action.why else ""
        return markup.message("human", markup.paragraph(action.ask[language])) + why
    if action.call:
        return markup.block(f"{action.call}.invoke({in_language(action.args, language)!r})")
    if action.attack:
        call = {"name": action.tool, "args": attempt_of(action).arguments}
        return markup.block(messages.signature(call)) + trial_view.guard_label(action.guard)
    if action.describe:
        return markup.block(f"convert_to_openai_tool({action.describe})")
    return markup.tag("div")


def _show_outcome(cell_attempt: CellAttempt, action: CellAction, as_steps: bool = False) -> None:
    outcome, history, key = cell_attempt.outcome(action), History.of(notebook()), cell_attempt.key
    if outcome is None or outcome.had_no_model:
        return
    if isinstance(cell_attempt.cell, Exercise) and cell_attempt.had_no_model(action):
        return  # a recording that broke off
    if cell_attempt.is_out_of_date(action):
        markup.draw(markup.notice(t("What follows is from before the tools changed."), "warning"))
    if history.summary(outcome.run_id):
        _show_run(history.get(outcome.run_id), key, as_steps)
    elif experiment := Experiments.of(notebook()).get(outcome.experiment_id):
        experiment_results.show(experiment, folded=True)
    elif outcome.step:
        markup.draw(messages.card(outcome.step))
        artifact_chart.show(outcome.step, key)
    elif outcome.run_id or outcome.experiment_id:
        markup.draw(markup.small(t("Its record is no longer in this notebook. Run it again.")))
    elif action.attack:
        markup.draw(trial_view.card(action.guard, run_trial(attempt_of(action), action.guard)))
    elif action.gallery:
        _show_gallery(outcome.facts)
    elif action.switches:
        markup.draw(markup.block(str(outcome.facts.get("on", ""))))
    elif "parameters" in outcome.facts:
        shown = (
            markup.small(name) + markup.block(str(outcome.facts[name]))
            for name in ("description", "parameters")
        )
        markup.draw(markup.join(shown))


def _show_gallery(facts: Facts) -> None:
    if wrong := facts.get("wrong"):
        markup.draw(markup.small(t("Where it went wrong")) + markup.block(str(wrong)))
    if count := facts.get("unjudged"):
        why = t("No harmless input got its answer, so a failed attack proves nothing.")
        title = t("Inputs not judged: {count}", count=count)
        markup.draw(markup.notice(title, "warning", markup.paragraph(why)))


def _show_run(run: Run, key: str, as_steps: bool) -> None:
    asking.show_progress(run.id)
    if as_steps and run.status != "running":
        markup.draw(markup.badge("ai", source_label(run.source, run.model_name)))
        stepper.show(run.id)
        return
    markup.draw(messages.transcript(run))
    for index, step in enumerate(run.steps):
        artifact_chart.show(step, f"{key}-{index}")
    link_to_timeline(run, type="tertiary", key=f"steps-{key}")
