"""Two runs side by side, with what differed between them going in."""

from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from toollab.features.timeline.views.run_picker import choice
from toollab.models.settings import Settings
from toollab.runs.record import Run
from toollab.ui import diff, markup, messages
from toollab.ui.language import t
from toollab.ui.parts import source_label


@dataclass(frozen=True)
class Inputs:
    """Everything that the model's choice can depend on."""

    model: str
    settings: Settings
    tools: list[dict[str, Any]]
    question: str = ""
    earlier: str = ""


def show(before: Run, after: Run) -> None:
    then, now = before.called, after.called
    if after.status == "running":
        verdict = t("The second run is still going.")
    elif bool(before.tools) != bool(after.tools):
        verdict = t("Only one of the runs had tools. In the other, the model had only its memory.")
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
    markup.draw(
        markup.notice(verdict, "info")
        + markup.subheading(t("What changed going in"))
        + differences(_inputs_of(before), _inputs_of(after))
        + markup.subheading(t("What happened"))
        + markup.div("tl-row", messages.transcript(before), messages.transcript(after))
    )


def differences(before: Inputs, after: Inputs) -> Markup:
    names = [{tool["function"]["name"] for tool in side.tools} for side in (before, after)]
    old, new = (_by_title(side, names[0] & names[1]) for side in (before, after))
    rows = markup.join(
        markup.tag("div", markup.small(name)) + _sides(old.get(name, ""), new.get(name, ""))
        for name in {**old, **new}
        if old.get(name) != new.get(name)
    )
    return rows or markup.small(t("Nothing: the same question, tools, settings and model."))


def _inputs_of(run: Run) -> Inputs:
    earlier = "\n".join(str(message["data"]["content"]) for message in run.earlier)
    model = source_label(run.source, run.model_name)
    return Inputs(model, run.settings, run.tools, run.question, earlier)


def _sides(old: str, new: str) -> Markup:
    lines = diff.marked(old or t("(none)"), new or t("(none)"))
    sides = (markup.div(f"tl-block tl-{side}", lines) for side in ("before", "after"))
    return markup.div("tl-row", *sides)


def _by_title(side: Inputs, shared: set[str]) -> dict[str, str]:
    inputs = {
        t("Question"): side.question,
        t("Model"): side.model,
        t("System prompt"): side.settings.system_prompt,
        t("Earlier messages"): side.earlier,
        "temperature": str(side.settings.temperature),
        "tool_choice": side.settings.tool_choice,
        t("Step cap"): str(side.settings.max_rounds),
        t("Tools that were on"): ", ".join(tool["function"]["name"] for tool in side.tools),
    }
    for function in (tool["function"] for tool in side.tools if tool["function"]["name"] in shared):
        name, required = function["name"], function["parameters"].get("required", [])
        inputs[t("Description of {name}", name=name)] = function.get("description", "")
        for parameter, detail in function["parameters"].get("properties", {}).items():
            title = t("Parameter {parameter} of {name}", parameter=parameter, name=name)
            inputs[title] = markup.pretty({**detail, "required": parameter in required})
    return inputs
