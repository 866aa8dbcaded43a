"""A researcher's own opponent."""

import pickle

import pytest

from evenhand import InputError
from evenhand.health import Segments
from evenhand.opponents import choose_opponent
from evenhand.opponents.plugin import plugin_class
from tests.support.games import new_game, reading_of, start_fight, tick
from tests.support.project import PROJECT

COACH = PROJECT / "examples/coach.py"
OPENING = "import evenhand\nclass Mine(evenhand.Opponent):\n"


def written(tmp_path, source):
    (tmp_path / "mine.py").write_text(source)
    return str(tmp_path / "mine.py")


def test_the_example_rewards_the_side_that_trails():
    def hp_lost(strike):
        game = start_fight(new_game(f"{COACH}:patience=9", seconds=20))
        game.round.moved = game.round.moved._replace(filtered=Segments(900, 0, 0, 0))
        for _ in range(19):
            tick(game, reading=reading_of(strike))
            tick(game, 59)
        return 150 - game.round.fight.hp[0]

    assert hp_lost("punch_left") == 0 < hp_lost("punch_right")


def test_its_name_words_and_parameters_come_from_the_file():
    choice = choose_opponent(f"{COACH}:threshold=0.25:max_depth=3")
    assert (choice.label, choice.title) == ("coach.py:threshold=0.25:max_depth=3", "Coach")
    assert choice.blurb.startswith("Rewards a strike")
    with pytest.raises(InputError, match=r"coach\.py: patience cannot be 'long'"):
        choose_opponent(f"{COACH}:patience=long")


def test_it_travels_to_a_worker_without_its_file(tmp_path):
    path = written(tmp_path, OPENING + "    Speed: int = 1\n    def decide(self, fight): return 'JUMP'")
    sent = pickle.dumps(choose_opponent(path + ":speed=2"))
    (tmp_path / "mine.py").unlink()
    plugin_class.cache_clear()
    opponent = pickle.loads(sent).build(None, 1)
    assert (opponent.decide(None), opponent.Speed) == ("JUMP", 2)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1", "define a subclass of evenhand.Opponent"),
        (OPENING + "    pass", "with a decide method"),
        ("x = (", r"mine\.py: SyntaxError.*line 1"),
        ("\nimport nothing_here", r"mine\.py, line 2: ModuleNotFoundError"),
        (OPENING + "    def decide(self, fight): return 1 / 0", r"mine\.py, line 3: ZeroDivisionError"),
        (OPENING + "    def decide(self, fight): return 'FLY'", r"mine\.py: decide gave 'FLY'.*STAND_A"),
        (OPENING + "    def decide(self, fight): pass", "decide gave None"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_place(tmp_path, source, message):
    with pytest.raises(InputError, match=message):
        tick(start_fight(new_game(written(tmp_path, source))), 30)
