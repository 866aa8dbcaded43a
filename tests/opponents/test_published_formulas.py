"""DDA, HP-AI and DDAHP-AI, on cases worked by hand."""

import pytest

import evenhand
from evenhand.engine import arrays_of
from evenhand.health import THESIS_TABLE, Segments
from evenhand.lab.experiments import forecast_errors
from evenhand.opponents import ActionHistory, choose_opponent
from evenhand.opponents.published.hp import probabilities
from evenhand.opponents.search import Budget
from evenhand.opponents.search.evaluations import adjusted_difficulty, hp_gain
from evenhand.play.fight import Counteractions, move_begun
from tests.support.fights import face_to_face
from tests.support.games import new_game, play_at_random, reading_of

TANH_HALF, TANH_1, TANH_2 = 0.462117, 0.761594, 0.964028
LEFT_ARM_BEHIND = Segments(30, 10, 5, 5)
RANKED = {"JUMP": 1, "STAND_A": 40, "STAND_B": 30, "DASH": 20, "CROUCH_A": 10}


def test_equation_3():
    assert hp_gain.py_func((100, 80), (95, 60)) == 15


@pytest.mark.parametrize(
    ("before", "after", "beta", "value"),
    [
        ((100, 100), (100, 100), 0, 0.5),  # B = 0, E = 1, alpha = 1/2
        ((100, 100), (85, 70), 0, (TANH_1 + 1 - TANH_HALF) / 2),
        ((130, 100), (100, 100), 0, (1 + TANH_1) / 2),  # ahead, and gives the lead back
        ((130, 100), (100, 100), 1, 0.5),  # beta = 1 moves the balance to a lead of one Scale
        ((40, 100), (40, 70), 0, (1 + TANH_2) / 2 * TANH_1 + (1 - TANH_2) / 2 * (1 - TANH_1)),
    ],
)
def test_equations_4_to_7(before, after, beta, value):
    assert adjusted_difficulty.py_func(before, after, 30, beta) == pytest.approx(value, abs=1e-5)


def test_the_compiled_search_uses_them():
    fight = face_to_face(hp=150)
    arrays_of(fight).fighter_records["hp"] = 100, 130
    values = evenhand.search(fight, 2, 50, seed=1, frames=1, scale=30, beta=0.5).values  # Nothing can land.
    assert list(values.values()) == pytest.approx(
        [(1 + TANH_HALF) / 2 * (1 - TANH_1)] * len(values), abs=1e-5
    )


@pytest.mark.parametrize(("player_hp", "wants_to_hit"), [(150, True), (60, False)])
def test_dda_wants_a_sure_hit_only_when_it_is_behind(player_hp, wants_to_hit):
    fight = face_to_face(hp=150)
    arrays_of(fight).fighter_records["hp"] = player_hp, 100
    arrays_of(fight).fighter_records[0]["control"], arrays_of(fight).fighter_records[0]["remaining"] = (
        0,
        99,
    )  # The player cannot move.
    values = choose_opponent("dda").build(Budget(5000), 1).search(fight).values
    assert (values["STAND_B"] > values["BACK_JUMP"]) == wants_to_hit


def test_a_counteraction_is_the_first_move_within_60_frames():
    counter = Counteractions()
    counter.opponent_began(0, "STAND_A")
    counter.opponent_began(30, "DASH")
    counter.player_began(60, "punch_left")  # answers both
    counter.player_began(61, "guard")  # answers neither
    counter.opponent_began(100, "STAND_A")
    counter.player_began(161, "kick_right")  # too late
    counter.opponent_began(190, "JUMP")  # cut short by the round's end
    assert counter.counts(200) == {"STAND_A": {"punch_left": 1, "rest": 1}, "DASH": {"punch_left": 1}}


@pytest.mark.parametrize(
    ("motions", "move"),
    [
        ((), None),
        (("punch_left",), "punch_left"),
        (("guard", "kick_right"), "kick_right"),
        (("crouch", "punch_left"), "crouch+punch_left"),
        (("guard", "crouch"), "crouch+guard"),
    ],
)
def test_a_move_may_need_several_motions(motions, move):
    assert move_begun(reading_of(*motions).motions) == move


def test_a_game_fills_the_history_as_each_round_ends():
    game = play_at_random(new_game("mcts", seconds=8, rounds=2), seed=1)
    series = game._opponent._briefing.history.series()
    assert series == ActionHistory(record.counteractions for record in game.records).series()
    assert max(len(values) for moves in series.values() for values in moves.values()) == 2


def test_series_skip_the_rounds_in_which_an_action_never_came():
    history = ActionHistory([{"A": {"guard": 3, "jump": 1}}, {"B": {"rest": 2}}, {"A": {"jump": 2}}])
    assert history.series() == {"A": {"guard": [0.75, 0], "jump": [0.25, 1]}, "B": {"rest": [1]}}
    assert history.series(window=1)["A"] == {"jump": [1]}


def test_forecasts_are_clipped_and_renormalised(monkeypatch):
    forecasts = {1: 1.25, 2: -0.2, 3: 0.25}
    monkeypatch.setattr("evenhand.opponents.published.hp.forecast", lambda values, _: forecasts[values[0]])
    assert probabilities({"a": [1], "b": [2], "c": [3]}, "all") == {"a": 0.8, "b": 0, "c": 0.2}


def test_the_means_stand_in_where_every_forecast_is_0():
    series = {"a": [1, 0, 0, 0], "b": [0, 1, 0, 0], "c": [0, 0, 1, 0], "d": [0, 0, 0, 1]}
    assert {evenhand.forecast(values, "arima") for values in series.values()} == {0}
    assert probabilities(series, "arima") == dict.fromkeys(series, 0.25)


def hp_opponent(typed, rounds, table=THESIS_TABLE):
    opponent = choose_opponent(typed).build(Budget(1), 1, table, ActionHistory(rounds))
    opponent.search = lambda _: evenhand.SearchResult("STAND_A", RANKED, {})
    opponent.begin_round()
    opponent.session_momentum = LEFT_ARM_BEHIND
    return opponent


def test_expected_fitness():
    # With a gap of 20 on the left arm alone, dec is what that arm moves less what the other limbs do:
    # left punch 4.45 (the best), rest 0, right punch -6.23, jump -10.64 (the worst),
    # and a crouching left punch 4.45 + 2.11 - 8.24 = -1.68.
    rounds = [{"STAND_A": {"punch_left": 1, "punch_right": 3}, "STAND_B": {"crouch+punch_left": 1}}]
    expected = hp_opponent("hp", rounds)._expected_fitness(["STAND_A", "STAND_B", "DASH"])
    assert expected == pytest.approx(
        {"STAND_A": 0.25 + 0.75 * 4.41 / 15.09, "STAND_B": 8.96 / 15.09, "DASH": 10.64 / 15.09}
    )


@pytest.mark.parametrize(
    ("typed", "answers", "chosen"),
    [
        ("hp", {}, "STAND_A"),
        ("hp", {"DASH": {"punch_left": 1}}, "DASH"),
        ("hp", {"DASH": {"punch_left": 1}, "STAND_B": {"punch_left": 5}}, "STAND_B"),  # the stronger
        ("hp", {"CROUCH_A": {"punch_left": 1}}, "STAND_A"),  # not among the top three
        ("hp:candidates=4", {"CROUCH_A": {"punch_left": 1}}, "CROUCH_A"),
        ("hp:span=round", {"DASH": {"punch_left": 1}}, "STAND_A"),  # This round has no gap.
    ],
)
def test_the_choice_among_the_top_three(typed, answers, chosen):
    assert hp_opponent(typed, [answers]).decide(None) == chosen


def test_the_motion_database_decides_what_an_answer_is_worth():
    table = {**THESIS_TABLE, "guard": Segments(0, 9, 0, 0)}
    rounds = [{"DASH": {"guard": 1}}]
    assert [hp_opponent("hp", rounds, each).decide(None) for each in (THESIS_TABLE, table)] == [
        "STAND_A",
        "DASH",
    ]


def test_ddahp_follows_a_change_of_habit_that_the_mean_misses():
    rounds = [{"STAND_B": {"punch_right": 1}}] * 5 + [{"STAND_B": {"punch_left": 1}}] * 3
    assert [hp_opponent(name, rounds).decide(None) for name in ("hp", "ddahp")] == ["STAND_A", "STAND_B"]


def test_figure_3():
    rounds = [{"A": {"guard": 1}}, {"A": {"guard": 1, "jump": 1}, "B": {"rest": 1}}, {"A": {"jump": 1}}]
    errors = forecast_errors(rounds)
    assert errors[2] == dict.fromkeys(["arima", "ets", "naive", "mean", "all"], 0.5)
    assert (errors[3]["naive"], errors[3]["mean"]) == (0.5, 0.75)
