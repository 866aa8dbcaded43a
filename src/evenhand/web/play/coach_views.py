"""Lessons, hand signals and the live assessment, as the page shows them."""

from evenhand.body import FLOOR
from evenhand.health import INTENSITY_WORDS, health_of, total_tally
from evenhand.play import Session
from evenhand.play.coach import DEMO_RATE, ROUTINES, CoursePosition, Demo, demo_frames
from evenhand.play.fight import Game
from evenhand.player import Profile
from evenhand.web.play.messages import DemoView, HandsView, HealthView, LessonView


def lesson_view(position: CoursePosition) -> LessonView:
    step = position.step
    return {
        "routine": ROUTINES[position.routine].title,
        "number": position.number,
        "of": position.of,
        "title": step.title,
        "instruction": step.instruction,
        "correction": step.correction,
        "progress": min(step.progress, 1),
    }


def demo_view(demo: Demo, profile: Profile) -> DemoView:
    frames = demo_frames(demo, seated=profile.calibration.seated) - (0, FLOOR, 0)
    return {"rate": DEMO_RATE, "frames": frames.round(3).tolist()}


def hands_view(session: Session) -> HandsView:
    """While the player moves, only a raised hand means anything."""
    hands, signals = session.hands, session.signals
    signal = hands.signal if hands.progress and (session.awaits_choice or hands.signal == "raised") else None
    progress = round(hands.progress, 2) if signal else 0
    return {"signal": signal, "progress": progress, "raised": signals["raised"], "out": signals["out"]}


def health_view(game: Game) -> HealthView:
    """Of the game so far, but the intensity and the advice are of this moment."""
    assessor = game.assessor
    health = health_of(total_tally([*(record.tally for record in game.records), assessor.tally]))
    return {
        "kcal": health.kcal,
        "intensity": INTENSITY_WORDS[assessor.effort.intensity],
        "variety": health.variety,
        "variability": health.variability,
        "longestRun": health.longest_run,
        "advice": assessor.advice,
    }
