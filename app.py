"""Start ToolLab with `streamlit run app.py`."""

import streamlit as st
from starlette.middleware import Middleware

from toollab.features.classroom.views import hosting, student_view
from toollab.server import connection, tab
from toollab.server.auth import SignIn, lifespan
from toollab.server.middleware import Compression, NoErrorDialog, SecurityHeaders
from toollab.server.preload import HeadStart, import_in_background
from toollab.ui import shell, visitor
from toollab.ui.language import language, t
from toollab.ui.session import notebook


def main() -> None:
    room, student = hosting.room(), hosting.student()
    pages = [
        st.Page("pages/start.py", title=t("Start"), icon=":material/home:", default=True),
        st.Page("pages/course.py", title=t("Course"), icon=":material/school:"),
        st.Page("pages/studio.py", title=t("Studio"), icon=":material/edit_note:"),
        st.Page("pages/timeline.py", title=t("Timeline"), icon=":material/timeline:"),
        st.Page("pages/experiments.py", title=t("Experiments"), icon=":material/science:"),
        st.Page("pages/security.py", title=t("Security"), icon=":material/shield:"),
    ]
    if room and not student:
        pages.append(st.Page("pages/classroom.py", title=t("Classroom"), icon=":material/groups:"))
    more = [
        st.Page("pages/notebook.py", title=t("Notebook"), icon=":material/book:"),
        st.Page("pages/model.py", title=t("Model"), icon=":material/smart_toy:"),
        st.Page("pages/reference.py", title=t("Reference"), icon=":material/menu_book:"),
        st.Page("pages/compare.py", title=t("Compare"), icon=":material/compare_arrows:"),
        st.Page("pages/faults.py", title=t("Break it"), icon=":material/bolt:"),
        st.Page("pages/services.py", title=t("Data"), icon=":material/database:"),
    ]
    page = shell.show_top(pages, more)
    tab.mark()
    if room and student:
        student_view.collect_handouts(room, student)
    shell.name_the_notebook()
    shell.show_python_progress()
    if page is pages[0]:
        page.run()
        import_in_background()  # while the visitor reads the first page
    else:
        import_in_background().join()
        from toollab.features.studio.saved import StudioTools  # it needs LangChain

        StudioTools.of(notebook()).set_language(language())
        page.run()
    shell.tell_of_damage()
    connection.watch()


visitor.find_notebooks_with(hosting.find_notebooks)
app = st.App(
    main,
    lifespan=lifespan,
    middleware=[
        Middleware(SecurityHeaders),
        Middleware(SignIn),
        Middleware(Compression),
        Middleware(NoErrorDialog),
        Middleware(HeadStart),
    ],
    on_script_error=shell.on_error,
)
