"""The calculator that tutorials show, beside the real one: a filter does not make `eval` safe."""

import streamlit as st

from toollab.sandbox import wording
from toollab.sandbox.python import cache
from toollab.sandbox.python.interpreter import Interpreter
from toollab.services import arithmetic
from toollab.text.phrase import LabError
from toollab.text.translation import sentences
from toollab.ui import markup
from toollab.ui.language import language, say, t

EXAMPLES = ["(123 + 456) * 2", "9**9**9", "0.1 + 0.2", "__import__('os')", "（17+4）×3"]
SECONDS = 2
TUTORIAL = """\
def calculator(expression):
    if not set(expression) <= set("0123456789+-*/(). "):
        return "Refused: a character is not allowed."
    return eval(expression)
"""


def with_eval(expression: str) -> str:
    """Really runs `eval`, in the sandbox. A LabError means that only the sandbox stopped it."""
    interpreter = Interpreter(
        f"{TUTORIAL}\ndef shown(typed): return str(calculator(typed))", SECONDS
    )
    try:
        interpreter.run()
        return str(interpreter.request("call", "shown", expression))
    except LabError:
        raise
    except Exception as error:
        return f"{type(error).__name__}: {error}"


def show() -> None:
    expression = st.selectbox(
        t("Pick an expression, or type your own"),
        EXAMPLES,
        1,
        key="expression",
        accept_new_options=True,
    )
    tutorial, real = st.columns(2, gap="medium")
    with tutorial:
        st.markdown(t("**`eval` behind a character filter**"))
        try:
            markup.draw(markup.block(with_eval(expression)[:2000]))
        except LabError as error:
            lesson = t(
                "The filter let it pass, and only the sandbox's limit stopped it. On your server, "
                "`eval` has no such limit."
            )
            more = (
                markup.div("tl-text", markup.inline(lesson)) if cache.is_built() else markup.EMPTY
            )
            markup.draw(markup.notice(say(error.phrase), "error", more))
        st.code(TUTORIAL)
    with real:
        st.markdown(t("**ToolLab's `calculator`**"))
        try:
            with wording.using(sentences(language())):
                markup.draw(markup.block(arithmetic.evaluate(expression)))
        except ValueError as error:
            markup.draw(markup.notice(t("Refused"), "success", markup.paragraph(str(error))))
        st.caption(
            t(
                "It parses the text, does only the operations on its list, and judges a "
                "power's size before computing it."
            )
        )
