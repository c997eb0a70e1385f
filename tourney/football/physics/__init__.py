"""How bodies and the ball move and meet. Nothing here knows the score or the referee."""
