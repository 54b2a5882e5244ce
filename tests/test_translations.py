import ast
import re
import string
from pathlib import Path

from toollab import samples, shipped
from toollab.toolfile.form import read_form
from toollab.translation import chinese

ROOT = Path(__file__).parents[1]
# Where each of these takes its English template.
TEMPLATE_POSITION = {
    "t": 0,
    "phrase": 0,
    "LabError": 0,
    "NeedsModel": 0,
    "Busy": 0,
    "WrongCode": 0,
    "TooManyTries": 0,
    "HubRefused": 0,
    "Refusal": 0,
}
TEMPLATE_POSITION |= {"SourceError": 1}


def templates():
    for path in [ROOT / "app.py", *ROOT.glob("pages/*.py"), *ROOT.glob("toollab/**/*.py")]:
        if {"commands", "phrase.py", "language.py"} & set(
            path.parts[-2:]
        ):  # the command line speaks English
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in TEMPLATE_POSITION:
                    template = node.args[TEMPLATE_POSITION[name]]
                    assert isinstance(template, ast.Constant), f"{path}:{node.lineno}"
                    yield template.value


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


def test_every_sentence_has_its_chinese_and_none_is_left_over():
    assert set(templates()) == set(chinese())


def test_translations_keep_their_placeholders():
    assert [en for en, zh in chinese().items() if placeholders(en) != placeholders(zh)] == []


def test_every_shipped_description_has_its_chinese_and_comes_back():
    for name in shipped.NAMES:
        source = shipped.source_of(name)
        form = read_form(samples.translate(source, "zh"), name)
        for text in [form.description, *(p.description for p in form.parameters)]:
            assert re.search("[\u4e00-\u9fff]", text), text
        assert samples.translate(samples.translate(source, "zh"), "en") == source
