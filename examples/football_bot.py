"""A football AI from scratch. Try it, then change its parameter:

tourney match football examples/football_bot.py v0.1 -n 20
tourney match football examples/football_bot.py,shoot_within=30 examples/football_bot.py -n 20
"""

from tourney.football import Coach, Orders, Player, View, blocker, goal_distance, nearest


class Direct(Coach):
    """One player goes for the ball, the others keep their shape, and the ball goes forward."""

    shoot_within: float = 20.0  # metres from the goal

    def decide(self, view: View, orders: Orders) -> None:
        # We always attack towards +x, and (0, 0) is the centre spot.
        ball = view.ball
        keeper, *outfield = view.us
        orders.run(keeper, -50.5, 0.1 * ball.y)
        onside = view.offside_line() - 1.0
        for player in outfield:
            x = player.slot.x + 0.6 * ball.x + (8.0 if view.our_ball else -2.0)
            orders.run(player, min(max(x, -46.0), onside), 0.8 * player.slot.y + 0.2 * ball.y, 0.6)

        if view.setting_up:
            return
        if view.carrier is None:
            forecast = view.forecast()
            chaser = forecast.first(view.us)
            step = forecast.meeting(chaser)
            orders.run(chaser, forecast.x[step], forecast.y[step])
        elif view.carrier.ours:
            self.attack(view, orders, view.carrier)
        else:
            presser = nearest(outfield, ball.x, ball.y)
            orders.run(presser, ball.x + 0.5 * ball.vx, ball.y + 0.5 * ball.vy)
            orders.tackle(presser)

    def attack(self, view: View, orders: Orders, carrier: Player) -> None:
        if goal_distance(carrier.x, carrier.y) < self.shoot_within:
            orders.shoot(carrier, y=self.rng.choice([-2.7, 2.7]))
            orders.note(carrier, "in range")  # shown in the replay
            return
        open_mates = [
            mate
            for mate in view.us
            if carrier.x + 3.0 < mate.x <= view.offside_line()
            and carrier.distance(mate.x, mate.y) < 30.0
            and blocker(view.them, carrier.x, carrier.y, mate.x, mate.y, 2.5) is None
        ]
        if open_mates:
            receiver = max(open_mates, key=lambda mate: mate.x)
            orders.pass_to(carrier, receiver.x, receiver.y)
            orders.note(carrier, f"to {receiver.profile.name}")
        else:
            orders.run(carrier, 52.5, 0.0)
            orders.note(carrier, "nobody is open")
