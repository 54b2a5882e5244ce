"""The models that can answer: built-in, an endpoint, or a recording."""
