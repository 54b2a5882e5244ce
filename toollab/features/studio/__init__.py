"""The Studio: editing tools, seeing their schemas, and asking a model with them."""
