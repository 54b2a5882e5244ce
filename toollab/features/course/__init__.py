"""The course: lessons as data, their checks, and the reference."""
