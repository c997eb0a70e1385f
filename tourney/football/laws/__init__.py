"""The Laws of the Game, a file to each, over one `Situation`. `duration.play_match` starts it."""
