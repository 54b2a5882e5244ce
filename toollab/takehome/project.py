"""The project's files, as text by path, and as a zip."""

import io
import json
import re
import string
import sys
import textwrap
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toollab import samples
from toollab.takehome import carried, imports, student_tools
from toollab.takehome.plan import Plan
from toollab.takehome.trimming import trimmed
from toollab.translation import into

HERE = Path(__file__).parent
FOLDER = "my-tools"
SCRIPTS = ("main.py", "agent.py", "model.py", "settings.py", "test_questions.py")


def files_of(plan: Plan) -> dict[str, bytes]:
    templates = {name: _read(f"template/{name}") for name in SCRIPTS}
    services = frozenset(name for m in plan.modules for name in carried.services_in(m.text))
    code = {name: _standing_alone(text) for name, text in templates.items()}
    code["settings.py"] = _settings(code["settings.py"], plan)
    code |= student_tools.package(plan.modules) | carried.kit(services, tuple(templates.values()))
    modules = imports.outside_modules(text for path, text in code.items() if path.endswith(".py"))
    has_live = f"{imports.KIT}/services/live.py" in code
    files = {
        "README.md": _readme(plan),
        "requirements.txt": imports.requirements(modules),
        ".env.example": _read("text/env.txt") + (_read("text/env-live.txt") if has_live else ""),
        ".gitignore": _read("text/gitignore.txt"),
        "walkthrough.ipynb": _json(_walkthrough(code, plan.language)),
        "questions.json": _json(list(_cases(plan))),
        **code,
    }
    return {path: text.encode(errors="backslashreplace") for path, text in files.items()}


def zipped(plan: Plan) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files_of(plan).items():
            archive.writestr(f"{FOLDER}/{path}", content)
    return data.getvalue()


def _standing_alone(template: str) -> str:
    return carried.renamed(template).replace("\n\nfrom .", "\nfrom .").replace("from .", "from ")


def _settings(template: str, plan: Plan) -> str:
    asked = (q.text for group in plan.groups for q in group.questions if q.expected)
    values = {
        "SYSTEM_PROMPT": plan.settings.system_prompt,
        "TEMPERATURE": plan.settings.temperature,
        "MAX_ROUNDS": plan.settings.max_rounds,
        "QUESTION": next(asked, samples.questions(plan.language)[0]),
    }
    # repr keeps the student's text text, whatever quotes it holds.
    assignment = rf"(?m)^({'|'.join(values)}) = \S+"
    return re.sub(assignment, lambda found: f"{found[1]} = {values[found[1]]!r}", template)


def _cases(plan: Plan) -> Iterator[dict[str, object]]:
    for group in plan.groups:
        for question in group.questions:
            case = {"from": into(plan.language, group.title), "question": question.text}
            if question.skipped:
                yield {**case, "skip": into(plan.language, question.skipped)}
            else:
                yield {**case, "expected": [call.model_dump() for call in question.expected]}


def _readme(plan: Plan) -> str:
    lines = "\n".join(into(plan.language, line) for line in [*plan.contents(), *plan.warnings()])
    return string.Template(_read(f"text/README.{plan.language}.md")).substitute(
        python="{}.{}".format(*sys.version_info),
        contents=textwrap.indent(lines, "    "),  # as a code block, a title cannot be Markdown
    )


def _walkthrough(code: dict[str, str], language: str) -> dict[str, Any]:
    cells: list[dict[str, Any]] = []
    for number, step in enumerate(tomllib.loads(_read("text/walkthrough.toml"))["step"], start=1):
        source = step["code"]
        if copies := step.get("copies"):
            source = f"{trimmed(code[copies['file']], [copies['function']])}\n\n{source}"
        unrun: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
        cells += [
            {"id": f"text-{number}", "cell_type": "markdown", "source": step[language]},
            {"id": f"code-{number}", **unrun, "source": source},
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": kernel},
        "cells": [{**cell, "metadata": {}} for cell in cells],
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


def _read(path: str) -> str:
    return (HERE / path).read_text("utf-8")
