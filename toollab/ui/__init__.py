"""The widgets that several features share."""
