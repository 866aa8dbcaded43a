"""How far a player has climbed the ladder of rivals."""

from collections.abc import Sequence
from typing import NamedTuple

from evenhand.opponents import LADDER, Rival, rival_of
from evenhand.store import RoundSummary

WINS_TO_PASS = 3  # rounds
ROUNDS_TO_PASS = 9  # whoever wins them. A player may have asked never to win, and must not be stuck.


class RivalProgress(NamedTuple):
    rival: Rival
    is_open: bool
    wins: int
    rounds: int
    last_fought: int  # the round's place in the record, or −1

    @property
    def is_passed(self) -> bool:
        return self.wins >= WINS_TO_PASS or self.rounds >= ROUNDS_TO_PASS


def ladder_of(rounds: Sequence[RoundSummary]) -> list[RivalProgress]:
    """Keyboard rounds count too. A rival who has been fought stays open, even if a game is removed."""
    rivals = {label: rival_of(label) for label in {each.opponent for each in rounds}}
    ladder: list[RivalProgress] = []
    for rival in LADDER.values():
        fought = {place: each for place, each in enumerate(rounds) if rivals[each.opponent] is rival}
        wins = sum(each.player_hp > each.opponent_hp for each in fought.values())
        is_open = not ladder or ladder[-1].is_passed or bool(fought)
        ladder.append(RivalProgress(rival, is_open, wins, len(fought), max(fought, default=-1)))
    return ladder


def rivals_in_turn(ladder: Sequence[RivalProgress]) -> list[Rival]:
    """The open rivals: first the one who is still to be passed, and then whoever has waited longest."""
    opened = [progress for progress in ladder if progress.is_open]
    return [
        progress.rival
        for progress in sorted(opened, key=lambda progress: (progress.is_passed, progress.last_fought))
    ]
