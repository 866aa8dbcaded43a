import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import evenhand
from evenhand.engine import Action, AttackKind, table_of
from tests.support.fights import FIGHTER, HELD_KEYS, PUNCH, RIGHT, face_to_face, play


def test_a_punch_lands_after_its_startup():
    fight = play(face_to_face(hp=150), [(PUNCH, 0, 24)])
    assert fight.hp == (150, 150)
    fight.step(0, 0)
    assert fight.hp == (150, 146)


def test_a_guard_raised_a_third_of_a_second_late_still_stops_the_quickest_attack():
    fight = play(face_to_face(hp=150), [(PUNCH, 0, 22), (0, RIGHT, 4)])
    assert fight.hp == (150, 150)
    assert fight.snapshot()["p2_action"] == Action.STAND_GUARD_RECOV


def test_the_built_in_fighter_has_over_30_attacks_and_each_can_be_seen_coming():
    attacks = [move for move in table_of(FIGHTER).moves if move.kind != AttackKind.NONE]
    assert len({tuple(map(str, move)) for move in attacks}) > 30
    assert min(move.startup for move in attacks) >= 24
    assert all(move.damage > 0 for move in attacks)


def test_a_round_ends_on_a_knock_out_or_the_clock():
    assert play(face_to_face(hp=4), [(PUNCH, 0, 25)]).over
    assert not play(face_to_face(hp=0), [(PUNCH, 0, 25)]).over
    assert play(face_to_face(hp=0), [(PUNCH, 0, 25)]).hp == (0, -4)
    assert face_to_face(frames=50).over


@given(HELD_KEYS, st.sampled_from(["7.0", "7.1"]))
def test_any_keys_keep_the_fighters_on_the_stage_and_never_heal_them(held_keys, rules):
    fight = evenhand.Fight(FIGHTER, FIGHTER, rules, hp=0)
    for keys in held_keys:
        before, state = fight.hp, play(fight, [keys]).snapshot()
        for player, hp in zip(("p1", "p2"), before, strict=True):
            assert state[f"{player}_hp"] <= hp
            assert 0 <= state[f"{player}_left"] < state[f"{player}_right"] <= 960
            assert 0 <= state[f"{player}_energy"] <= 300


@given(HELD_KEYS, HELD_KEYS)
def test_a_copy_goes_its_own_way_and_plays_the_same(first, then):
    fight = play(evenhand.Fight(FIGHTER, FIGHTER), first)
    before, copy, pickled = fight.snapshot(), fight.copy(), pickle.loads(pickle.dumps(fight))
    after = play(copy, then).snapshot()
    assert fight.snapshot() == before
    assert play(fight, then).snapshot() == play(pickled, then).snapshot() == after


@pytest.mark.parametrize("settings", [{"rules": "6"}, {"hp": -1}, {"frames": 0}])
def test_impossible_settings_are_named(settings):
    with pytest.raises(evenhand.InputError, match=next(iter(settings))):
        evenhand.Fight(FIGHTER, FIGHTER, **settings)


@pytest.mark.parametrize("keys", [-1, 128])
def test_impossible_keys_are_refused(keys):
    with pytest.raises(evenhand.InputError, match="masks from 0 to 127"):
        face_to_face().step(0, keys)
