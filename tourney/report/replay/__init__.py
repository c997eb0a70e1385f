"""The page on which a match of either game is watched."""
