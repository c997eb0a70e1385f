"""The built-in coaches."""
