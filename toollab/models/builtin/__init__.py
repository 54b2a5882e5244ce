"""The built-in model: a small real one that runs on this computer, with no API key."""
