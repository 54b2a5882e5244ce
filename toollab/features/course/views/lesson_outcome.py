"""What a cell's action is about to do, and what came of it."""

from markupsafe import Markup

from toollab.features.course.actions import CellAction, Facts, in_language
from toollab.features.course.saved import ActionOutcome
from toollab.features.course.studying import attack_of
from toollab.features.experiments.saved import Experiments
from toollab.features.experiments.views import experiment_results
from toollab.features.security.trials import GUARDS, Attempt
from toollab.features.security.views.trial_view import card
from toollab.features.studio.views import asking
from toollab.features.timeline.views import stepper
from toollab.features.timeline.views.run_picker import link_to_timeline
from toollab.notebook.history import History
from toollab.runs.record import Run
from toollab.ui import artifact_chart, markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import source_label
from toollab.ui.session import notebook


def about(action: CellAction, language: str) -> Markup:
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


def show(action: CellAction, outcome: ActionOutcome, key: str, as_steps: bool = False) -> None:
    history = History.of(notebook())
    if history.summary(outcome.run_id):
        _run(history.get(outcome.run_id), key, as_steps)
    elif experiment := Experiments.of(notebook()).get(outcome.experiment_id):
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
