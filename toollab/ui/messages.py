"""How each message of a run looks, wherever it appears."""

import json
from typing import Any

from markupsafe import Markup

from toollab.runs.record import Run, SavedStep
from toollab.text.phrase import Phrase
from toollab.ui import error_lines, markup
from toollab.ui.language import language, say, t
from toollab.ui.parts import source_label


def card(step: SavedStep, remark: str = "", with_ids: bool = False) -> Markup:
    body = markup.paragraph(step.text) if step.text else markup.EMPTY
    for call in step.calls:
        body += markup.tag(
            "div", markup.code(signature(call)) + " " + markup.small(str(call["id"]) * with_ids)
        )
    if step.calls:
        remark = f"tool_calls · {remark}" if remark else "tool_calls"
    if step.type == "tool" and with_ids:
        remark = f"tool_call_id: {step.data['tool_call_id']}"
    if step.data["response_metadata"].get("reused"):
        body += markup.div(
            "", markup.small(t("Reused: this very request was answered before, at temperature 0."))
        )
    explanation = step.data["response_metadata"].get("explanation")
    if explanation and language() != "en":  # the model is told in English
        body += markup.tag("div", markup.small(say(Phrase.from_json(explanation))))
    elif step.data.get("status") == "error" and not step.is_edited:
        body += error_lines.beside(step.text)
    if note := step.data["response_metadata"].get("intervention"):
        body += markup.tag("div", markup.small(say(Phrase.from_json(note))))
    if step.failed_at:
        place = markup.small(t("Line {line} of the tool's file:", line=step.failed_at.number))
        body += markup.div("", place + " " + markup.code(step.failed_at.code))
    body += markup.join(markup.div("", markup.small(say(note))) for note in step.notes)
    if step.data.get("artifact") is not None:
        artifact = markup.block(markup.pretty(step.data["artifact"])[:5000])
        body += markup.folded(
            t("artifact: kept for your program, and not sent to the model"), artifact
        )
    if step.printed:
        body += markup.small(t("Printed by the tool, and not sent to the model")) + markup.block(
            step.printed
        )
    failed = step.data.get("status") == "error" or bool(step.data.get("invalid_tool_calls"))
    for repair in step.data["response_metadata"].get("repairs", []):
        body += markup.div(
            "",
            markup.small(t("ToolLab mended this: {repair}", repair=say(Phrase.from_json(repair)))),
        )
    return markup.message(step.type, body or markup.small(t("(empty)")), remark, failed)


def transcript(run: Run, title: str = "") -> Markup:
    source = markup.badge(
        "ai", " · ".join(filter(None, [title, source_label(run.source, run.model_name)]))
    )
    cards = markup.join(
        card(step, author(step, run) if run.forked_from else "") for step in run.steps
    )
    return markup.div("tl-run", source * (not run.is_damaged), cards, ending(run))


def ending(run: Run) -> Markup:
    html = (
        markup.notice(say(run.notice), "error" if run.status == "error" else "info")
        if run.notice
        else markup.EMPTY
    )
    return html + markup.join(markup.notice(say(advice), "info") for advice in run.advice)


def author(step: SavedStep, run: Run) -> str:
    """In a fork, a reply need not come from the run's own model."""
    details = step.data["response_metadata"]
    if step.type != "ai":
        return ""
    is_own = not details.get("kept") and details.get("source") != "student"
    return (
        source_label(run.source, run.model_name)
        if is_own
        else source_label(details["source"], details["model_name"])
    )


def signature(call: dict[str, Any]) -> str:
    arguments = call["args"]
    if isinstance(arguments, dict):
        arguments = ", ".join(
            f"{name}={json.dumps(value, ensure_ascii=False)}" for name, value in arguments.items()
        )
    return f"{call['name']}({arguments})"
