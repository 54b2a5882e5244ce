"""Adds new sentences to each language's catalogue, and drops unused ones.

Run: python -m scripts.update_catalogues
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from toollab.text import translation
from toollab.toolfile import samples

ROOT = Path(__file__).parents[1]
# Which argument of each call is the English, counted from 1.
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(
        ["t", "phrase", "LabError", "NeedsModel", "Busy", "Refusal", "Unreadable", "TooLarge"], (1,)
    ),
    **dict.fromkeys(["WrongCode", "TooManyTries", "HubRefused"], (1,)),
    "SourceError": (2,),
}
# The command line speaks English, and the three modules only pass sentences on.
SKIPPED = {"cli", "phrase.py", "language.py", "wording.py"}


def templates() -> Iterator[str]:
    for path in [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("toollab/**/*.py")]:
        if SKIPPED.isdisjoint(path.parts[-2:]):
            yield from (str(found[1]) for found in extract_from_file(_calls, path, KEYWORDS))


def _calls(file: Any, *_: object, **__: object) -> Iterator[Any]:
    """A Babel extraction method. Babel's own misses the calls inside f-strings."""
    for node in ast.walk(ast.parse(file.read())):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name in KEYWORDS:
                texts = [arg.value if isinstance(arg, ast.Constant) else None for arg in node.args]
                if not texts[KEYWORDS[name][0] - 1]:
                    raise ValueError(f"{file.name}:{node.lineno}: write the sentence out in full")
                yield node.lineno, name, tuple(texts), []


def update(language: str) -> None:
    path = translation.LOCALES / f"{language}.po"
    old = read_po(path.read_bytes().splitlines()) if path.exists() else Catalog()
    new = Catalog()
    for context, texts in (
        (None, templates()),
        (translation.SAMPLE, samples.english()),
        (translation.RESULT, samples.results()),
    ):
        for text in texts:
            message = new[text] = old.get(text, context) or new.add(text, "", context=context)
            message.flags &= {"fuzzy"}  # Babel takes "95% c" for a placeholder
    with path.open("wb") as file:
        # Babel's header holds dates, which would change with every run.
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, new, width=0, no_location=True, omit_header=True, sort_output=True)
    print(f"{path.name}: {sum(not each.string for each in new if each.id)} to translate")


if __name__ == "__main__":
    for code in translation.LANGUAGES.keys() - {"en"}:
        update(code)
