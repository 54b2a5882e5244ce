"""A seeded monkey that uses every page in Chromium, fast and clumsily."""
