"""A prediction and an exercise: the cells in which the student runs something."""

import streamlit as st
from markupsafe import Markup

from toollab.features.course.actions import CellAction, Facts, in_language
from toollab.features.course.cells import Exercise, Prediction
from toollab.features.course.saved import ActionOutcome
from toollab.features.course.studying import CellAttempt, attack_of
from toollab.features.course.views import lesson_tools
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.views import experiment_results
from toollab.features.model_setup.views import builtin_setup
from toollab.features.security.trials import Attempt
from toollab.features.security.views import trial_view
from toollab.features.studio.views import asking
from toollab.features.timeline.views import stepper
from toollab.features.timeline.views.run_picker import link_to_timeline
from toollab.models.builtin import weights
from toollab.models.recorded import NeedsModel
from toollab.notebook.history import History
from toollab.runs.record import Run
from toollab.text.phrase import LabError
from toollab.ui import artifact_chart, diff, markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import pick, source_label
from toollab.ui.session import callback, notebook, show_error, show_refusal


def show_prediction(cell_attempt: CellAttempt, cell: Prediction) -> None:
    key, words = cell_attempt.key, cell_attempt.language
    [facts] = cell_attempt.facts()
    if facts:
        cell_attempt.save(done=True)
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
            lambda number: cell_attempt.save(choices={0: number}),
            index=None,
            disabled=cell_attempt.work.done and 0 in cell_attempt.work.choices,
        )
        _run_button(cell_attempt, t("Run again") if facts else t("Run it"), disabled=guess is None)
    with running:
        for outcome in cell_attempt.work.outcomes[:1]:
            _show_outcome(cell.action, outcome, key, as_steps=cell.steps)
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


def show_exercise(cell_attempt: CellAttempt, cell: Exercise) -> None:
    marks = cell_attempt.marks()
    markup.draw(markup.task("exercise", t("Exercise"), cell_attempt.work.done))
    st.markdown(cell.text[cell_attempt.language])
    lesson_tools.show(cell_attempt)
    checking, helping = st.columns([3, 2], gap="medium")
    with checking:
        lines = (_mark(cell_attempt, cell, number, mark) for number, mark in enumerate(marks))
        markup.draw(markup.join(lines))
        is_playing = any(action.player == "student" for action in cell.actions)
        _run_button(cell_attempt, t("Be the model") if is_playing else t("Check my work"))
        if all(marks):
            markup.draw(markup.notice(t("Every check passes."), "success"))
        elif False in marks:
            advice = t("Not yet. Change something and check again, or open a hint.")
            markup.draw(markup.small(advice))
    with helping:
        _help(cell_attempt, cell)
    for action, outcome in zip(cell.actions, cell_attempt.work.outcomes, strict=False):
        if outcome.run_id or outcome.experiment_id or action.gallery:
            with st.container() if is_playing else checking:
                _show_outcome(action, outcome, cell_attempt.key)


def _mark(cell_attempt: CellAttempt, cell: Exercise, number: int, mark: bool | None) -> Markup:
    check, outcomes, found = cell.checks[number], cell_attempt.work.outcomes, markup.EMPTY
    if mark is False and (step := outcomes[cell.actions.index(check.action)].step):
        found = markup.div("", markup.small(t("It returned: {result}", result=step.text[:300])))
    tone = {True: "success", False: "error", None: "waiting"}[mark]
    text = markup.div("", markup.inline(check.text[cell_attempt.language]), found)
    return markup.div(f"tl-check tl-{tone}-mark", markup.icon(tone), text)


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


def _about(action: CellAction, language: str) -> Markup:
    if action.ask:
        why = markup.notice(action.why[language], "info") if action.why else ""
        return markup.message("human", markup.paragraph(action.ask[language])) + why
    if action.call:
        return markup.block(f"{action.call}.invoke({in_language(action.args, language)!r})")
    if action.attack:
        call = {"name": action.tool, "args": Attempt(action.tool, action.attack).arguments}
        return markup.block(messages.signature(call)) + trial_view.guard_label(action.guard)
    if action.describe:
        return markup.block(f"convert_to_openai_tool({action.describe})")
    return markup.tag("div")


def _show_outcome(
    action: CellAction, outcome: ActionOutcome, key: str, as_steps: bool = False
) -> None:
    history = History.of(notebook())
    if history.summary(outcome.run_id):
        _show_run(history.get(outcome.run_id), key, as_steps)
    elif experiment := Experiments.of(notebook()).get(outcome.experiment_id):
        experiment_results.show(experiment, folded=True)
    elif outcome.step:
        markup.draw(messages.card(outcome.step))
        artifact_chart.show(outcome.step, key)
    elif action.attack:
        markup.draw(trial_view.card(action.guard, attack_of(action)))
    elif action.gallery:
        _show_gallery(outcome.facts)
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
