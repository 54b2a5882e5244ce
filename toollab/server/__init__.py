"""Starting the app, signing in, and what happens to each HTTP response."""
