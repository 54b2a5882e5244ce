"""An experiment on screen: its progress, each variant's score, and what could be chance."""

import time
from functools import partial
from string import ascii_uppercase

import streamlit as st
from markupsafe import Markup

from toollab.features.experiments import experimenting
from toollab.features.experiments.evidence import Cost, Difference, VariantScore
from toollab.features.experiments.recorded_results import Recorded
from toollab.features.experiments.saved import Experiments, Results
from toollab.features.experiments.trials import ScoredReply
from toollab.features.experiments.variants import Experiment, Variant
from toollab.features.experiments.views import experiment_grid
from toollab.features.model_setup.views import builtin_setup
from toollab.features.timeline.views import comparison
from toollab.models.recorded import NeedsModel
from toollab.text.phrase import LabError
from toollab.ui import deleting, markup
from toollab.ui.language import say, t
from toollab.ui.parts import pick, source_label
from toollab.ui.session import notebook, show_error

POLL_SECONDS = 1
# Start can be a screen away from the progress bar. This runs once, when the bar appears.
SCROLL_TO_PROGRESS = Markup("""<script>
setTimeout(() => {
  document.querySelector(".st-key-stop-experiment")?.scrollIntoView({block: "center"});
}, 100);
</script>""")


def show_open(recorded: Recorded | None = None) -> None:
    """`recorded` is the chosen ready-made experiment. It is shown until there is a run of it."""
    experiments = Experiments.of(notebook())
    deleting.notice("results")
    shown = _choose(recorded[0] if recorded else None)
    if (active := experiments.active) and not (shown and shown.id == active.id):
        _progress(active)
    if recorded and shown is recorded[0]:
        text = t("A recorded result: the built-in model gave these replies earlier, not just now.")
        markup.draw(markup.notice(text, "info"))
        _results(*recorded)
    elif shown:
        show(shown)
    else:
        text = t(
            "Press Start. Each variant gets the same questions, and its first reply is checked "
            "against the expected tool and arguments."
        )
        markup.draw(markup.notice(text, "info"))


def _choose(recorded: Experiment | None) -> Experiment | None:
    experiments = Experiments.of(notebook())
    if not (offered := {one.id: one for one in experiments.all}):
        return recorded
    labels = {
        one.id: f"{say(one.title)} · {time.strftime('%m-%d %H:%M:%S', time.localtime(one.started))}"
        for one in offered.values()
    }
    latest = offered.get(notebook().preferences.experiment_id) or next(iter(offered.values()))
    choose = partial(pick, st.selectbox, t("Results"), labels, label_visibility="collapsed")
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        if recorded:
            offered[recorded.id] = recorded
            labels[recorded.id] = t("{title} · recorded", title=say(recorded.title))
            first = next(one for one in [latest, *offered.values()] if one.title == recorded.title)
            # With another design, or a new run of this one, the tab's choice starts afresh.
            shown = offered[choose(f"open-{recorded.id}-{first.id}", first.id)]
        else:
            choose("open-experiment", latest.id, lambda key: notebook().prefer(experiment_id=key))
            shown = latest
        if shown is not recorded:
            deleting.button("results", shown.id, partial(experiments.delete, shown))
    return shown


def show(experiment: Experiment, folded: bool = False) -> None:
    _progress(experiment)
    _results(experiment, Experiments.of(notebook()).results(experiment), folded)


def _results(experiment: Experiment, results: Results, folded: bool = False) -> None:
    by_variant = [
        [result for result in results.values() if result.variant == number]
        for number in range(len(experiment.variants))
    ]
    rows = map(_score_row, ascii_uppercase, experiment.variants, by_variant, strict=False)
    html = markup.div("tl-scores", *rows) + markup.small(_legend(experiment, by_variant))
    if len(results) == experiment.size:
        for letter, other in zip(ascii_uppercase[1:], by_variant[1:], strict=False):
            html += _verdict(
                letter, Difference.between(by_variant[0], other), len(experiment.cases)
            )
    markup.draw(html + _what_differs(experiment))
    title, key = t("Question by question"), f"questions-{experiment.id}"
    if not folded or st.toggle(title, key=key):
        experiment_grid.show(experiment, results)


def start_button(label: str, experiment: Experiment, key: str = "start") -> None:
    is_busy = Experiments.of(notebook()).active is not None
    icon, once = ":material/play_arrow:", f"once-{key}-{experiment.id}"
    if st.button(label, type="primary", icon=icon, disabled=is_busy, key=once):
        try:
            experimenting.start(notebook(), experiment)
        except NeedsModel as refusal:
            builtin_setup.offer(say(refusal.phrase), key)
        except LabError as refusal:
            show_error(refusal)
        else:
            st.rerun()
    if key == "start":
        builtin_setup.show_download()


def _progress(experiment: Experiment) -> None:
    experiments = Experiments.of(notebook())
    done = experiments.replies(experiment)
    if experiments.active and experiments.active.id == experiment.id:
        _watch(experiment, len(experiments.results(experiment)), done)
        markup.draw(SCROLL_TO_PROGRESS, unsafe_allow_javascript=True)
    elif done < experiment.size:
        if failure := experiments.failures.get(experiment.id):
            markup.draw(markup.notice(say(failure), "error"))
        label = t("Resume: {count} calls left", count=experiment.size - done)
        start_button(label, experiment, "resume")


@st.fragment(run_every=POLL_SECONDS)
def _watch(experiment: Experiment, arrived: int, done: int) -> None:
    experiments = Experiments.of(notebook())
    now = (len(experiments.results(experiment)), experiments.replies(experiment))
    if not experiments.active or now != (arrived, done):
        st.rerun()
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        text = t("{done} of {count} replies", done=done, count=experiment.size)
        st.progress(done / experiment.size, f"{markup.label(say(experiment.title))} {text}")
        st.button(
            t("Stop"), icon=":material/stop:", key="stop-experiment", on_click=experiments.stop
        )


def _score_row(letter: str, variant: Variant, results: list[ScoredReply]) -> Markup:
    score, cost = VariantScore.of(results), Cost.of(results)
    low, high = score.interval
    facts = [t("Nothing scored")]
    if score.scored:
        facts = [
            t("{right} of {count} right", right=score.right, count=score.scored),
            t("likely {low} to {high}", low=f"{low:.0%}", high=f"{high:.0%}"),
        ]
    if cost.tokens_in:  # not every endpoint counts them
        facts.append(
            t("{read} tokens in, {written} out", read=cost.tokens_in, written=cost.tokens_out)
        )
    if score.scored and "recorded" not in _sources(results):
        facts.append(t("{seconds} s a question", seconds=f"{cost.median_seconds:.1f}"))
    if errors := sum(result.error is not None for result in results):
        facts.append(t("{count} errors, not scored", count=errors))
    style = f"--share: {score.share:.1%}; --low: {low:.1%}; --high: {high:.1%}"
    bar = Markup('<div class="tl-score" style="{}"></div>').format(style)
    return (
        markup.tag("div", markup.bold(letter) + " " + say(variant.label))
        + markup.bold(f"{score.share:.0%}" if score.scored else "–")
        + markup.tag("div", bar, markup.small(" · ".join(facts)))
    )


def _sources(results: list[ScoredReply]) -> set[str]:
    return {r.reply.data["response_metadata"]["source"] for r in results if r.reply}


def _legend(experiment: Experiment, by_variant: list[list[ScoredReply]]) -> str:
    models = dict.fromkeys(
        source_label(source, variant.model.label)
        for variant, results in zip(experiment.variants, by_variant, strict=True)
        for source in sorted(_sources(results))
    )
    notes = [*models, t("The thin line is the 95% confidence interval")]
    if experiment.variants[0].label == experimenting.AS_IN_THE_STUDIO:
        notes.append(t("A is the Studio as it was when this experiment started"))
    if experiment.model_labelled:
        notes.append(t("The questions are model-labelled"))
    return " · ".join(notes)


def _verdict(letter: str, difference: Difference, questions: int) -> Markup:
    mended, broken, compared = difference.mended, difference.broken, difference.compared
    if not compared:
        text = t(
            "Whether {letter} is better than A is not known: no question got a reply from both.",
            letter=letter,
        )
        return markup.notice(text, "warning")
    said = []
    if is_partial := compared < questions:
        said.append(
            t(
                "Only {compared} of the {count} questions got a reply from both. On those:",
                compared=compared,
                count=questions,
            )
        )
    if not mended + broken:
        said.append(t("A and {letter} got the same questions right.", letter=letter))
        return markup.notice(" ".join(said), "warning" if is_partial else "info")
    counts = {"letter": letter, "mended": mended, "broken": broken}
    said.append(t("Against A, {letter} mended {mended} and broke {broken}.", **counts))
    chance = f"p = {difference.chance:.2f}" if difference.chance >= 0.01 else "p < 0.01"
    if difference.could_be_chance:
        said.append(t("That could be chance ({chance}). More questions would tell.", chance=chance))
        return markup.notice(" ".join(said), "warning")
    said.append(t("That is unlikely to be chance ({chance}).", chance=chance))
    if broken > mended:
        said.append(t("{letter} did worse.", letter=letter))
    return markup.notice(" ".join(said), "warning" if is_partial or broken > mended else "success")


def _what_differs(experiment: Experiment) -> Markup:
    first, *others = (
        comparison.Inputs(variant.model.label, variant.settings, variant.tools)
        for variant in experiment.variants
    )
    return markup.join(
        markup.folded(
            t("What differs between A and {letter}", letter=letter),
            comparison.differences(first, other),
        )
        for letter, other in zip(ascii_uppercase[1:], others, strict=False)
    )
