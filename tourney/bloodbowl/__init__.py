"""Blood Bowl by the sixth Living Rulebook."""
