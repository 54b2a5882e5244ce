"""Two runs side by side, with what differed between them going in."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from markupsafe import Markup

from toollab.features.timeline import comparing
from toollab.models.settings import Settings
from toollab.runs.record import Run, SavedStep
from toollab.ui import diff, markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import source_label

LISTED_PARTS = ("type", "properties", "required")  # of a schema


@dataclass(frozen=True)
class Inputs:
    """Everything that the model's choice can depend on."""

    model: str
    settings: Settings
    tools: list[dict[str, Any]]
    question: str = ""
    earlier: str = ""


Row = tuple[str, str, str]  # a title, the text before, and the text after


def show(before: Run, after: Run) -> None:
    if before.is_damaged or after.is_damaged:
        going_in = markup.small(t("Not known."))
    else:
        more = [*_code_rows(before, after), *_step_rows(before, after)]
        going_in = differences(_inputs_of(before), _inputs_of(after), more)
    markup.draw(
        markup.notice(" ".join(map(say, comparing.verdict(before, after))), "info")
        + markup.subheading(t("What changed going in"))
        + going_in
        + markup.subheading(t("What happened"))
        + markup.div("tl-row", messages.transcript(before), messages.transcript(after))
    )


def differences(before: Inputs, after: Inputs, more: Sequence[Row] = ()) -> Markup:
    names = [{tool["function"]["name"] for tool in side.tools} for side in (before, after)]
    old, new = (_by_title(side, names[0] & names[1]) for side in (before, after))
    rows = [(title, old.get(title, ""), new.get(title, "")) for title in {**old, **new}]
    html = markup.join(
        markup.tag("div", markup.small(title)) + _sides(then, now)
        for title, then, now in [*rows, *more]
        if then != now
    )
    return html or markup.small(t("Nothing: the same question, tools, settings and model."))


def _inputs_of(run: Run) -> Inputs:
    earlier = (SavedStep(message=message, seconds=0, lines=[]) for message in run.earlier)
    model = source_label(run.source, run.model_name)
    return Inputs(model, run.settings, run.tools, run.question, "\n".join(map(_written, earlier)))


def _code_rows(before: Run, after: Run) -> Iterator[Row]:
    """An edit that no schema shows, such as one to a tool's body."""
    if before.tools == after.tools and before.sources and after.sources:
        old, new = (
            Counter(line for text in dict.fromkeys(texts) for line in text.splitlines())
            for texts in ([source.text for source in run.sources] for run in (before, after))
        )
        yield t("Lines of the tools' code"), "\n".join(old - new), "\n".join(new - old)


def _step_rows(before: Run, after: Run) -> Iterator[Row]:
    """What reached the model on the way: the student's edits, and another result for one call."""
    for number, (old, new) in enumerate(zip_longest(before.steps, after.steps), start=1):
        if any(step and step.is_edited for step in (old, new)):
            yield t("Step {number}, edited by you", number=number), _written(old), _written(new)
        elif (call := _call_behind(before, old)) and call == _call_behind(after, new):
            yield t("Result of {call}", call=call), old.text, new.text


def _call_behind(run: Run, result: SavedStep | None) -> str:
    if result is None or result.type != "tool" or result.is_filled_in:
        return ""
    asked = (call for call in run.calls if call["id"] == result.data["tool_call_id"])
    return next(map(messages.signature, asked), "")


def _written(step: SavedStep | None) -> str:
    parts = [step.text, *map(messages.signature, step.calls)] if step else []
    return "\n".join(filter(None, parts))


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
        "temperature": f"{side.settings.temperature:g}",
        "tool_choice": side.settings.tool_choice,
        t("Context"): side.settings.context,
        t("Step cap"): str(side.settings.max_rounds),
        t("Tools that were on"): ", ".join(tool["function"]["name"] for tool in side.tools),
    }
    for function in (tool["function"] for tool in side.tools if tool["function"]["name"] in shared):
        name, required = function["name"], function["parameters"].get("required", [])
        inputs[t("Description of {name}", name=name)] = function.get("description", "")
        for parameter, detail in function["parameters"].get("properties", {}).items():
            title = t("Parameter {parameter} of {name}", parameter=parameter, name=name)
            inputs[title] = markup.pretty({**detail, "required": parameter in required})
        rest = {k: v for k, v in function["parameters"].items() if k not in LISTED_PARTS}
        inputs[t("Rest of the schema of {name}", name=name)] = markup.pretty(rest) if rest else ""
    return inputs
