"""Positions that users write down, and their odds: what `tourney odds` reads and prints."""
