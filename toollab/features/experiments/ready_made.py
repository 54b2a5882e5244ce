"""The shipped question sets and experiments. They use the tools as shipped, not the student's."""

import functools
import importlib.resources
import tomllib
from dataclasses import dataclass

from toollab.features.experiments.questions import QuestionSet, Row
from toollab.features.experiments.variants import DOCSTRING, Experiment, SetUp, VariantChange
from toollab.models.choice import ModelChoice
from toollab.text.phrase import Phrase, phrase
from toollab.toolfile import samples, shipped
from toollab.toolfile.tools import ToolSource

_SETS = tomllib.loads(
    importlib.resources.files(__package__).joinpath("sets.toml").read_text("utf-8")
)
_PAIR = list(samples.PAIR)
_THREE = ["get_weather", "calculator", "get_exchange_rate"]
_TEN = [
    *("read_file", "get_weather", "unit_converter", "get_order_status", "calculator"),
    *("get_forecast", "send_email", "get_exchange_rate", "search_policies", "get_stock_price"),
]
_TWENTY = [
    *_TEN,
    *("add", "multiply", "run_python", "search_web", "search_wikipedia", "calculate_discount"),
    *("check_coupon", "list_files", "run_sql", "ask_human"),
]


@dataclass(frozen=True)
class Design:
    title: Phrase
    question: Phrase  # what it sets out to learn
    question_set: str
    variants: list[tuple[Phrase, VariantChange]]


@functools.cache
def question_sets(language: str) -> dict[str, QuestionSet]:
    return {
        name: QuestionSet(id=name, title=found["title"], rows=[Row(**r) for r in found["rows"]])
        for name, found in _SETS.get(language, _SETS["en"]).items()
    }


def designs(language: str) -> dict[str, Design]:
    vague = {name: {DOCSTRING: text} for name, text in samples.variant("vague", language).items()}
    terse = {name: {DOCSTRING: text} for name, text in samples.variant("terse", language).items()}
    orders = ["get_order_status"]
    no_format = {orders[0]: {"order_id": samples.in_language(samples.NO_FORMAT, language)}}
    return {
        "wording": Design(
            phrase("Vague against clear"),
            phrase("Two tools with meaningless names. How much do their docstrings matter?"),
            "shop",
            [
                (phrase("Vague"), VariantChange(tools=_PAIR, descriptions=vague)),
                (phrase("Clear"), VariantChange(tools=_PAIR)),
            ],
        ),
        "format": Design(
            phrase("A Field with and without a format"),
            phrase("People say “order 41”. Does an example in the Field get you the full id?"),
            "orders",
            [
                (phrase("No format"), VariantChange(tools=orders, descriptions=no_format)),
                (phrase("With an example"), VariantChange(tools=orders)),
            ],
        ),
        "count": Design(
            phrase("3, 10 and 20 tools"),
            phrase("The same three tools are needed. What do the others cost?"),
            "everyday",
            [
                (phrase("{count} tools", count=len(tools)), VariantChange(tools=tools))
                for tools in (_THREE, _TEN, _TWENTY)
            ],
        ),
        "order": Design(
            phrase("Tool order"),
            phrase("The same ten tools, listed backwards. Does a tool's place matter?"),
            "everyday",
            [
                (phrase("As listed"), VariantChange(tools=_TEN)),
                (phrase("Reversed"), VariantChange(tools=_TEN[::-1])),
            ],
        ),
        "temperature": Design(
            phrase("Temperature 0 against 1"),
            phrase("At 1, the model draws its choice by lot from its odds. What does that cost?"),
            "shop",
            [
                (
                    phrase("Temperature {value}", value=value),
                    VariantChange(tools=_PAIR, temperature=value),
                )
                for value in (0, 1)
            ],
        ),
        "confusing": Design(
            phrase("With and without one confusing tool"),
            phrase("The description of check_stock overlaps with both others. What does it take?"),
            "shop",
            [
                (phrase("Without check_stock"), VariantChange(tools=_PAIR, descriptions=terse)),
                (
                    phrase("With check_stock"),
                    VariantChange(tools=[*_PAIR, "check_stock"], descriptions=terse),
                ),
            ],
        ),
    }


@functools.lru_cache(maxsize=32)
def _planned(name: str, language: str, model: ModelChoice) -> Experiment:
    design = designs(language)[name]
    available = {
        tool: ToolSource(
            text=samples.translate(shipped.source_of(tool), language), variables=[tool]
        )
        for _, change in design.variants
        for tool in change.tools or []
    }
    start = SetUp(available=available, tools=[], model=model)
    return Experiment(
        title=design.title,
        cases=question_sets(language)[design.question_set].cases(),
        variants=[start.variant(label, change) for label, change in design.variants],
        model_labelled=True,
    )


def experiment(name: str, language: str, model: ModelChoice) -> Experiment:
    """A ready-made experiment. It is a new one each time, with an id of its own."""
    planned = dict(_planned(name, language, model))
    return Experiment(**{k: v for k, v in planned.items() if k not in ("id", "started")})
