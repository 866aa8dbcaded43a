"""Finding out the game's rule set, and whether the character files predict what it does.

The keys are not known, so a step is explained if any pair of requested actions leads to the next frame.
"""

from collections.abc import Iterator, Mapping
from itertools import product

from evenhand.engine import NO_ACTION, Action, Fight, arrays_of, fighters_of

_UNEXPLAINED = 3  # steps, before a mismatch is reported


class RuleChecker:
    def __init__(self, starts: Mapping[str, Fight]) -> None:
        """`starts` has a fight under each rule set that is possible, the likeliest first."""
        self.possible = list(starts)
        self.mismatch: str | None = None
        self._setups = {rules: arrays_of(start).setup for rules, start in starts.items()}
        self._before: Fight | None = None
        self._unexplained = 0

    def check(self, fight: Fight) -> None:
        before, self._before = self._before, fight
        if before is None or fight.frame != before.frame + 1 or self.mismatch:
            return
        if consistent := [rules for rules in self.possible if self._explains(rules, before, fight)]:
            self.possible = consistent
        # A hit can hide what both fighters asked for, and only one at a time is tried with every action.
        elif all(
            now.last_hit == was.last_hit
            for now, was in zip(fighters_of(fight), fighters_of(before), strict=True)
        ):
            self._unexplained += 1
            if self._unexplained == _UNEXPLAINED:
                actions = " and ".join(Action(fighter.action).name for fighter in fighters_of(fight))
                self.mismatch = f"frame {before.frame}, with the fighters in {actions}, went otherwise"

    def _explains(self, rules: str, before: Fight, after: Fight) -> bool:
        for requests in _requests(before, after):
            tried = before.copy()
            arrays_of(tried).setup = self._setups[rules]
            arrays_of(tried).advance(requests, (False, False))
            if fighters_of(tried) == fighters_of(after) and tried.snapshot() == after.snapshot():
                return True
        return False


def _requests(before: Fight, after: Fight) -> Iterator[tuple[int, int]]:
    """The likely ones first. A landing, or a hit, ends an action on the frame in which it began."""
    free = [bool(was.control or was.hit_confirm) for was in fighters_of(before)]
    p1, p2 = (
        list(dict.fromkeys((now.action, NO_ACTION, was.action, Action.STAND.value))) if may else [NO_ACTION]
        for now, was, may in zip(fighters_of(after), fighters_of(before), free, strict=True)
    )
    yield from product(p1, p2)
    yield from product(range(len(Action) * free[0]), p2[:2])
    yield from product(p1[:2], range(len(Action) * free[1]))
