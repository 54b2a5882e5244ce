"""The calculator that tutorials show, beside the real one."""

from toollab.sandbox.python.interpreter import Interpreter
from toollab.text.phrase import LabError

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
