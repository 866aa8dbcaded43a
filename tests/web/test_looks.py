"""Which look each opponent has."""

from evenhand.opponents import LADDER
from evenhand.web.play import all_looks, look_of, plain_look


def test_every_rival_has_its_own_stage_and_wind_up():
    looks = [look_of(label) for label in ("sensei", *(rival.label for rival in LADDER.values()))]
    assert looks == [all_looks()[key] for key in ("sensei", *LADDER)]
    assert len({look.stage for look in looks}) == len({look.wind_up for look in looks}) == len(looks)


def test_other_labels_have_the_look_of_sensei_or_of_the_sparring_partner():
    looks = all_looks()
    assert look_of("sensei:scale=2:rival=heron") == looks["heron"]
    assert look_of("sensei:rival=unknown") == looks["sensei"]
    assert look_of("mcts") == look_of("mine.py:rival=heron") == looks["partner"]
    assert plain_look().stage == "dusk"
