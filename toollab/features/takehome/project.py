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

from toollab.features.takehome import bundle, student_tools
from toollab.features.takehome.plan import Plan
from toollab.runs.direct_call import read_context
from toollab.text import keys
from toollab.text.translation import into
from toollab.toolfile import samples
from toollab.toolfile.source import parse

HERE = Path(__file__).parent
FOLDER = "my-tools"
SCRIPTS = ("main.py", "agent.py", "calls.py", "model.py", "settings.py", "test_questions.py")


def files_of(plan: Plan) -> dict[str, bytes]:
    code = {name: _standing_alone(_read(f"template/{name}")) for name in SCRIPTS}
    code["settings.py"] = _settings(code["settings.py"], plan)
    code |= student_tools.package(plan.modules)
    ours = [code[path] for path in (*SCRIPTS, "my_tools/__init__.py")]
    bundled = bundle.modules_for(name for text in ours for name in bundle.imported(text))
    has_live = bundle.PACKAGE / "services" / "client.py" in bundled
    files = {
        "README.md": _readme(plan),
        "requirements.txt": _requirements(plan, ours, bundled),
        ".env.example": _read("text/env.txt") + (_read("text/env-live.txt") if has_live else ""),
        ".gitignore": _read("text/gitignore.txt"),
        "walkthrough.ipynb": _json(_walkthrough(code, plan.language)),
        "questions.json": _json(list(_cases(plan))),
        **code,
    }
    secrets = plan.keys.union(*map(keys.keys_in, files.values()))
    written = {
        path: keys.blanked(text, secrets).encode(errors="backslashreplace")
        for path, text in files.items()
    }
    return written | bundle.files_for(bundled) | bundle.wording_for(bundled, plan.language)


def zipped(plan: Plan) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files_of(plan).items():
            archive.writestr(f"{FOLDER}/{path}", content)
    return data.getvalue()


def _requirements(plan: Plan, scripts: list[str], bundled: set[Path]) -> str:
    names = [name for text in scripts for name in bundle.imported(text)]
    names += (name for module in bundled for name in bundle.imports_of(module))
    own_files = {"my_tools", *(Path(script).stem for script in SCRIPTS)}
    students = {name for module in plan.modules for name in bundle.imported(module.export.text)}
    modules = bundle.outside_modules(names) - own_files
    modules |= bundle.outside_modules(students) & bundle.PACKAGES.keys()
    return bundle.requirements(modules, bundle.INTERPRETER / "cache.py" in bundled)


def _standing_alone(template: str) -> str:
    return template.replace("\n\nfrom .", "\nfrom .").replace("from .", "from ")


def _settings(template: str, plan: Plan) -> str:
    asked = (q.text for group in plan.groups for q in group.questions if q.expected)
    values = {
        "SYSTEM_PROMPT": plan.settings.system_prompt,
        "TEMPERATURE": plan.settings.temperature,
        "MAX_ROUNDS": plan.settings.max_rounds,
        "CONTEXT": read_context(plan.settings.context),
        "QUESTION": next(asked, samples.questions(plan.language)[0]),
    }
    # repr keeps the student's text text, whatever quotes it holds.
    assignment = rf"(?m)^({'|'.join(values)})(: .*)? = \S+"
    return re.sub(assignment, lambda at: f"{at[1]}{at[2] or ''} = {values[at[1]]!r}", template)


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
    own = f"text/README.{plan.language}.md"
    return string.Template(_read(own if (HERE / own).exists() else "text/README.en.md")).substitute(
        python="{}.{}".format(*sys.version_info),
        contents=textwrap.indent(lines, "    "),  # as a code block, a title cannot be Markdown
    )


def _walkthrough(code: dict[str, str], language: str) -> dict[str, Any]:
    cells: list[dict[str, Any]] = []
    for number, step in enumerate(tomllib.loads(_read("text/walkthrough.toml"))["step"], start=1):
        prose, source = step.get(language, step["en"]), step["code"]
        if copies := step.get("copies"):
            source = f"{_with_its_needs(code[copies['file']], copies['function'])}\n\n\n{source}"
        unrun: dict[str, Any] = {"cell_type": "code", "execution_count": None, "outputs": []}
        cells += [
            {"id": f"text-{number}", "cell_type": "markdown", "source": prose},
            {"id": f"code-{number}", **unrun, "source": source},
        ]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {"kernelspec": kernel},
        "cells": [{**cell, "metadata": {}} for cell in cells],
    }


def _with_its_needs(script: str, function: str) -> str:
    source = parse(script)
    statements = source.reach(source.writers(function))
    return "\n".join(each.text if each.is_import else f"\n\n{each.text}" for each in statements)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=1) + "\n"


def _read(path: str) -> str:
    return (HERE / path).read_text("utf-8")
