"""How v0.2 to v0.4 play a turn: down a fixed list of priorities."""
