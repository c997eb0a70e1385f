"""Thousands of headless matches between sports-game AIs, and a verdict that can be trusted."""

__version__ = "1.0.0"
