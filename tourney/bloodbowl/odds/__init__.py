"""Exact chances of what a coach can try. The built-in AIs and `tourney odds` share this code."""
