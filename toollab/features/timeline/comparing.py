"""What two runs show about the model's choices. Often that is nothing."""

from collections import Counter
from collections.abc import Sequence

from toollab.runs.record import Run, SavedStep
from toollab.text.phrase import Phrase, phrase


def verdict(before: Run, after: Run) -> list[Phrase]:
    if before.id == after.id:
        return [phrase("This is the same run on both sides. Choose another.")]
    sides = [(phrase("The first run"), before), (phrase("The second run"), after)]
    reasons = [reason for name, run in sides if (reason := _why_unknown(name, run))]
    is_damaged = before.is_damaged or after.is_damaged
    is_one_bare = bool(before.tools) != bool(after.tools) and not is_damaged
    about_tools = [phrase("Only one of the runs had tools.")] if is_one_bare else []
    if reasons:
        unknown = phrase("So whether the model chooses differently is not known.")
        return [*about_tools, *reasons, unknown]
    if is_one_bare:
        if (after if before.tools else before).earlier:  # which may hold a tool's result
            return about_tools
        return [
            phrase("Only one of the runs had tools. In the other, the model had only its memory.")
        ]
    then, now = before.replies, after.replies
    if kept := max(_count_kept(before), _count_kept(after)):
        is_same_start = _calls(then[:kept]) == _calls(now[:kept])
        if not (is_same_start and then[kept:] and now[kept:]):
            return [phrase("A fork's kept replies were not chosen again, so they show nothing.")]
        scope = phrase("The fork kept the earlier replies. From there on:")
        return [scope, *_contrast(then[kept:], now[kept:])]
    if "scored" in (before.status, after.status):
        scope = phrase("An experiment stops at the first reply, so only that is compared.")
        return [scope, *_contrast(then[:1], now[:1])]
    return _contrast(then, now)


def change_of_choice(before: Run, after: Run) -> Phrase | None:
    """Only if a model chose freely both times, and chose other tools."""
    for run in (before, after):
        is_whole = run.status == "answered" and not _count_kept(run)
        if not (is_whole and run.tools) or _why_unknown(phrase("Run"), run):
            return None
    if sorted(before.called) == sorted(after.called):
        return None
    return phrase(
        "Last time the model chose {then}. This time: {now}.",
        then=listed(before.called),
        now=listed(after.called),
    )


def listed(called: Sequence[str]) -> str | Phrase:
    names = (name if count == 1 else f"{name} ×{count}" for name, count in Counter(called).items())
    return ", ".join(names) or phrase("no tool")


def _why_unknown(name: Phrase, run: Run) -> Phrase | None:
    authors = {reply.source for reply in run.replies}
    if run.is_damaged:
        return phrase("{run} is damaged.", run=name)
    if run.status == "running":
        return phrase("{run} is still going.", run=name)
    if run.status == "error":
        return phrase("{run} failed.", run=name)
    if run.status == "stopped":
        return phrase("{run} was stopped.", run=name)
    if "student" in authors:
        return phrase("{run} has a reply that you wrote.", run=name)
    if "scripted" in authors:
        return phrase("{run} followed a script.", run=name)
    endings = [reply.data["response_metadata"].get("finish_reason") for reply in run.replies]
    if run.status == "step_limit" or "length" in endings:
        return phrase("{run} was cut short by a limit.", run=name)
    return None


def _contrast(then: list[SavedStep], now: list[SavedStep]) -> list[Phrase]:
    old, new = _calls(then), _calls(now)
    old_names, new_names = ([name for name, _ in calls] for calls in (old, new))
    if sorted(old_names) != sorted(new_names):
        return [
            phrase(
                "The model chose differently: {then} before, {now} after.",
                then=listed(old_names),
                now=listed(new_names),
            )
        ]
    if any(old.count(call) != new.count(call) for call in old):
        return [phrase("The model chose the same tools, with different arguments.")]
    if old != new:
        return [phrase("The model made the same calls, in another order.")]
    same = (
        phrase("The model made the same choice both times.")
        if old
        else phrase("The model called no tool either time.")
    )
    answers = {reply.text for reply in then[-1:] + now[-1:] if reply.text and not reply.calls}
    return [same, phrase("Its answers differ.")] if len(answers) > 1 else [same]


def _calls(replies: list[SavedStep]) -> list[tuple[str, object]]:
    return [(str(call["name"]), call["args"]) for reply in replies for call in reply.calls]


def _count_kept(run: Run) -> int:
    return sum(bool(reply.data["response_metadata"].get("kept")) for reply in run.replies)
