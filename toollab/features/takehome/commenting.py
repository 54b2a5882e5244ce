"""Turns a tool file into a module that is safe to import. The text is parsed, never run.

The file stays whole, but for what ToolLab skips and no tool needs, which is commented out.
"""

import ast
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from toollab.features.takehome.bundle import outside_modules
from toollab.features.takehome.statements import FilePart, parts_of
from toollab.sandbox.python.faults import Fault
from toollab.text.keys import BLANK, blanked
from toollab.toolfile import known
from toollab.toolfile.names import Function, names_in
from toollab.toolfile.source import Source

CODING = re.compile(r"\A((?:#.*\n)?)#.*coding[:=].*\n")  # the export is UTF-8, whatever this says
REASONS = {
    "error": "it raised {fault.kind} in ToolLab",
    "absent": "no tool needs it, and ToolLab could not run it",
    "effect": "it changes something outside the file",
    "try-out": "it only tries a tool out",
}


@dataclass(frozen=True)
class Commented:
    text: str
    running: list[ast.stmt]  # what the tools or the import run
    lost_lines: list[int]  # commented out, though a tool may need them


def commented(source: Source, keys: Iterable[str], skipped: Mapping[int, Fault]) -> Commented:
    """The file as it is exported, given the tools that are on and what loading it skipped."""
    keys, parts = list(keys), list(parts_of(source, skipped))
    reasons = {part: reason for part in parts if (reason := _never_on_import(part, source))}
    _add_dependents(parts, reasons, {})
    inline = [node for key in keys if (node := _inline_tool(source, key))]
    needed, names = _needed(source, keys, [part for part in parts if part not in reasons])
    lost = [
        part.node.lineno
        for part in reasons
        if part.statement is not source.main_block
        and (part.names.binds & names or (part.awaits and not part.fault))
    ]
    imports = {part: _kept_import(part, names) for part in parts if part not in reasons}
    for part in parts:
        if part.fault and not (part in reasons or part in needed or imports[part]):
            reasons[part] = REASONS[part.fault.why].format(fault=part.fault)
    _add_dependents(parts, reasons, imports)
    reasons |= dict.fromkeys(
        _unused_keys([p for p in parts if p not in reasons]), "keys belong in .env"
    )

    changes = {}
    for part in parts:
        if any(outer in reasons for outer in part.outer):
            continue
        if part in reasons:
            changes[part.span] = _as_comment(part, reasons[part], source, inline)
        elif kept := imports[part]:
            changes[part.span] = _as_import(part, kept)
    live = [part for part in parts if reasons.keys().isdisjoint([part, *part.outer])]
    running = [p.node for p in live if p in needed or not isinstance(p.node, Function)]
    return Commented(_rewritten(source, changes), running, sorted(lost))


def _never_on_import(part: FilePart, source: Source) -> str | None:
    if part.statement is source.main_block:
        return "main.py runs the tools here"
    if part.fault and part.fault.why == "try-out":
        return REASONS["try-out"]
    if part.awaits:
        return "a module cannot use await outside a function"
    if part.may_converse and (part.fault or part.is_conditional):
        return "it waits for input, or calls a model"
    return None


def _add_dependents(
    parts: list[FilePart], reasons: dict[FilePart, str], imports: Mapping[FilePart, ast.stmt | None]
) -> None:
    """Gives a reason to each statement that reads a name which is no longer set."""
    gone: set[str] = set()
    bound: set[str] = set()
    for part in parts:
        if outer := next((each for each in part.outer if each in reasons), None):
            reasons.setdefault(part, reasons[outer])
        elif missing := part.reads_now & (gone - bound):
            reasons.setdefault(part, f"it needs {min(missing)}, which is commented out")
        gone |= part.names.binds
        if part not in reasons:
            node = imports.get(part)
            bound |= names_in(ast.unparse(node)).binds if node else part.names.binds


def _inline_tool(source: Source, key: str) -> ast.expr | None:
    """A tool that is written inside a list, and so can be taken out of it."""
    found = source.tools.get(key)
    if found and not found.scopes and found.statement is not source.main_block:
        items = (item for each in source.tool_lists for item in each.elts)
        return next((item for item in items if item is found.node), None)
    return None


def _needed(
    source: Source, keys: list[str], parts: list[FilePart]
) -> tuple[set[FilePart], set[str]]:
    """The statements that these tools depend on, and the names that those use."""
    needed: set[FilePart] = set()
    names = {"annotations"}  # from __future__
    for key in (key.partition("#")[0] for key in keys):
        if node := _inline_tool(source, key):
            names |= names_in(ast.unparse(node)).uses
            continue
        names.add(key.partition("[")[0])
        if found := source.tools.get(key):
            needed |= {part for part in parts if part.holds(found.holder)}
    variables = {
        name
        for part in parts
        if isinstance(part.node, ast.Assign | ast.AnnAssign)
        for name in part.names.binds
    }
    set_up = [p for p in parts if isinstance(p.node, ast.Expr | ast.For) and not p.fault]
    while True:
        names = names.union(*(part.names.uses for part in needed))
        more = {part for part in parts if part.writes & names}
        more |= {part for part in set_up if part.names.uses & names & variables}  # fill(DB)
        more |= {outer for part in needed for outer in part.outer}
        if more <= needed:
            return needed, names
        needed |= more


def _kept_import(part: FilePart, names: set[str]) -> ast.Import | ast.ImportFrom | None:
    """What is kept of an import. `import json, absent` must neither lose json nor fail."""
    if not isinstance(node := part.node, ast.Import | ast.ImportFrom):
        return None
    prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
    kept = [
        alias
        for alias in node.names
        if not part.fault
        or (alias.asname or alias.name.partition(".")[0]) in names
        or (len(node.names) > 1 and _is_everywhere(prefix + alias.name))
    ]
    if len(kept) == len(node.names):
        return node
    return type(node)(**{**dict(ast.iter_fields(node)), "names": kept}) if kept else None


def _is_everywhere(dotted: str) -> bool:
    """Whether both ToolLab and the project are sure to have it."""
    return bool(known.locate(dotted)) or not outside_modules([dotted])


def _unused_keys(parts: list[FilePart]) -> Iterator[FilePart]:
    for part in parts:
        match part.node:
            case ast.Assign(targets=[target], value=ast.Constant()) if BLANK in blanked(part.text):
                name = re.findall(r"\w+", ast.unparse(target))[-1]
                others = (each.text for each in parts if each is not part and not each.is_block)
                if not any(re.search(rf"\b{name}\b", text) for text in others):
                    yield part


def _as_import(part: FilePart, node: ast.Import | ast.ImportFrom) -> str:
    if lines := _todays_import(node):
        return ("; " if node is not part.node or part.node.col_offset else "\n").join(lines)
    return part.text if node is part.node else ast.unparse(node)


def _todays_import(node: ast.Import | ast.ImportFrom) -> list[str]:
    """Today's lines for an old import, which ToolLab reads but LangChain no longer does."""
    if isinstance(node, ast.Import):
        return []
    names = [name for name, _ in known.imports_in(node)]
    moved = "pydantic" if (node.module or "").endswith(".pydantic_v1") else None
    homes = [known.moved_to(dotted) or moved for _, dotted in known.imports_in(node)]
    if not any(homes):
        return []
    aliases = list(map(ast.alias, names)) if node.names[0].name == "*" else node.names
    by_module: dict[str | None, list[ast.alias]] = {}
    for alias, home in zip(aliases, homes, strict=True):
        by_module.setdefault(home or node.module, []).append(alias)
    return [ast.unparse(ast.ImportFrom(module, names, 0)) for module, names in by_module.items()]


def _as_comment(part: FilePart, reason: str, source: Source, inline: list[ast.expr]) -> str:
    rescued = [
        f"listed_tool_{number} = {source.segment(node)}"
        for number, node in enumerate(inline, start=1)
        if part.span[0] <= source.span(node)[0] < part.span[1]
    ]
    if (indent := part.indent) is None:  # a comment would take the rest of the line with it
        return "; ".join(rescued) or "pass"
    lines = [line.removeprefix(indent) for line in re.split(r"\r\n?|\n", part.text)]
    comments = [f"# Not run: {reason}.", *(f"# {line}".rstrip() for line in lines)]
    return f"\n{indent}".join([*comments, *(rescued or (["pass"] if part.outer else []))])


def _rewritten(source: Source, changes: dict[tuple[int, int], str]) -> str:
    data = source.data
    for (start, end), new in sorted(changes.items(), reverse=True):
        data = data[:start] + new.encode() + data[end:]
    return CODING.sub(r"\1", re.sub(r"\r\n?", "\n", data.decode())).rstrip("\n") + "\n"
