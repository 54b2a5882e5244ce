"""Starting a run, stepping through it, forking it, and comparing two."""
