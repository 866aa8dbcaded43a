"""Lessons and the live assessment as the page needs them. static/protocol.js declares the same shapes."""

from evenhand.body._mannequin import FLOOR
from evenhand.coach._course import Place
from evenhand.coach._demos import DEMO_RATE, Demo, performed
from evenhand.health._health import health_of
from evenhand.health._profile import Profile
from evenhand.health._tally import total_tally
from evenhand.match._game import Game
from evenhand.web._outbox import View


def lesson_view(place: Place) -> View:
    step = place.step
    return {
        "part": place.part,
        "number": place.number,
        "of": place.of,
        "title": step.title,
        "instruction": step.instruction,
        "correction": step.correction,
        "progress": min(step.progress, 1),
    }


def demo_view(demo: Demo, profile: Profile) -> View:
    frames = performed(demo, seated=profile.fit.seated) - (0, FLOOR, 0)
    return {"rate": DEMO_RATE, "frames": frames.round(3).tolist()}


def health_view(game: Game) -> View:
    """Of the game so far, but the intensity and the advice are of this moment."""
    assessor = game.assessor
    health = health_of(total_tally([*(record.tally for record in game.records), assessor.tally]))
    return {
        "kcal": health.kcal,
        "intensity": assessor.effort.intensity,
        "variety": health.variety,
        "variability": health.variability,
        "longestRun": health.longest_run,
        "advice": assessor.advice,
    }
