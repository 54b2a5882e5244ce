"""Downloading the take-home project. The Notebook page and a lesson both show this."""

import streamlit as st

from toollab.features.takehome import project
from toollab.features.takehome.plan import ABOUT_KEYS, plan_of
from toollab.text.phrase import LabError
from toollab.ui import markup
from toollab.ui.language import language, say, t
from toollab.ui.session import notebook


def show() -> None:
    explanation = t(
        "A small project that runs on plain LangChain, without ToolLab: your tools with their "
        "guards, the loop as a script and a Jupyter notebook, the create_agent form, and your "
        "questions as pytest cases."
    )
    markup.draw(markup.paragraph(explanation) + markup.paragraph(say(ABOUT_KEYS)))
    try:
        plan = plan_of(notebook(), language())
    except LabError as error:
        markup.draw(markup.notice(say(error.phrase), "warning"))
        return
    items = (markup.tag("li", markup.paragraph(say(line))) for line in plan.contents())
    warnings = markup.join(markup.notice(say(line), "warning") for line in plan.warnings())
    markup.draw(markup.tag("ul", *items) + warnings)
    st.download_button(
        t("Download the project"),
        lambda: project.zipped(plan),  # built on the click
        f"{project.FOLDER}.zip",
        "application/zip",
        on_click="ignore",
        type="primary",
        icon=":material/download:",
    )
    st.caption(
        t(
            "There is no sandbox around your tool bodies there: they run as real Python on your "
            "computer."
        )
    )
