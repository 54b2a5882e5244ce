"""Each module times ToolLab against a baseline in one run."""
