"""An opponent of your own. Try it:

evenhand play --opponent examples/coach.py
evenhand simulate --opponent mcts,examples/coach.py --sweep threshold=0.3,0.6
"""

import evenhand


class Coach(evenhand.Mcts):
    """Rewards a strike that evens the body by leaving itself open."""

    threshold: float = 0.6  # the fitness from which a strike is rewarded
    patience: int = 5  # decisions for which it then stays open

    def begin_round(self) -> None:
        self.open_for = 0

    def notice(self, motion: evenhand.Motion) -> None:
        if motion.is_strike:
            self.open_for = self.patience if self.fitness(motion) >= self.threshold else 0

    def decide(self, fight: evenhand.Fight) -> str:
        if self.open_for:
            self.open_for -= 1
            return "FORWARD_WALK"
        return self.search(fight).action
