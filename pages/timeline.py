from functools import partial

import streamlit as st

from toollab.features.experiments.views import set_editor
from toollab.features.studio.views import asking, run_settings
from toollab.features.timeline.views import run_picker, stepper
from toollab.notebook.history import History
from toollab.ui import deleting
from toollab.ui.session import notebook, show_refusal

run = run_picker.open_run()
if run is None:
    deleting.notice("run")
    run_picker.invite_first_run()
    st.stop()

bar, below_bar = st.container(horizontal=True, vertical_alignment="center"), st.container()
with bar:
    run_picker.choose_open_run()
    run_picker.link_to_comparison(run)
    asking.without_tools_button(run, below_bar)
    set_editor.add_run_button(run)
    run_settings.show()
    deleting.button("run", run.id, partial(History.of(notebook()).delete, run.id), type="tertiary")
with below_bar:
    deleting.notice("run")
    show_refusal("again")
asking.show_progress()
stepper.show(run.id)
asking.follow_up_box(run)
