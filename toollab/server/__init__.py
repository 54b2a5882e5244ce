"""Starting the app, signing in, keeping tabs apart, and what happens to each HTTP response."""
