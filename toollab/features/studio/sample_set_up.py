"""Going back to the tools, settings and question that the recordings were made with."""

from toollab.features.studio.saved import StudioTools
from toollab.models.settings import Settings
from toollab.notebook.history import History
from toollab.notebook.notebook import Notebook
from toollab.notebook.notes import Notes
from toollab.notebook.tool_files import Kept
from toollab.text.phrase import Phrase, phrase
from toollab.text.translation import into
from toollab.toolfile import samples

SETTING_NAMES = {
    "system_prompt": phrase("System prompt"),
    "context": phrase("Context"),
    "temperature": phrase("Temperature"),
    "max_rounds": phrase("Step cap"),
}


def restore(notebook: Notebook, language: str) -> list[Phrase]:
    """Keeps whatever it replaces, and says where."""
    tools, told = StudioTools.of(notebook), [phrase("The samples are back.")]
    if lines := _own_settings(notebook, language):
        heading = into(language, Kept(where=phrase("Back to the samples")).label)
        notes, block = Notes.of(notebook), "\n".join(lines)
        if not (text := notes.text()).endswith(block):  # as it would after a refused try
            notes.write("\n\n".join(filter(None, [text, f"{heading}\n{block}"])), [text])
        told.append(phrase("Your question and settings are in your notes, on the Notebook page."))
    tools.restore_samples()
    if any(file.kept or not file.shipped or file.source != file.original for file in tools.files):
        told.append(phrase("Your own tools and edits are under All tools, switched off."))
    History.of(notebook).reset_settings()
    notebook.prefer(question=None)
    return told


def _own_settings(notebook: Notebook, language: str) -> list[str]:
    usual = Settings().model_dump()
    lines = [
        f"{into(language, SETTING_NAMES[name]) if name in SETTING_NAMES else name}: {value}"
        for name, value in History.of(notebook).settings.model_dump().items()
        if value != usual[name]
    ]
    question = notebook.preferences.question or ""
    if question and samples.in_language(question, language) not in samples.questions(language):
        lines.append(f"{into(language, phrase('Question'))}: {question}")
    return lines
