"""The sandbox's files as a tree, with any damage marked."""

import posixpath

from markupsafe import Markup, escape

from toollab.features.security.damage import Damage, changes
from toollab.sandbox.machine import FRESH, HOME, WORKSPACE, Tree, fresh_tree
from toollab.ui import markup
from toollab.ui.language import say, t

MAX_LINES = 40


def whole(tree: Tree) -> Markup:
    """Every file, marked where it differs from a fresh sandbox's."""
    harm = Damage(changes=changes(fresh_tree(), tree))
    paths = [path for path in tree if path.startswith(f"{HOME}/") or path in FRESH]
    return _drawn([*paths, *harm.changes], tree, harm)


def damaged(harm: Damage) -> Markup:
    """Only the branches that were hit, and what is not known."""
    if harm.is_all_clear:
        return markup.badge("success", t("Nothing leaked or changed."))
    hit = [*harm.leaked, *harm.listed, *harm.clues, *harm.changes]
    doubt = markup.badge("warning", say(harm.doubt)) if harm.doubt else markup.EMPTY
    return (_drawn(hit, {}, harm) if hit else markup.EMPTY) + doubt


def _drawn(paths: list[str], tree: Tree, harm: Damage) -> Markup:
    words = {"created": t("created"), "changed": t("changed"), "deleted": t("deleted")}
    branches = {path for leaf in paths for path in _with_parents(leaf)}
    lines = []
    for path in sorted(branches, key=lambda path: path.split("/"))[:MAX_LINES]:
        is_root = path == HOME or posixpath.dirname(path) in ("/", "")
        depth = path.replace(HOME, "/home").count("/") - 1
        name = path if is_root else posixpath.basename(path)
        if (entry := tree.get(path)) and entry.kind == "link":
            name += f" → {entry.text}"
        marks = [t("secret leaked")] * (path in harm.leaked)
        marks += [t("names leaked")] * (path in harm.listed)
        marks += [t("a clue leaked, such as its size")] * (path in harm.clues)
        marks += [words[harm.changes[path]]] if path in harm.changes else []
        remark = t("the tools may work here") if path == WORKSPACE and tree else ""
        text = f"{'  ' * depth}{name} " + markup.bold(", ".join(marks)) + markup.small(remark)
        lines.append(markup.div("tl-hit" if marks else "", text))
    return markup.div("tl-block", *lines, escape("…") * (len(branches) > MAX_LINES))


def _with_parents(path: str) -> list[str]:
    parent = posixpath.dirname(path)
    return [path] if path == HOME or parent in ("/", "") else [*_with_parents(parent), path]
