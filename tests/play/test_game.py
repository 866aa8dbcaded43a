import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import evenhand
from evenhand.body import ALL_MOTIONS, OTHER_SIDE
from evenhand.engine import Action
from evenhand.play.fight import COUNTDOWN_FRAMES, BodyControls, GameRecord, Phase, RestTimer
from evenhand.play.fight.game import AWAY_FRAMES, BACK_FRAMES, FINISH_FRAMES
from evenhand.play.fight.rest_timer import SESSION_GAP_SECONDS
from evenhand.player import ACTION_TABLES, Profile
from evenhand.web.play import fight_view, game_view
from tests.support.games import NOBODY, new_game, play_at_random, reading_of, replay, start_fight, tick
from tests.support.project import shared


def action(game):
    return Action(game.round.fight.snapshot()["p1_action"]).name


def ready(**settings):
    """In range of an opponent who stands still."""
    game = start_fight(new_game(**settings))
    tick(game, 40, reading_of("step_forward"))
    tick(game, 10)
    return game


@pytest.mark.parametrize(
    ("motions", "expected"),
    [
        (["punch_left"], "STAND_A"),
        (["kick_right"], "STAND_B"),
        (["guard", "punch_right"], "STAND_A"),
        (["crouch", "punch_right"], "CROUCH_A"),
        (["jump"], "JUMP"),
        (["crouch"], "CROUCH"),
        (["guard"], "STAND_GUARD"),
        (["crouch", "guard"], "CROUCH_GUARD"),
        (["step_forward", "guard"], "FORWARD_WALK"),
        (["step_back"], "BACK_STEP"),
    ],
)
def test_a_motion_becomes_its_action_on_the_next_frame(motions, expected):
    game = ready()
    tick(game, reading=reading_of(*motions))
    assert action(game) == expected


@pytest.mark.parametrize(("kind", "damage"), [("punch", 4), ("kick", 6)])
def test_left_and_right_strikes_are_the_same_but_for_the_limb(kind, damage):
    games = {side: ready() for side in ("left", "right")}
    for side, game in games.items():
        for _ in range(2):  # The same side twice, since keys and opponents take turns.
            tick(game, reading=reading_of(f"{kind}_{side}"))
            assert game.round.sides[0] == side
            tick(game, 60)
        assert [(each.target, each.damage, each.blocked) for each in game.round.impacts] == [
            (1, damage, False)
        ] * 2
    assert games["left"].round.fight.snapshot() == games["right"].round.fight.snapshot()


@pytest.mark.parametrize(("after", "expected"), [(25, "STAND_B"), (5, "STAND")])
def test_a_strike_waits_a_little_for_a_busy_fighter(after, expected):
    game = ready()
    tick(game, reading=reading_of("punch_left"))
    tick(game, after)
    tick(game, reading=reading_of("kick_right"))
    tick(game, 42 - after)
    assert action(game) == expected


def test_a_tap_between_two_frames_counts():
    game = start_fight(new_game(control="keyboard"))
    tick(game, 5)
    game.round.keys.update(1)
    game.round.keys.update(0)
    tick(game)
    assert action(game) == "STAND_A"


def test_a_whole_game_by_gesture_alone():
    game, phases = new_game(seconds=5), []
    for _ in range(3 * (COUNTDOWN_FRAMES + 300 + FINISH_FRAMES) + 20):
        tick(game, reading=reading_of(signal=game.phase in (Phase.FRAMING, Phase.REST)))
        if game.phase not in phases[-1:]:
            phases.append(game.phase)
    assert phases == [
        *["countdown", "fight", "finish", "rest"] * 2,
        "countdown",
        "fight",
        "finish",
        "results",
    ]
    assert [(record.number, record.frames, len(record.timeline)) for record in game.records] == [
        (number, 300, 5) for number in (1, 2, 3)
    ]


def test_nothing_moves_or_counts_in_a_pause():
    game = ready()
    tick(game, reading=reading_of(signal=True))
    before = game.round.record()
    tick(game, 100, reading_of("punch_left"))
    assert (game.phase, game.round.record()) == (Phase.PAUSED, before)
    tick(game, reading=reading_of(signal=True))
    assert game.phase == Phase.COUNTDOWN


@pytest.mark.parametrize("camera_works", [True, False])
def test_the_fight_waits_for_a_player_who_has_left(camera_works):
    game = ready()

    def stay_away(frames):
        for _ in range(frames):
            tick(game, reading=NOBODY) if camera_works else game.tick()

    stay_away(AWAY_FRAMES // 2)
    assert game.phase == Phase.FIGHT
    stay_away(AWAY_FRAMES)
    frame = game.round.fight.frame
    tick(game)  # One picture with somebody in it is not a return.
    stay_away(500)
    assert (game.phase, game.round.fight.frame) == (Phase.AWAY, frame)
    tick(game, BACK_FRAMES + 1)
    assert game.phase == Phase.COUNTDOWN


def test_keyboard_play_needs_no_body_and_records_none():
    game = play_at_random(new_game(control="keyboard", rounds=1, seconds=5), seed=1)
    assert [(record.moved, record.timeline, record.motions) for record in game.records] == [(None, [], [])]


def test_a_knock_out_ends_the_round_early():
    game = ready(hp=4)
    tick(game, reading=reading_of("punch_left"))
    tick(game, 30)
    assert (game.phase, game.records[0].hp_diff) == (Phase.FINISH, 4)


@settings(max_examples=12)
@given(st.sampled_from(["body", "keyboard"]), st.sampled_from(["pdahp", "mcts"]), st.integers(0, 2**32))
def test_a_round_replays_exactly(control, opponent, seed):
    game = play_at_random(new_game(opponent, control, seed, rounds=1, seconds=15), seed)
    assert replay(game.settings, game.records[0]).snapshot() == game.round.fight.snapshot()


@pytest.mark.parametrize("name", ["ZEN", "GARNET", "LUD", "ODDITY", "ZEN_2017"])
def test_fightingice_characters_can_be_played_and_shown(name):
    character = evenhand.load_character(shared(f"fightingice/characters/{name}"))
    game = play_at_random(new_game("mcts", character=character, rounds=1, seconds=30), seed=2)
    assert game.round.impacts
    assert game_view(GameRecord("", game.settings, []), "B", first_time=False)["height"] > 100
    assert all(0 <= fighter["x"] <= 960 for fighter in fight_view(game.round, game.settings)["fighters"])


def asked_for(names, energy):
    controls = BodyControls(evenhand.load_character(), ACTION_TABLES["full"])
    controls.update(reading_of(*names).motions, frame=0)
    return controls.request(0, energy, faces_right=True)[0].name


@pytest.mark.parametrize(
    ("motions", "expected"),
    [
        (["knee_left"], "STAND_FB"),
        (["uppercut_left"], "STAND_F_D_DFA"),
        (["swing_right"], "STAND_D_DB_BB"),
        (["knifehand_right"], "STAND_F_D_DFB"),
        (["fireball_right"], "STAND_D_DF_FA"),
        (["two_handed_punch"], "THROW_A"),
        (["step_back", "two_handed_punch"], "THROW_B"),
        (["crouch", "punch_left"], "CROUCH_A"),
        (["jump_forward"], "FOR_JUMP"),
        (["jump_back"], "BACK_JUMP"),
        (["step_forward", "dash_forward"], "DASH"),
        (["step_back"], "STAND_GUARD"),
        (["step_back", "dash_back"], "BACK_STEP"),
    ],
)
def test_the_full_set_asks_for_ukis_actions(motions, expected):
    assert asked_for(motions, energy=300) == expected


@pytest.mark.parametrize("energy", [0, 20, 300])
def test_no_action_favours_a_side(energy):
    for motion in filter(lambda motion: motion.side, ALL_MOTIONS.values()):
        twin = motion._replace(side=OTHER_SIDE[motion.side])
        assert asked_for([motion.name], energy) == asked_for([twin.name], energy)


def test_a_cap_ends_the_game_after_the_round_in_progress():
    game = play_at_random(new_game(rounds=9, seconds=40, hp=9999, profile=Profile(cap_minutes=1)), seed=1)
    assert [record.frames for record in game.records] == [2400, 2400]
    assert not game.rest_timer.allows_game


def test_a_rest_and_a_cap_outlast_a_reload_but_not_a_long_break():
    profile, minute = Profile(rest_seconds=60, cap_minutes=2), 3600
    rest_timer = RestTimer(profile, [(20, minute)])
    assert (rest_timer.rest_left, rest_timer.capped, rest_timer.fresh) == (40, False, False)
    for _ in range(40 * 60):
        rest_timer.tick(fighting=False)
    assert rest_timer.allows_game
    assert RestTimer(profile, [(100, minute), (900, minute)]).capped
    assert not RestTimer(profile, [(100, minute), (200 + SESSION_GAP_SECONDS, minute)]).capped
    assert RestTimer(profile, [(SESSION_GAP_SECONDS, 9 * minute)]).fresh
