"""How v1.0 plays a turn: by the value of every play, in points."""
