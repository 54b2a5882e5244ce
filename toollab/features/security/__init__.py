"""The security lessons: attacks, guards side by side, challenges and prompt injection."""
