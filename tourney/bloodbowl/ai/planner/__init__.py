"""How v1.0 plays a turn: by the value of every play, in points. A touchdown is worth 100.

Each module builds on those before it:

- `scoring`: a side's chance to score, by where it holds the ball.
- `threats`: the opponents' chance to get at the ball in their next turn.
- `evaluation`: the value of a position, from those two.
- `ball` and `escorts`: the best thing to do with the ball.
- `roles`, `key_squares` and `positioning`: what each square is worth to each other player.
- `moves`: each player's best plain move.
- `analysis`: all of the above for one position.
- `attacks`: the blocks, the blitz and the foul that are better than plain moves.
- `turn`: which of these plays comes first.

Every number that is a matter of judgement is a parameter, declared in `value_weights`,
`place_weights` or `play_weights`.
"""
