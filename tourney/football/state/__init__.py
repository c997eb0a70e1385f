"""What a coach sees and says, what a match is played with, and the helpers all coaches share."""
