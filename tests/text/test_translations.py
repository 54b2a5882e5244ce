import json
import re
import shutil
import string
import subprocess
import sys

import pytest

from scripts.update_catalogues import ROOT, templates
from toollab.text.translation import LANGUAGES, SAMPLE, browser_language, chinese, sentences
from toollab.toolfile import samples, shipped
from toollab.toolfile.editing.form import read_form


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


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_every_catalogue_is_whole(language):
    assert set(sentences(language)) == set(templates())
    assert all(placeholders(en) == placeholders(text) for en, text in sentences(language).items())
    assert set(sentences(language, SAMPLE)) == set(samples.english())


def test_a_student_s_text_that_matches_a_label_is_left_alone():
    assert samples.in_language("Join", "zh") == "Join"
    assert samples.in_language(chinese()["Join"], "en") == chinese()["Join"]


def test_the_browser_s_first_language_decides():
    assert {*map(browser_language, ["zh", "zh-TW", "ZH-Hans-CN", "zh,en;q=0.5"])} == {"zh"}
    assert {*map(browser_language, ["", "*", "en-GB", "xx,zh;q=0.5", "../zh"])} == {"en"}


def python(folder, *arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def test_english_reads_no_catalogue(tmp_path):
    code = f"""
import pathlib, sys
from toollab.text import translation
from toollab.toolfile import samples
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebooks import Notebooks
from toollab.text.phrase import phrase

StudioTools.of(Notebooks(pathlib.Path({str(tmp_path)!r})).last_opened).use_variant("vague")
samples.in_language(samples.questions("en")[0], "en")
translation.into("en", phrase("Join"))
assert "babel.messages" not in sys.modules
"""
    python(ROOT, "-c", code)


WITH_BOTH_ADDED = """
import json, pathlib
from toollab.text import translation
from toollab.toolfile import samples, shipped
from toollab.features.course.text import Text
from toollab.features.experiments import ready_made
from toollab.features.studio.saved import StudioTools
from toollab.notebook.notebooks import Notebooks
from toollab.text.phrase import phrase
from toollab.features.takehome.plan import plan_of
from toollab.features.takehome.project import files_of

assert translation.browser_language("eo-001,en;q=0.5") == "eo"
assert translation.into("eo", phrase("Join")) == "Eniru"
assert translation.into("eo", phrase("Recovery code")) == "Recovery code"
assert Text(en="Yes", zh="Shi")["eo"] == "Yes" and Text(en="Yes", eo="Jes")["eo"] == "Jes"
assert ready_made.question_sets("eo") == ready_made.question_sets("en")

notebook = Notebooks(pathlib.Path("home")).last_opened
StudioTools.of(notebook).set_language("eo")
assert "Kriu." in next(f.source for f in StudioTools.of(notebook).files if f.shipped == "shout")
assert b"real Python" in files_of(plan_of(notebook, "eo"))["README.md"]
StudioTools.of(notebook).set_language("en")
assert "Shout." in next(f.source for f in StudioTools.of(notebook).files if f.shipped == "shout")
print(json.dumps([str(shipped.TOOLKITS[-1][0]), shipped.TOOLKITS[-1][1]]))
"""


def test_a_language_takes_one_line_and_a_tool_takes_its_file(tmp_path):
    def replace(path, old, new):
        text = (tmp_path / path).read_text("utf-8")
        (tmp_path / path).write_text(text.replace(old, new), "utf-8")

    for folder in ("toollab", "tools", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.gguf"))
    shutil.copy(ROOT / "app.py", tmp_path)
    (tmp_path / "home").mkdir()
    (tmp_path / "tools/shout.py").write_text(
        'from langchain_core.tools import tool\n\n@tool\ndef shout() -> str:\n    """Shout."""\n    return "HI"\n'
    )
    replace("toollab/text/translation.py", "LANGUAGES = {", 'LANGUAGES = {"eo": "Esperanto", ')
    python(tmp_path, "-m", "scripts.update_catalogues")
    for english, text in [("Join", "Eniru"), ("Shout.", "Kriu.")]:
        entry = f'msgid "{english}"\nmsgstr '
        replace("toollab/text/locales/eo.po", f'{entry}""', f'{entry}"{text}"')
    title, names = json.loads(python(tmp_path, "-c", WITH_BOTH_ADDED))
    assert title == "Other tools" and "shout" in names
