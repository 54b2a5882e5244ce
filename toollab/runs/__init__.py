"""Driving the loop, and the record and diagnosis of a run."""
