"""One folder for each feature: its logic, its saved documents in saved.py, and its views/."""
