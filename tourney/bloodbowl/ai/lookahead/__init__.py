"""How v2.0 plays a turn: it imagines how the turn will end, and judges that by a learned value.

v1.0's planner proposes the plays, and its own opinion of each still counts for a share.

- `setting`, `players` and `ball_features`: the numbers that describe the end of a turn.
- `replies`: more of them, from the opponents' best reply on the ball.
- `value`: the networks that read them, in points. `fitting/bloodbowl_lookahead.py` fits those.
- `endings`: the boards on which a plan for the turn can end.
- `squares`: the few squares that are worth trying for a player.
- `ball`: which play with the ball ends best.
- `moves`: each other player's best move, given everyone else's.
- `blocks`: whom to knock down for the end of the turn. `openings`, `breaches` and `sacks`: whom for
  a touchdown, for a better play with the ball, and for a way to their carrier.
- `attacks`: who makes those blocks. `push_plans`: blocks for the sake of the push.
- `sequels`, `loose_ball` and `risks`: what can still follow a play in this turn.
- `turn`: all of the above for one decision.
- `pushes` and `multiple_block`: the choices within a block.
- `set_ups`: its formations.
- `notes`: the alternatives that a replay shows.
"""
