"""Offers the built-in model's download wherever a real model is needed."""
