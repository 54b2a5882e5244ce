"""A line in the visitor's language, beside an error that pydantic or Python wrote in English."""

import re
from collections.abc import Iterator

from markupsafe import Markup

from toollab.text.phrase import Phrase, phrase
from toollab.ui import markup
from toollab.ui.language import language, say

INVALID = "Error: Invalid arguments. "
ENGLISH = re.compile(r"[A-Za-z]{2,} [A-Za-z]{2,}|[a-z]Error\b")
# By the start of pydantic's message. The group is the rule's value.
RULES = {
    r"Field required": phrase("{name} is missing."),
    r"Input should be a valid integer": phrase("{name} must be a whole number."),
    r"Input should be a valid number": phrase("{name} must be a number."),
    r"Input should be a valid string": phrase("{name} must be text."),
    r"Input should be a valid boolean": phrase("{name} must be true or false."),
    r"Input should be greater than or equal to (\S+)": phrase("{name} must be at least {value}."),
    r"Input should be less than or equal to (\S+)": phrase("{name} must be at most {value}."),
    r"Input should be greater than (\S+)": phrase("{name} must be above {value}."),
    r"Input should be less than (\S+)": phrase("{name} must be below {value}."),
    r"Input should be ('.*')": phrase("{name} must be one of: {value}."),
    r"Extra inputs": phrase("There is no parameter called {name}."),
    r"": phrase("{name} breaks a rule of the schema."),
}
KINDS = {
    "AttributeError": phrase("Python: the value has no such attribute or method."),
    "IndexError": phrase("Python: there is no item at that position."),
    "KeyError": phrase("Python: the dictionary has no such key."),
    "NameError": phrase("Python: a name is used that has not been defined."),
    "TypeError": phrase("Python: a value has the wrong type, or a call has the wrong arguments."),
    "ZeroDivisionError": phrase("Python: a number was divided by zero."),
}
OTHER = phrase("The code raised an error. Its message is shown as it was written.")


def beside(error: str) -> Markup:
    """Nothing in English, or if the error is in the visitor's language already."""
    if language() == "en":
        return markup.EMPTY
    return markup.join(markup.div("", markup.small(say(line))) for line in lines_for(error))


def beside_fault(fault: Phrase) -> Markup:
    """For a sentence of ours that quotes an exception, by its `kind` and `reason`."""
    return beside(str(fault)) if "kind" in fault.values else markup.EMPTY


def lines_for(error: str) -> Iterator[Phrase]:
    if error.startswith(INVALID):
        yield phrase("pydantic refused a value that does not fit its schema.")
        for fault in error.removeprefix(INVALID).removesuffix(".").split("; ")[:10]:
            if found := re.match(r"([\w.]+): (.*)", fault):
                yield _rule(found[1], found[2])
    elif (kind := re.search(r"(?:^|: )(\w+Error):", error)) and kind[1] in KINDS:
        yield KINDS[kind[1]]
    elif ENGLISH.search(error):
        yield OTHER


def _rule(name: str, message: str) -> Phrase:
    found, rule = next(
        (m, rule) for start, rule in RULES.items() if (m := re.match(start, message))
    )
    value = "".join(found.groups()).replace("' or '", "', '")
    return Phrase(rule.template, {"name": name, "value": value})
