"""The Extraordinary skills, with tests named as in `test_skills.py`."""

import pytest
from bloodbowl_scenes import (
    BREAKS,
    CASUALTY,
    HOLDS,
    KO,
    POW,
    SHOVE,
    SKULL,
    STUN,
    E,
    N,
    S,
    Scene,
    W,
    at,
    dodge,
    duel,
    fetch,
    throw,
    toss,
    where,
)

from tourney.bloodbowl import NO, YES, Action, Status, go
from tourney.bloodbowl.rules.kickoff_table import kickoff_event
from tourney.bloodbowl.rules.setup import clear_pitch
from tourney.bloodbowl.state.pitch import NOWHERE
from tourney.bloodbowl.state.questions import NO_REROLL
from tourney.bloodbowl.state.sheets import Inducements
from tourney.errors import IllegalAnswer

MOVE, BLOCK, BLITZ, PASS, HAND_OFF, FOUL, BOMB = (
    Action.MOVE, Action.BLOCK, Action.BLITZ, Action.PASS, Action.HAND_OFF, Action.FOUL, Action.BOMB,
)  # fmt: skip


def test_always_hungry():
    scene, mate = toss("Always_Hungry", "Regeneration", dice=[1, 1])
    assert scene.tally(mate).injury == "dead" and not scene.turnover
    scene, mate = toss("Always_Hungry", "ball", dice=[1, 1, N])
    assert scene.ball == (9, 7) and scene.turnover
    scene, mate = toss("Always_Hungry", "ball", dice=[1, 2, 4])
    assert where(mate) == (9, 8) and mate.standing and not scene.turnover


def test_animosity():
    scene, thrower, _ = throw("Animosity race=rat", "race=goblin", dice=[1])
    assert scene.state.carrier is thrower and scene.state.pass_used and not scene.turnover
    throw("Animosity race=rat", "race=rat", dice=[3, 3])
    script = {"action": HAND_OFF, "to": 11, "new_receiver": 2, "dice": [1, 3]}
    scene, _, _ = throw("Animosity race=rat", "race=goblin", "H 9,8 race=rat", **script)
    assert scene.state.carrier is scene.players[2]


def test_ball_chain():
    scene = Scene("H 10,8 Ball_&_Chain ma2 st7", "A 12,7 Foul_Appearance")
    fanatic, victim = scene.players
    scene.play(MOVE, fanatic, dice=[1, 3, POW, SKULL, SKULL, HOLDS], swing=[(11, 8), (12, 7)])
    assert (where(fanatic), where(victim), victim.standing) == ((12, 7), (13, 7), False)
    assert NOWHERE not in scene.asked("swing")[1].options


def test_ball_chain__shoves_the_fallen_and_is_never_only_stunned():
    scene = Scene("H 10,8 Ball_&_Chain ma1", "A 11,8 prone")
    fanatic, victim = scene.players
    scene.play(MOVE, fanatic, dice=[3, BREAKS, STUN, 1, 1, STUN], swing=[(11, 8), (11, 7)])
    assert (where(victim), victim.status) == ((12, 8), Status.STUNNED)
    assert fanatic.status is Status.KNOCKED_OUT and scene.turnover


def test_ball_chain__may_swing_into_the_crowd():
    scene = Scene("H 10,1 Ball_&_Chain")
    scene.play(MOVE, scene.players[0], dice=[1, STUN])
    assert scene.players[0].status is Status.KNOCKED_OUT and not scene.turnover


def test_blood_lust():
    scene = Scene("H 10,8 Blood_Lust", "H 12,8 thrall")
    vampire, thrall = scene.players
    scene.play(MOVE, vampire, dice=[1, CASUALTY], continue_=go([at(11, 8)]))
    assert scene.tally(thrall).injury == "badly_hurt" and not scene.turnover


def test_blood_lust__unfed_he_does_not_score():
    scene = Scene("H 25,8 Blood_Lust ball")
    scene.play(MOVE, scene.players[0], dice=[1, W], continue_=go([at(26, 8)]))
    assert scene.players[0].status is Status.RESERVE
    assert scene.turnover and scene.state.home.score == 0


def test_blood_lust__he_may_walk_along_the_end_zone_but_not_out_of_it():
    scene = Scene("H 25,8 Blood_Lust ball", "H 26,11 thrall")
    path = [at(26, 9), at(26, 10), at(25, 10)]
    scene.play(MOVE, scene.players[0], dice=[1, STUN], continue_=go(path))
    assert scene.state.home.score == 1


def test_blood_lust__he_aims_anew_after_biting_his_receiver():
    scene = Scene("H 10,8 Blood_Lust ball", "H 11,8 thrall", "H 9,8")
    vampire, _, other = scene.players
    orders = [go([], at(11, 8)), go([], at(9, 8))]
    scene.play(HAND_OFF, vampire, dice=[1, KO, 3], continue_=orders)
    assert scene.state.carrier is other and vampire.reach() == 0


def test_blood_lust__a_block_may_become_a_move():
    script = {"blood_lust": YES, "continue_": go([at(9, 8)]), "dice": [1, 6, STUN]}
    assert where(duel("Blood_Lust", "", "H 8,8 thrall", **script)[1]) == (9, 8)


def test_bombardier():
    scene = Scene("H 10,8 Bombardier", "A 13,8 prone", "A 14,8", "A 14,9")
    scene.play(BOMB, scene.players[0], target=(13, 8), dice=[3, 4, 3, BREAKS, STUN, HOLDS])
    assert [each.status for each in scene.players[1:]] == [
        Status.STUNNED, Status.PRONE, Status.STANDING,
    ]  # fmt: skip
    assert not scene.state.pass_used and not scene.turnover


def test_bombardier__a_caught_bomb_comes_back():
    scene = Scene("H 10,8 Bombardier", "A 13,8")
    scene.play(BOMB, scene.players[0], target=(13, 8), dice=[3, 3, 3, HOLDS], catch_bomb=[YES, NO])
    assert not scene.players[0].standing and scene.turnover


def test_bone_head():
    scene, ogre, _ = duel("Bone-head", action=BLITZ, dice=[1])
    assert not ogre.has_zone and scene.state.blitz_used and not scene.turnover
    ogre.acted = False
    scene.play(MOVE, ogre, dice=[2])
    assert ogre.has_zone


def test_chainsaw():
    scene, looney, victim = duel("Chainsaw", dice=[2, 3, 3, CASUALTY, 1, 1])
    assert victim.status is Status.CASUALTY and scene.tally(looney).casualties == 0
    assert duel("Chainsaw", dice=[2, 2, 3])[2].standing
    assert duel("Chainsaw", dice=[1, 3, 3, STUN])[0].turnover


def test_chainsaw__in_fouls_and_falls():
    assert duel("Chainsaw", "prone", action=FOUL, dice=[2, 2, 4, STUN])[2].status is Status.STUNNED
    assert duel("", "Chainsaw", dice=[POW, 2, 4, STUN])[2].status is Status.STUNNED
    assert duel("", "Chainsaw", dice=[SKULL, 2, 4, STUN])[1].status is Status.STUNNED


def test_chainsaw__earns_no_experience_in_defence():
    scene, _, looney = duel("", "Chainsaw", dice=[SKULL, BREAKS, CASUALTY, 1, 1])
    assert scene.tally(looney).casualties == 0


def test_decay():
    scene, _, victim = duel("", "Decay", dice=[POW, BREAKS, CASUALTY, 5, 8, 5, 1])
    assert scene.tally(victim).injury == "niggling+st"


def test_fan_favourite():
    scene = Scene("H 5,5 Fan_Favourite", "A - Fan_Favourite")
    scene.run(kickoff_event, dice=[3, 3, 2, 2])
    assert (scene.state.home.rerolls, scene.state.away.rerolls) == (1, 0)


def test_hypnotic_gaze():
    assert not duel("Hypnotic_Gaze", action=MOVE, dice=[4])[2].has_zone
    scene, _, victim = duel("Hypnotic_Gaze", "", "A 9,8", action=MOVE, dice=[4])
    assert victim.has_zone and not scene.turnover


def test_loner():
    scene, _, _ = dodge("Loner", scene={"rerolls": 2}, dice=[1, 3, HOLDS])
    assert scene.turnover and scene.state.home.rerolls == 1
    assert dodge("Loner", scene={"rerolls": 2}, dice=[1, 4, 3])[1].standing
    assert dodge("Loner Dodge", dice=[1, 3])[1].standing


def test_no_hands():
    scene, _ = fetch("No_Hands", dice=[N])
    assert scene.ball == (10, 7) and scene.turnover
    assert throw("", "No_Hands", dice=[3, N])[0].ball == (13, 7)


@pytest.mark.parametrize(("victim", "rotted"), [("", 1), ("Stunty", 0), ("st5", 0), ("star", 0)])
def test_nurgles_rot(victim, rotted):
    dice = [BREAKS, CASUALTY, 6, 1]
    scene, killer, _ = duel("Nurgle's_Rot", f"prone {victim}", action=FOUL, dice=dice)
    assert scene.tally(killer).rotted == rotted


def test_really_stupid():
    assert not duel("Really_Stupid", "", "H 9,8 Really_Stupid", dice=[3])[1].has_zone
    assert duel("Really_Stupid", "", "H 9,8", dice=[2, SHOVE])[1].has_zone


def test_regeneration():
    scene, attacker, victim = duel("", "Regeneration", dice=[POW, BREAKS, CASUALTY, 6, 1, 4])
    assert victim.status is Status.RESERVE and scene.tally(victim).injury == ""
    assert scene.tally(attacker).casualties == 1


def test_right_stuff():
    scene, mate = toss("", "ball", dice=[2, E, E, E, 4])
    assert where(mate) == scene.ball == (16, 8) and mate.standing and not mate.acted
    scene, mate = toss("", "", "A 17,8", dice=[2, E, E, E, 4, HOLDS])
    assert mate.status is Status.PRONE and not scene.turnover
    assert toss("", "ball", dice=[2, E, E, E, 3, HOLDS, N])[0].turnover


def test_secret_weapon():
    scene = Scene("H 5,5 Secret_Weapon", "H - Secret_Weapon", "H 6,6 Secret_Weapon")
    scene.state.remove(scene.players[2], Status.KNOCKED_OUT)
    scene.run(clear_pitch)
    assert [each.status for each in scene.players] == [
        Status.SENT_OFF, Status.RESERVE, Status.SENT_OFF,
    ]  # fmt: skip
    scene = Scene("H 5,5 Secret_Weapon", home={"inducements": Inducements(bribes=1)})
    scene.run(clear_pitch, dice=[2])
    assert scene.players[0].status is Status.RESERVE


def test_stab():
    victim = duel("Stab Mighty_Blow", "Stunty niggling", dice=[BREAKS, 3, 4])[2]
    assert (where(victim), victim.status) == ((11, 8), Status.STUNNED)
    scene, _, victim = duel("Stab Mighty_Blow", action=BLITZ, more=True, dice=[4, 4])
    assert victim.standing and not scene.asked("continue")
    duel("Stab", stab=NO, dice=[SHOVE])


def test_stakes():
    assert not duel("Stab Stakes", scene={"away": {"undead": True}}, dice=[4, 4, STUN])[2].standing
    assert duel("Stab Stakes", dice=[4, 4])[2].standing


def test_stunty():
    assert dodge("Stunty", "", "A 8,8", dice=[3])[1].standing
    assert dodge("Stunty Secret_Weapon", "", "A 8,8", dice=[3, HOLDS])[0].turnover
    assert throw("Stunty", dice=[3, N, N, N, N])[0].turnover
    assert duel("", "Stunty", dice=[POW, BREAKS, 3, 4])[2].status is Status.KNOCKED_OUT
    scene, attacker, victim = duel("", "Stunty", dice=[POW, BREAKS, 4, 5])
    assert (scene.tally(victim).injury, scene.tally(attacker).casualties) == ("badly_hurt", 1)


def test_take_root():
    script = {"dice": [1, SHOVE], "continue_": go([], at(11, 8))}
    scene, tree, _ = duel("Take_Root", **script)
    assert tree.rooted and tree.has_zone and where(tree) == (10, 8)
    tree.acted = False
    scene.state.move(scene.players[1], at(11, 8))
    with pytest.raises(IllegalAnswer, match="no movement left"):
        scene.play(BLITZ, tree, target=(11, 8))


def test_take_root__holds_against_a_push_until_he_falls():
    scene = Scene("H 10,8", "A 11,8 Take_Root")
    attacker, tree = scene.players
    tree.rooted = True
    scene.play(BLOCK, attacker, target=tree, dice=[POW, HOLDS])
    assert where(tree) == (11, 8) and not tree.rooted


def test_throw_team_mate():
    scene, mate = toss(target=(15, 8), dice=[2, 4])
    assert where(mate) == (9, 8) and scene.state.pass_used and not scene.turnover
    assert where(toss("Strong_Arm", target=(15, 8), dice=[2, E, E, E, 4])[1]) == (18, 8)
    with pytest.raises(IllegalAnswer, match="cannot be thrown"):
        toss(target=(17, 8))


def test_throw_team_mate__onto_a_player_or_into_the_crowd():
    scene, mate = toss("", "", "A 16,8", "A 17,8", dice=[2, E, E, E, HOLDS, E, E, HOLDS])
    assert [each.standing for each in scene.players[1:]] == [False, False, True]
    assert where(mate) == (18, 8) and not scene.turnover
    assert toss("", "", "H 16,8", dice=[2, E, E, E, HOLDS, E, HOLDS])[0].turnover
    scene, mate = toss("", "ball", target=(10, 2), dice=[3, N, N, STUN, 3, 1, 2, S])
    assert mate.status is Status.RESERVE and scene.ball == (10, 4) and scene.turnover


def test_titchy():
    assert dodge("Titchy", dice=[2])[1].standing
    assert dodge("", "Titchy", "A 8,8 Titchy", dice=[3])[1].standing
    assert fetch("", "A 11,8 Titchy", dice=[3, N])[0].turnover


def test_wild_animal():
    duel("Wild_Animal", dice=[2, SHOVE])
    scene, beast, _ = dodge("Wild_Animal", scene={"rerolls": 1}, dice=[3], reroll=NO_REROLL)
    assert where(beast) == (10, 8) and beast.has_zone and not scene.turnover
