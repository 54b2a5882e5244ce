"""Question sets, and scoring a model's first reply to each question."""
