"""The calculator that tutorials show, beside the real one."""

from toollab.phrase import LabError
from toollab.sandbox import python

SECONDS = 2
TUTORIAL = """\
def calculator(expression):
    if not set(expression) <= set("0123456789+-*/(). "):
        return "Refused: a character is not allowed."
    return eval(expression)
"""


def with_eval(expression: str) -> str:
    """Really runs `eval`, in the sandbox. A LabError means that only the sandbox stopped it."""
    interpreter = python.Interpreter(SECONDS, with_services=False)
    try:
        return str(interpreter.run(f"{TUTORIAL}\nstr(calculator(typed))", {"typed": expression}))
    except LabError:
        raise
    except Exception as error:
        return f"{type(error).__name__}: {error}"
