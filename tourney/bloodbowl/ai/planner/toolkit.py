"""What the parts of the planner share for a whole match."""

from typing import final

from tourney.bloodbowl.ai.chains import Chains
from tourney.bloodbowl.ai.damage import Damage
from tourney.bloodbowl.ai.parameters import PlannerParameters
from tourney.bloodbowl.ai.planner.rough_paths import RoughPaths
from tourney.bloodbowl.ai.planner.scoring import Prospects
from tourney.bloodbowl.ai.routes import Routes


@final
class Toolkit:
    """The parameters, and the searches that reuse their memory. No decision depends on what
    these were used for at an earlier question."""

    def __init__(
        self, params: PlannerParameters, routes: Routes, chains: Chains, damage: Damage
    ) -> None:
        self.params = params
        self.routes = routes
        self.chains = chains
        self.damage = damage
        self.rough_paths = RoughPaths(params.threats.least_path)
        self.prospects = Prospects(params)
        self.move_weights = params.moves  # read too often to look up in `params` each time
