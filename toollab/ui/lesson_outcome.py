"""What a cell's action is about to do, and what came of it."""

from markupsafe import Markup

from toollab.course.actions import Action, Facts, in_language
from toollab.notebook.coursework import Outcome
from toollab.notebook.studying import attack_of
from toollab.runs import Run
from toollab.security.trials import GUARDS, Attempt
from toollab.ui import artifact_chart, asking, experiment_results, markup, messages, stepper
from toollab.ui.language import say, t
from toollab.ui.parts import source_label
from toollab.ui.run_picker import link_to_timeline
from toollab.ui.session import notebook
from toollab.ui.trial_view import card


def about(action: Action, language: str) -> Markup:
    if action.ask:
        why = markup.notice(action.why[language], "info") if action.why else ""
        return markup.message("human", markup.paragraph(action.ask[language])) + why
    if action.call:
        return markup.block(f"{action.call}.invoke({in_language(action.args, language)!r})")
    if action.attack:
        call = {"name": action.tool, "args": Attempt(action.tool, action.attack).arguments}
        guard = t("The guard: {guard}", guard=say(GUARDS[action.guard][0]))
        return markup.block(messages.signature(call)) + markup.small(guard)
    if action.describe:
        return markup.block(f"convert_to_openai_tool({action.describe})")
    return markup.tag("div")


def show(action: Action, outcome: Outcome, key: str, as_steps: bool = False) -> None:
    history = notebook().history
    if history.summary(outcome.run_id):
        _run(history.get(outcome.run_id), key, as_steps)
    elif experiment := notebook().experiments.get(outcome.experiment_id):
        experiment_results.show(experiment, folded=True)
    elif outcome.step:
        markup.draw(messages.card(outcome.step))
        artifact_chart.show(outcome.step, key)
    elif action.attack:
        markup.draw(card(action.guard, attack_of(action)))
    elif action.gallery:
        _gallery(outcome.facts)
    elif "parameters" in outcome.facts:
        shown = (
            markup.small(name) + markup.block(str(outcome.facts[name]))
            for name in ("description", "parameters")
        )
        markup.draw(markup.join(shown))


def _gallery(facts: Facts) -> None:
    if wrong := facts.get("wrong"):
        markup.draw(markup.small(t("Where it went wrong")) + markup.block(str(wrong)))
    if count := facts.get("unjudged"):
        why = t("No harmless input got its answer, so a failed attack proves nothing.")
        title = t("Inputs not judged: {count}", count=count)
        markup.draw(markup.notice(title, "warning", markup.paragraph(why)))


def _run(run: Run, key: str, as_steps: bool) -> None:
    asking.show_progress(run.id)
    if as_steps and run.status != "running":
        markup.draw(markup.badge("ai", source_label(run.source, run.model_name)))
        stepper.show(run.id)
        return
    markup.draw(messages.transcript(run))
    for index, step in enumerate(run.steps):
        artifact_chart.show(step, f"{key}-{index}")
    link_to_timeline(run, type="tertiary", key=f"steps-{key}")
