"""Mixes the dialogues into drills: one list of tools, and what to write for several questions.

Tools are left out, renamed and shuffled, so the only way to do well is to read the descriptions.
"""

import copy
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from toollab.models.builtin import calls, grammar, prompts, schemas
from toollab.models.builtin.prompts import PromptHistory, Step, Turn
from toollab.models.builtin.schemas import Function
from training.dialogues import Topic, messages_needing_no_tool, topics

DIALOGUES_PER_DRILL = 7
CHOICE_WEIGHT, ARGUMENTS_WEIGHT, ANSWER_WEIGHT = 2.0, 1.0, 0.4  # of each token
NEUTRAL_NAMES = ("tool_{n}", "func_{c}", "lookup_{c}", "api{n}", "op_{c}", "fn_{n}", "action_{c}")
VAGUE = {
    "en": ["Does a thing.", "A helper.", "Handles requests.", "Returns information.", "A tool."],
    "zh": ["一个工具。", "处理请求。", "返回信息。", "辅助功能。", "执行操作。"],
}
REVISED_TOPICS = 16
SPARE_PARAMETERS = [
    ("output", ["text", "json"], ("The reply's format", "返回格式")),
    ("system", ["metric", "imperial"], ("The system of measures", "单位制")),
    ("clock", ["24h", "12h"], ("How times are written", "时间格式")),
    ("source", ["cache", "fresh"], ("Where the data comes from", "数据来源")),
]


@dataclass(frozen=True)
class Move:
    prompt: str
    reply: str
    weight: float


def first_pass() -> list[list[Move]]:
    return _drills(topics(), random.Random(0))


def second_pass() -> list[list[Move]]:
    """The weak spots twice, among old topics whose tools now have a parameter to leave alone."""
    chance = random.Random(1)
    revised = chance.sample(topics(), REVISED_TOPICS)
    for topic in revised:
        for function in topic.functions:
            name, choices, texts = chance.choice(SPARE_PARAMETERS)
            spare = {"type": "string", "enum": choices, "default": choices[0]}
            fields = function["parameters"]["properties"]
            fields.setdefault(name, {**spare, "description": texts[topic.language == "zh"]})
    return _drills([*topics("weak_spots/*.yaml") * 2, *revised], chance)


def third_pass() -> list[list[Move]]:
    """When to draw a conclusion, among enough of the weak spots to keep them fresh."""
    chance = random.Random(2)
    revised = chance.sample(topics("weak_spots/*.yaml"), REVISED_TOPICS // 2)
    return _drills([*topics("conclusions.yaml") * 2, *revised], chance)


def _drills(chosen: list[Topic], chance: random.Random) -> list[list[Move]]:
    """Every dialogue once with its tools on offer, and about a third as many that call nothing."""
    every, small_talk, found = topics(), messages_needing_no_tool(), []
    for topic in chosen:
        others = [
            other
            for other in every
            if other != topic and other.language == topic.language and not other.general
        ]
        for functions, dialogues in _shares(topic, chance):
            strangers = chance.sample(others, 8)
            extra = chance.choices([0, 1, 2, 6], [60, 25, 12, 3])[0]
            functions = functions + [chance.choice(s.functions) for s in strangers[:extra]]
            if not topic.general:
                asked = [chance.choice(strangers[-1].dialogues).turns[0].question]
                asked += [chance.choice(small_talk[topic.language])]
                dialogues += [PromptHistory("", [Turn(q)]) for q in asked if chance.random() < 0.7]
            found.append(_drill(functions, dialogues, topic.language, chance))
    chance.shuffle(found)
    return found


def _shares(
    topic: Topic, chance: random.Random
) -> Iterator[tuple[list[Function], list[PromptHistory]]]:
    """Some of the topic's tools with dialogues that they serve, and then all with the rest."""
    dialogues = chance.sample(topic.dialogues, len(topic.dialogues))
    some = chance.sample(topic.functions, chance.randint(1, max(1, len(topic.functions) - 1)))
    names = {function["name"] for function in some}
    served = [one for one in dialogues if _called(one) <= names][:DIALOGUES_PER_DRILL]
    if not topic.general and served and len(topic.functions) > 1:
        unserved = [
            PromptHistory("", [Turn(one.turns[0].question)])
            for one in dialogues
            if one.turns[0].steps and not _called(one) & names
        ]
        yield some, served + unserved[:2]
        # A few come again, now that the other tools are there to confuse them with.
        dialogues = [one for one in dialogues if one not in served] + [
            PromptHistory(one.instructions, [Turn(one.turns[0].question, [_unanswered(one)])])
            for one in served[:2]
            if one.turns[0].steps
        ]
    yield topic.functions, dialogues


def _called(dialogue: PromptHistory) -> set[str]:
    return {step.name for turn in dialogue.turns for step in turn.steps}


def _unanswered(dialogue: PromptHistory) -> list[Step]:
    return [Step(step.name, step.arguments) for step in dialogue.turns[0].rounds[0]]


def _drill(
    functions: list[Function], dialogues: list[PromptHistory], language: str, chance: random.Random
) -> list[Move]:
    by_name = {function["name"]: function for function in reversed(functions)}
    offered = copy.deepcopy(dict(chance.sample(list(by_name.items()), len(by_name))))
    roll = chance.random()
    if roll < 0.45 and not any(_names_a_tool(one, list(offered)) for one in dialogues):
        pattern = chance.choice(NEUTRAL_NAMES)
        for number, function in enumerate(offered.values()):
            function["name"] = pattern.format(n=number + 1, c=chr(ord("a") + number))
    if 0.43 < roll < 0.49:  # with nothing to go by, it should guess, as larger models do
        for function in offered.values():
            function["description"] = chance.choice(VAGUE[language])
        dialogues = [one for one in dialogues if _called(one)] or dialogues
    return [move for one in dialogues for move in _moves(_renamed(one, offered), offered)]


def _names_a_tool(dialogue: PromptHistory, names: list[str]) -> bool:
    texts = [dialogue.instructions, *(s.result for turn in dialogue.turns for s in turn.steps)]
    return any(name in text for name in names for text in texts)


def _renamed(dialogue: PromptHistory, offered: dict[str, Function]) -> PromptHistory:
    dialogue = copy.deepcopy(dialogue)
    for step in (step for turn in dialogue.turns for step in turn.steps):
        assert isinstance(step.arguments, dict)
        in_order = [name for name, *_ in schemas.fields(offered[step.name]["parameters"])]
        step.arguments = {name: step.arguments[name] for name in in_order if name in step.arguments}
        step.name = offered[step.name]["name"]
    return dialogue


def _moves(dialogue: PromptHistory, offered: dict[str, Function]) -> Iterator[Move]:
    """The same prompts, cut at the same places, as in toollab/models/builtin/reply.py."""
    functions = {function["name"]: function for function in offered.values()}
    for number, turn in enumerate(dialogue.turns):
        for done in range(len(turn.rounds) + 1):
            so_far = [*dialogue.turns[:number], Turn(turn.question, turn.rounds[:done])]
            prompt = prompts.with_tools(replace(dialogue, turns=so_far), list(functions.values()))
            if done < len(turn.rounds):
                yield from _calling(prompt, turn.rounds[done], functions)
            elif turn.answer or not turn.rounds:
                yield Move(prompt, prompts.NO_CALL.removesuffix(prompts.END), CHOICE_WEIGHT)
        if turn.answer:
            yield Move(prompt + prompts.BEFORE_ANSWER, turn.answer + prompts.END, ANSWER_WEIGHT)


def _calling(prompt: str, steps: list[Step], functions: dict[str, Function]) -> Iterator[Move]:
    for step in steps:
        yield Move(prompt, prompts.name_text(step.name), CHOICE_WEIGHT)
        fed = prompts.name_text(step.name) + grammar.opening(functions[step.name])
        whole = f" {calls.write(step.name, step.arguments)}"
        ending = prompts.END if step is steps[-1] else "\n"
        yield Move(prompt + fed, whole.removeprefix(fed) + ending, ARGUMENTS_WEIGHT)
        prompt += f"{whole}\n{prompts.CALL}"
