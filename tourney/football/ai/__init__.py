"""The built-in football AIs."""
