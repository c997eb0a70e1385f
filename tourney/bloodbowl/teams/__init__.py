"""Teams off the pitch: their files, their worth, and their management between matches."""
