"""The Notebook page: notes, and making, downloading and opening notebooks."""
