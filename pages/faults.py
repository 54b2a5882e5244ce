import streamlit as st

from toollab.features.faults.views import fault_view

both = fault_view.pick_and_run()
tutorial, ours = st.columns(2, gap="medium")
with tutorial:
    fault_view.show_tutorial_loop(both)
with ours:
    fault_view.show_our_loop(both)
