"""One student's work: their tools, their runs and their choices, saved as they go."""
