"""A notebook's copies of the shipped tools. They follow tools/ and the language until edited."""

from contextlib import suppress

from toollab.notebook.tool_files import ToolFile, new_file
from toollab.text.phrase import LabError
from toollab.toolfile import samples, shipped
from toollab.toolfile.editing import edits
from toollab.toolfile.source import parse


def fresh(name: str, language: str) -> ToolFile:
    file = new_file(f"{name}.py", _todays_text(name, language), name)
    in_order = file.model_copy(update={"added": shipped.NAMES.index(name)})
    return in_order.switched(name in shipped.ON_AT_FIRST)


def translated(file: ToolFile, language: str) -> ToolFile:
    if not file.shipped:
        return file
    file = file.model_copy(update={"original": samples.translate(file.original, language)})
    return corrected(file.with_source(samples.translate(file.source, language)), language)


def corrected(file: ToolFile, language: str) -> ToolFile:
    """Makes today's text its original, and also its text if it holds nothing of the student's."""
    name = file.shipped or ""
    if name not in shipped.NAMES or (today := _todays_text(name, language)) == file.original:
        return file
    source = today if file.source == file.original else file.source
    if name in samples.PAIR and source != today:
        source = _with_same_variant(file, today, language) or source
    return file.model_copy(update={"original": today}).with_source(source)


def _with_same_variant(file: ToolFile, today: str, language: str) -> str | None:
    """Pressing Vague or Swapped is no edit."""
    name = str(file.shipped)
    with suppress(LabError):
        for variant in samples.VARIANTS:
            docstring = samples.variant(variant, language)[name]
            if name in parse(file.original).tools and file.source == edits.set_description(
                file.original, name, docstring
            ):
                return edits.set_description(today, name, docstring)
    return None


def _todays_text(name: str, language: str) -> str:
    return samples.translate(shipped.source_of(name), language)
