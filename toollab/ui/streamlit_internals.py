"""Everything that ToolLab uses of Streamlit beyond its documented API.

An upgrade may change any of it, so each has a test in test_streamlit_internals.py.
"""

from streamlit.delta_generator import DeltaGenerator

Container = DeltaGenerator  # what st.container, st.columns and st.empty give
