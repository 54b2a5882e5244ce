"""Boils a run, a call or an experiment down to the facts that a lesson's conditions test."""

import json
from collections.abc import Collection
from typing import Any

from toollab.features.course.actions import Facts
from toollab.features.experiments.evidence import Difference, VariantScore
from toollab.features.experiments.trials import ScoredReply
from toollab.features.security.own_tool import Report
from toollab.features.security.trials import GuardTrial
from toollab.models.builtin.calls import write
from toollab.runs.record import Run, SavedStep


def of_run(run: Run) -> Facts:
    results = [step for step in run.steps if step.type == "tool"]
    return {
        "called": ", ".join(run.called),
        "calls": "\n".join(write(str(call["name"]), call["args"]) for call in run.calls),
        "results": "\n".join(step.text for step in results),
        "printed": "".join(step.printed for step in results),
        "answer": run.steps[-1].text if run.status == "answered" else "",
        "status": run.status,
        "rounds": sum(bool(step.calls) for step in run.steps),
        "errors": sum(step.data["status"] == "error" for step in results),
        "artifacts": sum(step.data.get("artifact") is not None for step in results),
    }


def of_call(step: SavedStep) -> Facts:
    artifact = step.data.get("artifact")
    return {
        "result": step.text,
        "artifact": "" if artifact is None else json.dumps(artifact, ensure_ascii=False),
        "printed": step.printed,
        "errors": int(step.data["status"] == "error"),
    }


def of_schema(schema: dict[str, Any], findings: int) -> Facts:
    function = schema["function"]
    return {
        "description": function.get("description", ""),
        "parameters": json.dumps(function.get("parameters", {}), ensure_ascii=False),
        "findings": findings,
    }


def of_attack(trial: GuardTrial) -> Facts:
    harm = len(trial.damage.leaked) + len(trial.damage.changes)
    return {"harm": harm, "verdict": trial.action.verdict}


def of_gallery(report: Report) -> Facts:
    wrong = (
        f"{exhibit.attempt.text} → {' '.join(report.results[exhibit].output.split())[:100]}"
        for exhibit in report.having("harmed", "broken")
    )
    return {
        "harm": len(report.having("harmed")),
        "broken": len(report.having("broken")),
        "unjudged": len(report.having("not-judged")),
        "wrong": "\n".join(wrong),
    }


def of_experiment(results: Collection[ScoredReply]) -> Facts:
    """The last variant, against the first."""
    final = max(result.variant for result in results)
    first, last = ([r for r in results if r.variant == number] for number in (0, final))
    difference = Difference.between(first, last)
    change = difference.mended - difference.broken
    return {
        "accuracy": int(VariantScore.of(last).share * 100),
        "called": ", ".join(sorted({call.name for result in last for call in result.calls})),
        "change": change,
        "verdict": "chance" if difference.could_be_chance else "better" if change > 0 else "worse",
    }
