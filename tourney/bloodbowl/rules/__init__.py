"""The rules of play, a file per phase. Each is a function of a `Table`."""
