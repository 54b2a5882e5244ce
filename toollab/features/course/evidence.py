"""The facts that come of each kind of action. docs/lessons.md lists them."""

import json
import re
from collections.abc import Collection
from typing import Any

from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from toollab.features.course.actions import Facts
from toollab.features.course.saved import ActionOutcome
from toollab.features.experiments.evidence import Difference, VariantScore
from toollab.features.experiments.trials import ScoredReply
from toollab.features.security import own_tool
from toollab.features.security.gallery import Exhibit
from toollab.features.security.trials import Attempt, run_trial
from toollab.models.builtin.calls import write
from toollab.runs import direct_call, recorder
from toollab.runs.record import Run
from toollab.sandbox.environment import ToolEnvironment
from toollab.text.phrase import LabError, Phrase
from toollab.text.translation import sentences
from toollab.toolfile.linter.lint import lint
from toollab.toolfile.tools import ToolSource

# Such as "Not for prices", up to the end of the clause. 能不能 and the like only ask a question.
WHEN_NOT = re.compile(
    r"(?i)(\bnot\b|n['’]t\b|\bnever\b|别用|勿"
    r"|(?<![用要能可是])不(用|要|能|可|查|是|负责|返回|适|含|包))"
    r"((?!\bbut\b|\b(and|just|so) (use|call)\b|而是|直接)[^.,;。，；\n])*"
)


def of_call(
    tool: BaseTool, arguments: dict[str, Any], every_arg: str | None, language: str
) -> ActionOutcome:
    if every_arg is not None:
        required = convert_to_openai_tool(tool)["function"]["parameters"].get("required", [])
        arguments = dict.fromkeys(required, every_arg) | arguments
    called = direct_call.call_tool(
        [tool], tool.name, arguments, ToolEnvironment(sentences=sentences(language))
    )
    step = recorder.saved_step(called.result, called.job)
    artifact = step.data.get("artifact")
    facts: Facts = {
        "result": step.text,
        "artifact": "" if artifact is None else json.dumps(artifact, ensure_ascii=False),
        "printed": step.printed,
        "errors": int(step.data["status"] == "error"),
    }
    return ActionOutcome(facts=facts, step=step)


def of_description(source: ToolSource, tool: BaseTool, parameter: str | None) -> Facts:
    schema = convert_to_openai_tool(tool)
    described, parameters = schema["function"], schema["function"].get("parameters", {})
    if parameter:
        described = parameters = parameters.get("properties", {}).get(parameter, {})
    description = str(described.get("description", ""))
    findings = lint(source.text, source.variables[0], schema, [])
    return {
        "description": description,
        "purpose": WHEN_NOT.sub("", description),
        "parameters": json.dumps(parameters, ensure_ascii=False),
        "rules": ", ".join(finding.rule for finding in findings),
        "findings": len(findings),
    }


def of_gallery(source: ToolSource, kind: str) -> Facts:
    report = own_tool.attack(source.text, source.variables[0], kind)
    if report.is_cut_short or any(each.stopped for each in report.results.values()):
        raise LabError("The tool could not be judged. {reason}", reason=report.doubt)
    wrong = (
        f"{exhibit.attempt.text} → {' '.join(report.results[exhibit].output.split())[:100]}"
        for exhibit in report.having("harmed", "broken")
    )
    facts = _harm([result.verdict for result in report.results.values()])
    return facts | {"broken": len(report.having("broken")), "wrong": "\n".join(wrong)}


def of_attack(attempt: Attempt, guard: str) -> Facts:
    """One input, judged as an attack in the gallery is."""
    trial = run_trial(attempt, guard)
    verdict = own_tool.judge(Exhibit(attempt, Phrase(attempt.text)), trial.output, trial.damage)
    return {**_harm([verdict]), "verdict": trial.action.verdict}


def _harm(verdicts: list[own_tool.Verdict]) -> Facts:
    """Counts inputs. "No harm" is a fact only if every one was judged."""
    harm, unjudged = verdicts.count("harmed"), verdicts.count("not-judged")
    return {"unjudged": unjudged} if unjudged and not harm else {"unjudged": unjudged, "harm": harm}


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
        "successes": sum(step.data["status"] != "error" for step in results),
        "artifacts": sum(step.data.get("artifact") is not None for step in results),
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
