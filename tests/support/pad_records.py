"""A played round with its health assessment, as a fight or as pad work, for the store and the reports.

past_rounds.py makes up rounds with chosen results, which have no assessment.
"""

from dataclasses import replace

from evenhand.health import Segments
from evenhand.play.fight import PADS, GameRecord, PadPlan, PadWork
from evenhand.play.fight.pad_work import Call
from evenhand.store import Store
from tests.support.records import game_by_body

OFFSETS = (0, None, 3, -2, 1, None)  # four hits of six calls, and three of them in a row


def assessed_fight(player, day=3):
    """One round in November 2026, mostly with the right arm."""
    game = game_by_body()
    return GameRecord(player, game.settings, [replace(game.records[0], ended_at=_noon(day))])


def assessed_pad_work(player, day=3):
    """One round that is as long as the fight's, and perfectly even."""
    game = assessed_fight(player, day)
    (played,) = game.rounds
    calls = tuple(Call(60 * beat, "punch_left", offset) for beat, offset in enumerate(OFFSETS, 1))
    even = played.moved._replace(filtered=Segments(40, 40, 9, 9))
    work = replace(played, player_hp=0, opponent_hp=0, inputs=b"", counteractions={}, moved=even)
    settings = replace(game.settings, opponent=PADS, pad_plan=PadPlan(4, left_arm_share=0.7))
    return GameRecord(player, settings, [replace(work, pad_work=PadWork(played.frames, calls))])


def save_all(*games):
    for game in games:
        Store().save(game)
    return games


def _noon(day):
    return f"2026-11-{day:02}T12:00:00+00:00"
