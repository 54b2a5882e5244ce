"""Trains the built-in model's adapter. docs/adapter.md says why, and how to run it."""
