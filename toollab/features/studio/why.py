"""Why this tool? Takes out one part of the tools' text at a time, and asks for the odds again."""

import copy
import itertools
import math
import re
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any, Literal

from toollab.features.studio.odds import OddsRequest
from toollab.models.builtin import schemas
from toollab.models.builtin.chat import BuiltInModel
from toollab.models.builtin.reply import Odds, likeliest
from toollab.models.recorded import NeedsModel
from toollab.models.worker import Worker
from toollab.text.phrase import LabError, Phrase, phrase

MAX_PARTS = 200
SMALLEST_CHANCE = 1e-6  # the model's odds are not exact below this
CLEAR_SHIFT = math.log(10)  # a part that is worth ten times the odds
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+|(?<=[。！？])\s*|\n\s*\n\s*")

LIMITS = phrase(
    "This shows what the choice depends on, not how the model thinks. Parts are taken out one at "
    "a time, so two that say the same thing can both look useless. A name is swapped for another, "
    "which has a pull of its own. It covers the first tool chosen, for this question and this "
    "model, and says nothing of the arguments."
)


@dataclass(frozen=True, eq=False)
class TextPart:
    tool: str
    kind: Literal["name", "sentence", "field"]
    text: str
    without: OddsRequest
    field: str = ""
    renamed: str = ""  # a tool must have a name, so it gets one that means nothing

    @property
    def label(self) -> Phrase:
        if self.kind == "name":
            return phrase("the name {tool}", tool=self.tool)
        return phrase("“{text}” in {tool}", text=self.text, tool=self.tool)


def text_parts(request: OddsRequest) -> Iterator[TextPart]:
    """In the order that the model reads them."""
    names = [tool["function"]["name"] for tool in request.tools]
    endings = itertools.chain(ascii_lowercase[2:], map(str, itertools.count()))
    plain = next(name for ending in endings if (name := f"query_{ending}") not in names)
    for place, name in enumerate(names):
        function = request.tools[place]["function"]

        def changed(place: int = place, **changes: object) -> OddsRequest:
            tools = list(request.tools)
            tools[place] = {**tools[place], "function": tools[place]["function"] | changes}
            return replace(request, tools=tools)

        yield TextPart(name, "name", name, changed(name=plain), renamed=plain)
        sentences = sentences_of(function.get("description") or "")
        for number, sentence in enumerate(sentences):
            rest = "".join(sentences[:number] + sentences[number + 1 :]).strip()
            yield TextPart(name, "sentence", sentence.strip(), changed(description=rest))
        for number, _ in enumerate(_described(function.get("parameters") or {})):
            parameters = copy.deepcopy(function["parameters"])
            path, field = list(_described(parameters))[number]
            text = field.pop("description")
            yield TextPart(name, "field", text, changed(parameters=parameters), field=path)


def sentences_of(text: str) -> list[str]:
    """Each keeps the space after it, so that they join up to the text."""
    ends = [0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]
    return [text[start:end] for start, end in itertools.pairwise(ends) if text[start:end].strip()]


def _described(schema: dict[str, Any], path: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each field that has a description, with a path such as `stops.city`."""
    for name, field, _ in schemas.fields(schema):
        if field.get("description"):
            yield path + name, field
        yield from _described(field, f"{path}{name}.")
    for inner in schemas.alternatives(schema) or [schemas.as_schema(schema.get("items"))]:
        if inner:
            yield from _described(inner, path)


def log_odds(odds: Odds, choice: str) -> float:
    """0 is an even chance, 4.6 is 99% and 6.9 is 99.9%."""
    against = sum(chance for name, chance in odds.items() if name != choice)
    return math.log(max(odds[choice], SMALLEST_CHANCE) / max(against, SMALLEST_CHANCE))


def percent(chance: float) -> str:
    """Never rounded to a certainty that the model does not have."""
    return ">99.99%" if chance > 0.9999 else "<0.01%" if chance < 0.0001 else f"{chance:.2%}"


class Explanation:
    """The odds with all the text, and without each part, as far as they are known yet."""

    def __init__(self, request: OddsRequest) -> None:
        if not request.question or not request.tools:
            raise LabError("Type a question and switch on a tool first.")
        self.request = request
        self.parts = list(itertools.islice(text_parts(request), MAX_PARTS + 1))
        if len(self.parts) > MAX_PARTS:
            raise LabError(
                "These tools have over {limit} names, sentences and Field descriptions, which is "
                "too many to try. Switch some off.",
                limit=MAX_PARTS,
            )
        self.odds: Odds = {}
        self.without: dict[TextPart, Odds] = {}

    @property
    def is_complete(self) -> bool:
        return len(self.without) == len(self.parts)

    @property
    def choice(self) -> str:
        return likeliest(self.odds)

    def shift(self, part: TextPart) -> float:
        """How much the part adds to the log-odds of the choice."""
        return log_odds(self.odds, self.choice) - log_odds(self.without[part], self.choice)

    @property
    def strongest(self) -> TextPart:
        return max(self.without, key=self.shift)

    def conclusion(self) -> Phrase:
        assert self.is_complete
        deciding = [part for part in self.parts if likeliest(self.without[part]) != self.choice]
        if deciding:
            part = max(deciding, key=self.shift)
            return phrase("Without {part}, the model chooses differently.", part=part.label)
        if self.shift(self.strongest) < CLEAR_SHIFT:
            return phrase("No one part decides it, or even moves it much.")
        return phrase(
            "The choice rests most on {part}. Without that, its chance falls from {before} to "
            "{after}, and it is still the likeliest.",
            part=self.strongest.label,
            before=percent(self.odds[self.choice]),
            after=percent(self.without[self.strongest][self.choice]),
        )

    def measure(self, odds_of: Callable[[OddsRequest], Odds]) -> Iterator[TextPart]:
        """Tries the parts that are left, the last first: the text before one is still read."""
        self.odds = self.odds or odds_of(self.request)
        for part in reversed(self.parts):
            if part not in self.without:
                odds = odds_of(part.without)
                named = {part.renamed: part.tool} if part.renamed else {}
                self.without[part] = {named.get(name, name): odds[name] for name in odds}
                yield part

    def ask(self, stop: threading.Event) -> Iterator[TextPart]:
        """Asks the built-in model. A real question sets `stop`, and so goes first."""
        model = BuiltInModel(stop_requested=stop)

        def odds_of(one: OddsRequest) -> Odds:
            return model.odds(one.question, one.tools, one.system_prompt, keep=one is self.request)

        return self.measure(odds_of)

    def play(self) -> None:
        for _ in self.measure(_recorded):
            pass


def _recorded(request: OddsRequest) -> Odds:
    if odds := request.recorded():
        return odds
    raise NeedsModel(
        "There is no recording for this question and these tools, so this needs the built-in model."
    )


class LiveExplanation(Explanation):
    """One that is worked out in the background."""

    def __init__(self, request: OddsRequest) -> None:
        super().__init__(request)
        self._worker = Worker()
        self._is_stopped = False
        self.error: Phrase | None = None

    @property
    def is_going(self) -> bool:
        return not (self.is_complete or self._is_stopped or self.error)

    def go_on(self) -> None:
        """Returns at once. Call it again if a real question may have pushed it aside."""
        if self.is_going and not self._worker.is_running:
            self._worker.start(self._work)

    def stop(self) -> None:
        self._is_stopped = True
        self._worker.stop()

    def resume(self) -> None:
        self._is_stopped, self.error = False, None

    def _work(self, stop: threading.Event) -> None:
        try:
            for _ in self.ask(stop):
                pass
        except LabError as error:
            self.error = None if stop.is_set() else error.phrase
