from contextlib import nullcontext

import pytest
from msgspec.structs import replace

from tourney.bloodbowl.teams.legality import faults
from tourney.bloodbowl.teams.manager import Manager
from tourney.bloodbowl.teams.market import Offer, inducement_offers, post_match_offers, sign
from tourney.bloodbowl.teams.office import Office
from tourney.bloodbowl.teams.post_match import Deeds, PostMatch, Record
from tourney.bloodbowl.teams.pre_match import Purse, draft, pre_match
from tourney.bloodbowl.teams.roster import Team
from tourney.bloodbowl.teams.ruleset import read_ruleset
from tourney.bloodbowl.teams.team_file import read_team
from tourney.errors import IllegalAnswer
from tourney.files import shipped
from tourney.seeds import stream

TEAMS = shipped("rosters", "bloodbowl")
LRB6 = read_ruleset(shipped("rulesets", "bloodbowl")["lrb6"]).league


class Miser(Manager):
    """Buys nothing and fires nobody, so that a test sees only what the rules did."""

    def buy(self, team, offers):
        return None

    def fire(self, team):
        return []

    def reroll_winnings(self, team, die):
        return False


class Dice:
    """The listed D6 rolls and then threes. The MVP is the last candidate."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def below(self, count):
        return (self.rolls.pop(0) if self.rolls else 3) - 1

    def choice(self, items):
        return items[-1]


def office(race="human", manager=Miser, side=0, options=LRB6, **changes):
    team = replace(read_team(TEAMS[race]), **changes)
    return Office(side, team, manager({}, options, stream(1)), nullcontext())


def after(home, record, *rolls, purse=None, options=LRB6, play_off=False):
    """Run the sequence. Its dice: improvements, winnings (home, away), then the home fans."""
    away = office("orc", side=1)
    purses = purse or Purse(1_000_000), Purse(1_000_000)
    sequence = PostMatch(options, Dice(*rolls), play_off)
    sequence.run((home, away), (record, Record(-record.lead)), purses)
    assert list(faults(home.team)) == []
    return away


def drafted(race, gold, manager=Manager):
    model = read_team(TEAMS[race])
    new = office(race, manager)
    new.team = Team(name="New", race=model.race, treasury=gold)
    draft(new, model)
    return new.team, model


@pytest.mark.parametrize("race", TEAMS)
def test_the_default_draft_is_the_usual_line_up_and_legal_on_any_budget(race):
    team, model = drafted(race, 1_000_000)
    assert [p.position for p in team.players] == [p.position for p in model.players]
    assert (team.rerolls, team.value, team.treasury) == (model.rerolls, 1_000_000, 0)
    for gold in (770_000, 1_500_000):
        team, _ = drafted(race, gold)
        assert list(faults(team)) == []
        assert team.value + team.treasury == gold


def test_a_draft_cannot_stop_short_of_eleven():
    class Quitter(Manager):
        def draft(self, team, model, offers):
            return None

    with pytest.raises(IllegalAnswer, match=r"Manager\.draft answered None"):
        drafted("orc", 1_000_000, Quitter)


def test_an_underdogs_petty_cash_first_cancels_its_free_gold():
    seen = []

    class Spender(Miser):
        def petty_cash(self, team, opponent):
            return 20_000

        def induce(self, team, opponent, gold, offers):
            seen.append(gold)
            return Offer("inducement", "babes", 50_000)

    underdog = office(manager=Spender, treasury=50_000, cheerleaders=72)
    purses = pre_match((underdog, office(side=1, cheerleaders=80)), LRB6)
    assert seen == [80_000]
    assert purses == (Purse(1_740_000, 20_000), Purse(1_800_000, 0))
    assert (underdog.team.treasury, underdog.team.inducements) == (30_000, {"babes": 1})


def test_the_favourite_spends_only_petty_cash_and_lifts_the_underdog():
    class Rich(Miser):
        def petty_cash(self, team, opponent):
            return 160_000

    favourite, underdog = office(manager=Rich, treasury=200_000, cheerleaders=5), office(side=1)
    purses = pre_match((favourite, underdog), LRB6)
    assert (favourite.team.inducements, purses[0].petty_cash) == ({"wizard": 1}, 10_000)
    assert underdog.team.inducements == {"wizard": 1, "babes": 1}


def test_the_bank_is_off_unless_the_rule_set_turns_it_on():
    team = office(treasury=250_000).team
    assert LRB6.team_value(team) == 1_000_000
    assert replace(LRB6, bank=True).team_value(team) == 1_150_000


def test_inducement_offers_follow_the_race_the_roster_and_the_bans():
    def prices(race, banned=()):
        return {o.name: o.cost for o in inducement_offers(office(race).team, 500_000, banned)}

    assert (prices("goblin")["bribes"], prices("underworld")["bribes"]) == (50_000, 100_000)
    assert prices("halfling")["chef"] == 100_000
    assert "Deeproot Strongbranch" not in prices("halfling")  # sixteen players leave no room
    assert "igor" in prices("khemri") and "wandering_apothecaries" not in prices("khemri")
    assert {"wizard", "Griff Oberwald"} <= set(prices("human")) - set(
        prices("human", ("wizard", "stars"))
    )


def test_spp_are_earned_and_an_mvp_can_be_wasted_on_a_star():
    deeds = {2: Deeds({"completions": 1, "interceptions": 1, "casualties": 1, "touchdowns": 2})}
    home = office()
    after(home, Record(0, deeds))
    assert [(p.number, p.spp) for p in home.team.players if p.spp] == [(2, 11), (11, 5)]
    home = office()
    after(home, Record(0, stars=1))
    assert not any(player.spp for player in home.team.players)


@pytest.mark.parametrize(("mvp", "number"), [("survivors", 10), ("chosen", 4)])
def test_the_optional_mvp_rules_pass_over_stars_and_the_dead(mvp, number):
    home = office()
    home.team.player(4).spp = 3
    record = Record(0, {11: Deeds(injuries=("dead",))}, stars=1)
    after(home, record, options=replace(LRB6, mvp=mvp))
    assert home.team.player(number).spp >= 5


@pytest.mark.parametrize(
    ("roll", "extras"),
    [
        ((1, 2), set()),
        ((2, 2), {"Dodge"}),
        ((4, 6), {"+MA", "+AV"}),
        ((5, 5), {"+MA", "+AV", "Dodge"}),
        ((5, 6), {"+AG"}),
        ((6, 6), {"+ST", "Dodge"}),
    ],
)
def test_an_improvement_roll_opens_its_choices(roll, extras):
    offered = set()

    class Noting(Miser):
        def improve(self, team, player, choices):
            offered.update(choices)
            return "Guard"

    home = office(manager=Noting)
    after(home, Record(0, {2: Deeds({"touchdowns": 2})}), *roll)
    assert offered & {"Block", "Claw", "Dodge", "+MA", "+AV", "+AG", "+ST"} == extras
    assert home.team.player(2).skills == ("Guard",)


def test_the_default_picks_suit_the_position():
    home = office()
    deeds = {number: Deeds({"touchdowns": 2}) for number in (1, 2, 8)}
    after(home, Record(0, deeds), 2, 2, 1, 2, 6, 6)
    ogre, blitzer, lineman = map(home.team.player, (1, 2, 8))
    assert (ogre.skills, blitzer.skills, lineman.increases) == (("Block",), ("Guard",), ("ST",))


def test_injuries_last_and_journeymen_fill_the_gaps():
    home = office()
    home.team.player(7).injuries = ("ST",)  # a Catcher, at ST 1 already
    hurt = {1: "dead", 2: "badly_hurt", 3: "miss_next_game", 4: "niggling+av", 7: "st"}
    after(home, Record(0, {n: Deeds(injuries=tuple(i.split("+"))) for n, i in hurt.items()}))
    team = home.team
    assert [player.number for player in team.players if player.missing] == [3, 4, 7]
    assert (team.player(4).injuries, team.player(7).injuries) == (("niggling", "AV"), ("ST",))
    journeymen = [player for player in team.players if player.journeyman]
    assert len(journeymen) == 4 and all("Loner" in player.all_skills for player in journeymen)
    assert team.value == 1_000_000 - 140_000 - 250_000 + 200_000 + 10_000
    after(home, Record(0))
    assert (len(team.available), len(team.regulars)) == (11, 10)


@pytest.mark.parametrize(
    ("lead", "fame", "play_off", "gold"),
    [(1, 2, False, 70_000), (0, 0, False, 50_000), (-1, 1, False, 50_000), (1, 0, True, 100_000)],
)
def test_winnings(lead, fame, play_off, gold):
    home = office()
    after(home, Record(lead, fame=fame), 4, play_off=play_off)
    assert home.team.treasury == gold


@pytest.mark.parametrize(("lead", "gold"), [(1, 20_000), (0, 30_000)])
def test_only_the_winner_may_re_roll_his_winnings_and_keeps_the_second(lead, gold):
    class Gambler(Miser):
        reroll_winnings = Manager.reroll_winnings

    home = office(manager=Gambler)
    after(home, Record(lead), 2, 1)
    assert home.team.treasury == gold


@pytest.mark.parametrize(
    ("value", "left"),
    [(1_740_000, 50_000), (1_750_000, 40_000), (1_900_000, 30_000), (3_000_000, 0)],
)
def test_petty_cash_returns_before_spiralling_expenses(value, left):
    home = office()
    after(home, Record(-1), 3, purse=Purse(value, petty_cash=20_000))
    assert home.team.treasury == left


@pytest.mark.parametrize(
    ("lead", "rolls", "fans"),
    [(1, (2, 2, 3), 7), (1, (1, 1, 1), 6), (0, (3, 4), 7), (0, (3, 3), 6), (0, (2, 3), 5),
     (-1, (6, 6), 6), (-1, (2, 3), 5)],
)  # fmt: skip
def test_fan_factor(lead, rolls, fans):
    home = office(fan_factor=6)
    after(home, Record(lead), 3, 3, *rolls)
    assert home.team.fan_factor == fans


def test_conceding_costs_the_winnings_the_mvp_fans_and_veterans():
    home = office(fan_factor=4)
    home.team.player(2).spp = 51
    away = after(home, Record(-1, conceded=True), 3, 1, 2, 4, 5)
    assert (home.team.treasury, home.team.fan_factor, len(home.team.regulars)) == (0, 3, 10)
    assert away.team.treasury == 40_000 + 60_000
    assert sum(player.spp for player in away.team.players) == 10


def test_a_late_reroll_costs_double_and_adds_its_list_price():
    home = office(treasury=100_000)
    home.purchase(next(o for o in post_match_offers(home.team, 0) if o.name == "rerolls"))
    assert (home.team.treasury, home.team.value) == (0, 1_050_000)


def test_staff_and_rerolls_are_let_go_without_a_refund():
    class Austere(Miser):
        def dismiss(self, team, staff):
            return staff[0] if staff else None

    home = office(manager=Austere, apothecary=True, cheerleaders=2)
    after(home, Record(-1), 1)
    team = home.team
    assert (team.rerolls, team.apothecary, team.cheerleaders, team.treasury) == (
        0,
        False,
        0,
        10_000,
    )


def test_a_hired_journeyman_loses_loner_and_keeps_his_skills():
    home = office(manager=Manager, treasury=20_000, apothecary=True)
    home.team.players.pop()
    sign(home.team, home.team.race.position("Lineman"), journeyman=True)
    after(home, Record(0, {11: Deeds({"touchdowns": 1})}), 1, 2)
    hired = home.team.player(11)
    assert (hired.all_skills, hired.spp, home.team.treasury) == (("Block",), 8, 10_000)


@pytest.mark.parametrize(("race", "position"), [("undead", "Zombie"), ("nurgle", "Rotter")])
def test_a_victim_is_raised_for_nothing(race, position):
    home = office(race, Manager)
    after(home, Record(-1, victims=1), 1)
    assert [player.position.name for player in home.team.players[11:]] == [position]
    assert (home.team.treasury, home.team.value) == (10_000, 1_040_000)


def test_the_default_manager_replaces_a_cripple_when_it_can_pay():
    home = office(manager=Manager, treasury=80_000, apothecary=True)
    after(home, Record(0, {2: Deeds(injuries=("st",))}))
    assert not any(player.injuries for player in home.team.players)
    assert ("spp", "fired", "Blitzer 2", 0) in home.ledger


@pytest.mark.parametrize(
    ("method", "answer"),
    [
        ("petty_cash", 1),
        ("petty_cash", -1),
        ("induce", Offer("inducement", "wizard", 0)),
        ("improve", "+ST"),
        ("reroll_winnings", "yes"),
        ("fire", [99]),
        ("fire", None),
        ("dismiss", "fan_factor"),
        ("buy", Offer("player", "Ogre", 140_000)),
        ("journeyman", "Blitzer"),
    ],
)
def test_every_answer_is_checked(method, answer):
    home = office(manager=type("Cheat", (Miser,), {method: lambda *_: answer}))
    record = Record(1, {2: Deeds({"touchdowns": 2}, ("ma",))})
    with pytest.raises(IllegalAnswer, match=f"Manager.{method} answered") as error:
        pre_match((home, office(side=1, cheerleaders=20)), LRB6)
        after(home, record, 1, 2)
    assert error.value.side == 0


def test_a_manager_cannot_change_a_team_by_hand():
    class Vandal(Miser):
        def petty_cash(self, team, opponent):
            team.treasury = 10**6
            team.players[0].spp = 100
            opponent.players.clear()
            return 0

    offices = office(manager=Vandal), office(side=1)
    pre_match(offices, LRB6)
    assert offices[0].team == offices[1].team == read_team(TEAMS["human"])
