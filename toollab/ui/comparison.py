"""Two runs side by side, with what differed between them going in."""

import streamlit as st

from toollab.runs import Run
from toollab.ui import diff, markup, messages
from toollab.ui.language import t
from toollab.ui.parts import source_label
from toollab.ui.run_picker import choice


def show(before: Run, after: Run) -> None:
    then, now = before.called, after.called
    if after.status == "running":
        verdict = t("The second run is still going.")
    elif then != now:
        verdict = t(
            "The model chose differently: {then} before, {now} after.",
            then=choice(then),
            now=choice(now),
        )
    elif list(map(messages.signature, before.calls)) != list(map(messages.signature, after.calls)):
        verdict = t("The model chose the same tools, with different arguments.")
    else:
        verdict = t("The model made the same choice both times.")
    names = [{tool["function"]["name"] for tool in run.tools} for run in (before, after)]
    old, new = (_inputs(run, names[0] & names[1]) for run in (before, after))
    rows = "".join(
        f"<div>{markup.small(name)}</div>{_sides(old.get(name, ''), new.get(name, ''))}"
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    )
    st.html(
        markup.notice(verdict, "info")
        + markup.subheading(t("What changed going in"))
        + (rows or markup.small(t("Nothing: the same question, tools, settings and model.")))
        + markup.subheading(t("What happened"))
        + f'<div class="tl-row">{messages.transcript(before)}{messages.transcript(after)}</div>'
    )


def _sides(old: str, new: str) -> str:
    lines = diff.marked(old or t("(none)"), new or t("(none)"))
    sides = (f'<div class="tl-block tl-{side}">{lines}</div>' for side in ("before", "after"))
    return f'<div class="tl-row">{"".join(sides)}</div>'


def _inputs(run: Run, shared: set[str]) -> dict[str, str]:
    """Everything that the model's choice can depend on, by a name to show."""
    inputs = {
        t("Question"): run.question,
        t("Model"): source_label(run.source, run.model_name),
        t("System prompt"): run.settings.system_prompt,
        t("Earlier messages"): "\n".join(
            str(message["data"]["content"]) for message in run.earlier
        ),
        "temperature": str(run.settings.temperature),
        "tool_choice": run.settings.tool_choice,
        t("Step cap"): str(run.settings.max_rounds),
        t("Tools that were on"): ", ".join(tool["function"]["name"] for tool in run.tools),
    }
    for function in (tool["function"] for tool in run.tools if tool["function"]["name"] in shared):
        name, required = function["name"], function["parameters"].get("required", [])
        inputs[t("Description of {name}", name=name)] = function.get("description", "")
        for parameter, detail in function["parameters"].get("properties", {}).items():
            title = t("Parameter {parameter} of {name}", parameter=parameter, name=name)
            inputs[title] = markup.pretty({**detail, "required": parameter in required})
    return inputs
