"""One step of a run: what happened, and on request the object, the request and the code."""

import functools
import pprint

import streamlit as st
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from toollab.models.base import Exchange, as_sent
from toollab.models.repairs import decoded
from toollab.runs.record import Run, SavedStep
from toollab.text.phrase import Phrase
from toollab.ui import artifact_chart, markup, messages
from toollab.ui.language import say, t
from toollab.ui.parts import TABS, pick


def show(run: Run, index: int) -> None:
    step = run.steps[index]
    position = t("Step {number} of {count}", number=index + 1, count=len(run.steps))
    facts = markup.small(" · ".join([position, *_cost(step)]))
    source = messages.author(step, run)
    html = markup.div("tl-step", facts, markup.tag("p", escape(_sentence(run, index))))
    html += messages.card(step, source, with_ids=True)
    markup.draw(html)
    artifact_chart.show(step, "step")
    views = {
        "object": t("LangChain object"),
        "wire": t("Request and reply"),
        "code": t("Lines of loop.py"),
    }
    view = pick(st.segmented_control, t("Detail"), views, "step-detail", "object", **TABS)
    detail = {"object": _object, "wire": _wire, "code": _code}[view](run, step)
    markup.draw(Markup('<div class="tl-detail" tabindex="0">{}</div>').format(detail))


def _sentence(run: Run, index: int) -> str:
    step = run.steps[index]
    if step.type == "human":
        if run.earlier:
            return t(
                "You asked a follow-up. The program added it to the {count} earlier messages.",
                count=len(run.earlier),
            )
        return t("You asked a question. The program wrapped it in a HumanMessage.")
    if note := step.data["response_metadata"].get("intervention"):
        return say(Phrase.from_json(note))
    if step.type == "tool":
        if step.is_filled_in:
            return t("The run ended first. Every call needs a result, so this was added.")
        if step.data["status"] == "error":
            return t(
                "{name} failed. The program put the error in a ToolMessage for the model to read.",
                name=step.data["name"],
            )
        return t(
            "The program ran {name}, and put the result in a ToolMessage with the call's id.",
            name=step.data["name"],
        )
    return _reply_sentence(run, index)


def _reply_sentence(run: Run, index: int) -> str:
    step = run.steps[index]
    names = ", ".join(str(call["name"]) for call in step.calls)
    if step.source in ("student", "scripted"):
        author = (
            t("You wrote this reply, in the model's place.")
            if step.source == "student"
            else t("A script wrote this reply, in the model's place.")
        )
        effect = (
            t("It asks for {names}. Nothing has run yet.", names=names)
            if step.calls
            else t("With no tool_calls, the loop ends.")
        )
        return f"{author} {effect}"
    if step.data["response_metadata"].get("finish_reason") == "length":
        return t("The model reached its length limit before it finished this reply.")
    if step.calls:
        return t(
            "The model asked for {names}. This is only a request: nothing has run yet.", names=names
        )
    if run.status == "scored":
        return t("The model asked for no tool.")
    if not step.text.strip():
        return t("The model's reply is empty. With no tool_calls, the loop ends.")
    if run.steps[index - 1].type == "tool":
        return t(
            "The model read the result and wrote the answer. With no tool_calls, the loop ends."
        )
    return t("The model answered without a tool. With no tool_calls, the loop ends.")


def _cost(step: SavedStep) -> list[str]:
    is_replay = step.data["response_metadata"].get("source") == "recorded"
    parts = [
        t("played back")
        if is_replay
        else f"{step.seconds:.1f} s"
        if step.seconds >= 1
        else f"{step.seconds * 1000:.0f} ms"
    ]
    if step.data["response_metadata"].get("kept"):
        parts = [t("kept from the original run")]
    if usage := step.data.get("usage_metadata"):
        parts.append(
            t(
                "{read} tokens in, {written} out",
                read=usage["input_tokens"],
                written=usage["output_tokens"],
            )
        )
    return parts


def _object(_: Run, step: SavedStep) -> Markup:
    fields = {name: value for name, value in step.data.items() if value or name == "content"}
    del fields["type"]
    if "response_metadata" in fields:  # the exchanges have a view of their own
        fields["response_metadata"] = {
            name: ... if name == "exchanges" else value
            for name, value in fields["response_metadata"].items()
            if value
        }
    order = sorted(fields, key=lambda name: name.endswith(("_metadata", "_kwargs")) or name == "id")
    lines = []
    for name in order:
        value = pprint.pformat(fields[name], width=66, sort_dicts=False).replace(
            ": Ellipsis", ": ..."
        )
        lines.append(f"    {name}={value},".replace("\n", "\n" + " " * (len(name) + 5)))
    return markup.block("\n".join([f"{markup.CLASS_NAMES[step.type]}(", *lines, ")"]))


def _wire(run: Run, step: SavedStep) -> Markup:
    if step.type == "human":
        return markup.paragraph(t("Nothing has been sent yet. The next step shows the request."))
    if (asked := run.step_that_asked(step)) is not None:
        call = next(
            call for call in run.steps[asked].calls if call["id"] == step.data["tool_call_id"]
        )
        return _titled(t("What the program was asked to run"), markup.pretty(call)) + _titled(
            t("What came back"), step.text
        )
    *earlier, last = step.data["response_metadata"]["exchanges"]
    if step.source in ("student", "scripted"):
        request = decoded(last["request"])  # a fork's edit has none
        given = _titled(t("What a model would have been given"), markup.pretty(request))
        reply = markup.pretty(as_sent(step.text, step.calls))
        return given * bool(request) + _titled(t("The reply, as a model would send it"), reply)
    titles = {
        "chat": (t("Request body"), t("Reply body")),
        "decide": (t("Raw prompt, for choosing what to do"), t("The model's odds for each choice")),
        "call": (t("Raw prompt, for writing the call"), t("Raw text that became tool_calls")),
        "answer": (t("Raw prompt, for answering"), t("Raw text of the answer")),
    }

    def shown(exchange: Exchange) -> Markup:
        request, reply = exchange["request"], exchange["reply"]
        if exchange["purpose"] == "chat":
            request, reply = (markup.pretty(decoded(text) or text) for text in (request, reply))
        request_title, reply_title = titles[exchange["purpose"]]
        return _titled(request_title, request) + _titled(reply_title, reply)

    # The last exchange is the one that became the message.
    title = t("Before that: {count} more exchanges", count=len(earlier))
    more = markup.folded(title, markup.join(map(shown, earlier)))
    return shown(last) + more * bool(earlier)


def _titled(title: str, text: str) -> Markup:
    return markup.tag("div", markup.small(title)) + markup.block(text)


def _code(run: Run, step: SavedStep) -> Markup:
    lines, ran = _highlighted(run.loop_source), set(step.lines)

    def row(number: int, follows_gap: bool) -> Markup:
        classes = "tl-code" + " tl-ran" * (number in ran) + " tl-gap" * follows_gap
        return markup.div(classes, markup.tag("i", escape(number)), lines[number - 1])

    def listing(numbers: list[int]) -> Markup:
        return markup.div("tl-block", *(row(n, n - 1 not in [0, *numbers]) for n in numbers))

    near = sorted({n + shift for n in ran for shift in (-1, 0)})
    if not ran:
        return markup.small(t("No line of the loop ran for this step."))
    whole = listing(list(range(1, len(lines) + 1)))
    return (
        markup.small(t("The marked lines really ran in this step."))
        + listing(near)
        + markup.folded(t("The whole of loop.py"), whole)
    )


@functools.lru_cache(maxsize=4)
def _highlighted(source: str) -> list[Markup]:
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))).splitlines()
