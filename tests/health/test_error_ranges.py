"""Saying how sure a figure is. Each uncertainty here is tiny or huge, so that no calibration matters."""

import json
from dataclasses import replace

import numpy as np
import pytest
from acting import STANDING, act
from hypothesis import given
from hypothesis import strategies as st
from playing import SOMEONE, fighting, new_game, replay, tick
from stage import browsing, serving
from support import CLIP, run, shared

import evenhand
from evenhand.body import MOTIONS, STRIKES
from evenhand.body.recognition import Recognition
from evenhand.body.sources import skeleton_lines
from evenhand.controller import neglected
from evenhand.health import (
    MEASURE_VERSION,
    Aim,
    Moved,
    Reading,
    Segments,
    load_motion_table,
    measurement_of,
    recommend,
    sides,
)
from evenhand.play.coach.step import PlayerView
from evenhand.play.coach.warm_up_steps import warm_up
from evenhand.play.fight import GameRecord
from evenhand.player import Profile
from evenhand.web.play.fight_views import frame_view
from evenhand.web.play.menu_views import results_view

SURE, UNSURE = Segments(*[1e-4] * 4), Segments(*[500] * 4)
RIGHT_HEAVY = Segments(right_arm=60, left_arm=40, right_leg=20, left_leg=20)


def measured(momentum, uncertainty, seconds=60):
    return measurement_of(Moved(momentum, momentum, uncertainty), seconds)


def after_moving(momentum, uncertainty, opponent="idle", **settings):
    game = fighting(new_game(opponent, seconds=5, **settings))
    tick(game, reading=Reading(SOMEONE, Recognition(), Moved(momentum, momentum, uncertainty)))
    return game


def to_the_rounds_end(game):
    finished = len(game.records)
    while len(game.records) == finished:
        tick(game)
    return game


def test_a_side_is_named_only_beyond_the_range():
    assert measured(RIGHT_HEAVY, SURE).weaker_limbs == ["left_arm"]
    assert sides(measured(RIGHT_HEAVY, SURE)) == [
        "The left arm moved less.",
        "Neither leg clearly moved less.",
    ]
    assert measured(RIGHT_HEAVY.mirrored(), SURE).weaker_limbs == ["right_arm"]
    assert measured(RIGHT_HEAVY, UNSURE).weaker_limbs == []


def test_the_aim_weighs_what_is_named():
    measurement = measured(RIGHT_HEAVY, SURE)
    assert measurement.against(Aim(40)).weaker_limbs == ["right_leg"]
    assert measurement.against(Aim(rested=("left_arm",))).weaker_limbs == []
    assert measured(Segments(9, 3, 0, 0), SURE).against(Aim(rested=("left_arm",))).bal is None


@pytest.mark.parametrize(
    ("momentum", "seconds", "has_bal"),
    [
        (Segments(0.03, 0.005, 0, 0), 2, False),
        (Segments(2.2, 1.5, 1.8, 2), 60, False),  # a minute of a sensor's noise
        (Segments(2.2, 0.2, 0.1, 0.1), 3, True),  # one punch
        (Segments(6.5, 1.5, 1.8, 2), 60, True),  # two punches in that minute
    ],
)
def test_too_little_movement_has_no_bal(momentum, seconds, has_bal):
    measurement = measured(momentum, SURE, seconds)
    assert (measurement.bal is not None) == (measurement.bal_range is not None) == has_bal
    assert measurement.weaker_limbs == ["left_arm"] * has_bal


def test_a_long_rest_does_not_hide_a_round():
    resting = measured(Segments(90, 80, 85, 88), SURE, seconds=3600)
    assert resting.bal is None
    assert neglected(resting, Aim()) is None
    assert resting.plus(measured(RIGHT_HEAVY, SURE)).bal is not None


def test_the_warm_up_takes_noise_for_standing_still():
    step = next(warm_up(Profile()))
    for metres, correction in ((0.003, "Keep moving, gently."), (0.03, None)):
        for _ in range(60):
            step.watch(PlayerView(0.1, None, Recognition(), Segments(*[metres] * 4)))
        assert step.correction == correction


@given(st.builds(Segments, *[st.floats(0, 300)] * 4), st.integers(20, 80))
def test_exact_momenta_are_steered_by_as_they_are(momentum, left_percent):
    assert Aim(left_percent).levelled(momentum, Segments()) == momentum


@pytest.mark.parametrize("table", ["thesis", "measured"])
def test_a_hint_names_only_a_limb_that_is_surely_behind(table):
    table, momentum = load_motion_table(table), Segments(60, 40, 24, 20)
    assert recommend(momentum, table, Aim(), UNSURE) is None
    assert recommend(momentum, table, Aim(), Segments(500, 500, 1e-4, 1e-4)).name == "kick_left"
    assert recommend(momentum, table, Aim(), SURE) == recommend(momentum, table, Aim())


def test_the_controller_advises_only_beyond_the_range():
    assert neglected(measured(RIGHT_HEAVY, SURE), Aim()) == "Use your left arm more."
    assert neglected(measured(RIGHT_HEAVY, UNSURE), Aim()) is None


@pytest.mark.parametrize("opponent", ["idle", "sensei"])
@pytest.mark.parametrize(("uncertainty", "hint"), [(SURE, "punch_left"), (UNSURE, None)])
def test_the_games_hint_waits_for_a_sure_difference(opponent, uncertainty, hint):
    game = after_moving(RIGHT_HEAVY, uncertainty, opponent, profile=Profile(hints=True))
    assert frame_view(game)["hint"] == hint


@pytest.mark.parametrize(("uncertainty", "lead"), [(SURE, 2), (UNSURE, 0)])
def test_sensei_favours_a_side_only_beyond_the_range_in_this_round_and_the_next(uncertainty, lead):
    def left_punchs_lead():
        worths = dict(zip(STRIKES, game._opponent.player_model.next_moves.worths, strict=True))
        return worths[MOTIONS["punch_left"]] - worths[MOTIONS["punch_right"]]

    game = after_moving(RIGHT_HEAVY, uncertainty, "sensei", rounds=2)
    assert left_punchs_lead() == pytest.approx(lead, abs=0.1)
    (record,) = to_the_rounds_end(game).records
    assert replay(game.settings, record).hp == (record.player_hp, record.opponent_hp)
    tick(game, 200)
    tick(fighting(game))
    assert left_punchs_lead() == pytest.approx(lead, abs=0.1)


def test_a_published_opponent_takes_no_notice_of_the_uncertainty():
    first, second = (to_the_rounds_end(after_moving(RIGHT_HEAVY, each, "pdahp")) for each in (SURE, UNSURE))
    assert first.records[0].inputs == second.records[0].inputs


def test_analyze_gives_the_ranges_in_every_form(tmp_path):
    (tmp_path / "moving.csv.gz").write_bytes(shared(CLIP).read_bytes())
    still = enumerate(act(STANDING, (3, STANDING), view="depth"))
    (tmp_path / "still.csv").write_text("".join(skeleton_lines(list(still))))
    moving, resting = json.loads(run("analyze", tmp_path, "--json", "--out", tmp_path / "all.html").stdout)
    low, high = moving["bal_range"]
    assert low < moving["bal"] <= high
    assert all(
        low < moving["momentum"][limb] < high for limb, (low, high) in moving["momentum_range"].items()
    )
    assert (moving["enough_movement"], moving["measure_version"]) == (True, MEASURE_VERSION)
    assert (resting["enough_movement"], resting["bal_range"], resting["weaker_limbs"]) == (False, [0, 1], [])
    assert resting["bal"] == evenhand.balance(**resting["momentum"])

    words = f"{low:.2f} to {high:.2f}"
    page, text = (tmp_path / "all.html").read_text("utf-8"), run("analyze", tmp_path / "moving.csv.gz").stdout
    for shown in (page, text):
        assert f"likely {words}" in shown
        assert "likely {:.1f} to {:.1f}".format(*moving["momentum_range"]["left_arm"]) in shown
        assert "nine times in ten" in shown
    assert "not yet: almost nothing moved" in page
    assert page.count('alt="Bal so far') == 1
    _, first, second = run("analyze", tmp_path).stdout.splitlines()
    assert words in first
    assert second.split()[2:5] == ["-", "-", "-"]


def test_a_video_of_still_arms_has_no_bal(models):
    text = run("analyze", shared("files/video-still-arms.mp4")).stdout
    assert "Bal          not yet: almost nothing moved\n" in text


SHOW = """async (results) => {
    const { showResults } = await import("/_web/play/static/results.js");
    const { drawBalance } = await import("/_web/server/static/balance-figure.js");
    Object.assign(document.body.dataset, { phase: "results", control: "body" });
    const labels = [];
    const pen = document.getElementById("balance").getContext("2d");
    pen.fillText = (text) => labels.push(text);
    showResults({ control: "body" }, results);
    drawBalance(results, "");
    return labels.filter((text) => text.endsWith("%"));
}"""


def test_the_results_and_the_figure_single_out_a_side_only_beyond_the_range():
    def results(momentum, uncertainty, aim=None):
        game = to_the_rounds_end(after_moving(momentum, uncertainty, rounds=1))
        settings = replace(game.settings, profile=Profile(aim=aim or Aim()))
        return json.loads(json.dumps(results_view(GameRecord("A", settings, game.records), saved=True)))

    noise = Segments(*np.multiply(RIGHT_HEAVY, 0.002).tolist())
    cases = [
        (results(RIGHT_HEAVY, SURE), "Your left arm did less. Your legs were even.", "40% ≈50% 60% ≈50%"),
        (
            results(RIGHT_HEAVY, UNSURE),
            "Your arms were too close to call. Your legs were even.",
            "≈50% ≈50% ≈50% ≈50%",
        ),
        (
            results(RIGHT_HEAVY, SURE, Aim(40)),
            "Your arms were on target. Your right leg fell short.",
            "≈40% 50% ≈60% 50%",
        ),
        (results(noise, SURE), "I saw too little arm movement. I saw too little leg movement.", ""),
    ]
    with serving() as address, browsing(address) as page:
        for view, verdict, labels in cases:
            assert page.evaluate(SHOW, view) == labels.split()
            assert page.inner_text("#verdict") == verdict
        assert (page.inner_text("#bal"), page.inner_text("#bal-range")) == ("not yet", "")

        unsure = cases[1][0]
        page.evaluate(SHOW, unsure)
        likely = "likely {:.2f} to {:.2f}".format(*unsure["balRange"])
        assert page.inner_text("#bal-range") == likely
        assert page.inner_text("#results-rows .total").endswith(
            "0.75 ({:.2f}–{:.2f})".format(*unsure["balRange"])
        )
        page.select_option("#language", "ja")
        page.get_by_text("体でプレイ").wait_for()
        page.evaluate(SHOW, unsure)
        assert page.inner_text("#bal-range").startswith("推定範囲")
