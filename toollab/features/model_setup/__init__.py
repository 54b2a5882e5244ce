"""The Model page: getting the built-in model, or connecting to an endpoint."""
