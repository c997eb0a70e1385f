"""v0.4 with a manager who picks skills, inducements and purchases at random."""

from tourney.bloodbowl import V04, Manager


class CarelessManager(Manager):
    def induce(self, team, opponent, gold, offers):
        return self.rng.choice(offers)

    def improve(self, team, player, choices):
        return self.rng.choice(choices)

    def buy(self, team, offers):
        return self.rng.choice([*offers, None])


class Careless(V04):
    manager = CarelessManager
