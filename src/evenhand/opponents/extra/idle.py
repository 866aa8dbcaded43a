"""An opponent to practise on."""

from evenhand.common import tr
from evenhand.engine import Fight
from evenhand.opponents.opponent import Opponent


class Idle(Opponent):
    title = tr("Practice dummy")
    blurb = tr("Stands still while you learn the moves.")

    def decide(self, fight: Fight) -> str:
        return "STAND"
