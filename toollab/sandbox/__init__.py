"""Where untrusted code runs: never in the Python that serves the app."""
