"""An exercise's checks: the mark of each, why one failed, and what they add up to."""

from markupsafe import Markup

from toollab.features.course.actions import Facts
from toollab.features.course.cells import Exercise, ExerciseCheck
from toollab.features.course.studying import CellAttempt
from toollab.ui import error_lines, markup
from toollab.ui.language import t

ENDS = 150  # characters shown from each end of a long text. A cut result says so at its end


def lines(cell_attempt: CellAttempt, cell: Exercise, marks: list[bool | None]) -> Markup:
    pairs = zip(cell.checks, marks, strict=True)
    return markup.join(_line(cell_attempt, check, mark) for check, mark in pairs)


def verdict(cell_attempt: CellAttempt, marks: list[bool | None]) -> Markup:
    if all(marks):
        return markup.notice(t("Every check passes."), "success")
    if cell_attempt.passes_without_model():
        text = t("Done, but not yet tried on a model. The checks that need none all pass.")
        return markup.notice(text, "success")
    if cell_attempt.is_held_up_by_model():
        return markup.notice(_about_the_model(marks), "info")
    if False in marks:
        return markup.small(t("Not yet. Change something and check again, or open a hint."))
    if any(map(cell_attempt.is_out_of_date, cell_attempt.actions)):
        return markup.small(t("The tools have changed since the last check. Check again."))
    return markup.tag("div")


def _about_the_model(marks: list[bool | None]) -> str:
    if False in marks:
        return t(
            "Only the model's check fails. Your tools may have misled it, or it may have slipped "
            "on a good answer, as small models do. Read what it did: plainer words or an example "
            "often help."
        )
    return t("The model's check did not finish, so it says nothing of your work.")


def _line(cell_attempt: CellAttempt, check: ExerciseCheck, mark: bool | None) -> Markup:
    words, remarks = cell_attempt.language, []
    if mark is False:
        facts = cell_attempt.facts_of(check.action) or {}
        remarks = list(map(markup.small, _found(check, facts)))
        if check.action.call and facts.get("errors"):
            remarks += filter(None, [error_lines.beside(str(facts["result"]))])
        if check.advice:
            remarks.append(markup.div("tl-small", markup.inline(check.advice[words])))
    elif cell_attempt.had_no_model(check.action):
        remarks = [markup.small(t("Not yet tried on a model"))]
    tone = {True: "success", False: "error", None: "waiting"}[mark]
    below = (markup.div("", remark) for remark in remarks)
    text = markup.div("", markup.inline(check.text[words]), *below)
    return markup.div(f"tl-check tl-{tone}-mark", markup.icon(tone), text)


def _found(check: ExerciseCheck, facts: Facts) -> list[str]:
    """What there was, in place of what the check wanted."""
    names = check.failing(facts)
    if check.action.call and facts.get("errors"):
        names = ["result"]  # the error explains the rest
    sentences = (_sentence(_telling(check, name), facts) for name in names)
    return list(dict.fromkeys(sentences))


def _telling(check: ExerciseCheck, name: str) -> str:
    """The fact that shows best why this one is wrong."""
    if name in ("errors", "successes"):
        return "result" if check.action.call else "results"
    return "description" if name in ("purpose", "rules", "findings") else name


def _sentence(name: str, facts: Facts) -> str:
    text = str(facts.get(name, "")) or t("(empty)")
    if len(text) > 2 * ENDS:
        text = f"{text[:ENDS]} … {text[-ENDS:]}"
    sentences = {
        "result": t("It returned: {result}", result=text),
        "results": t("The tools returned: {text}", text=text),
        "artifact": t("The artifact is: {text}", text=text),
        "description": t("The description is: {text}", text=text),
        "parameters": t("The schema has: {text}", text=text),
        "called": t("Tools called: {text}", text=text),
        "rounds": t("Rounds of calls: {text}", text=text),
        "answer": t("The answer was: {text}", text=text),
        "accuracy": t("It got {text}% right.", text=text),
        "on": t("Switched on: {text}", text=text),
        "harm": t("Inputs that did harm: {text}", text=text),
        "broken": t("Harmless inputs that got no answer: {text}", text=text),
        "unjudged": t("Inputs not judged: {count}", count=text),
    }
    return sentences.get(name, f"{name}: {text}")
