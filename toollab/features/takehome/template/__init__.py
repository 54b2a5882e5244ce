"""The project's top-level files. Here they import each other with a dot, so mypy can check them."""
