"""One player's games in a row, and the lessons that they take before them."""

import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass, replace

from evenhand.coach._course import Course, Part
from evenhand.coach._step import Step
from evenhand.health._profile import Profile
from evenhand.health._reading import Reading
from evenhand.match._game import Game, Phase
from evenhand.match._pacer import Pacer
from evenhand.match._records import Settings
from evenhand.opponents._history import ActionHistory, Counts
from evenhand.opponents._roster import Choice
from evenhand.opponents._search import Budget
from evenhand.store._rows import Session
from evenhand.web._coach_views import demo_view, health_view, lesson_view
from evenhand.web._fight_views import frame_view, game_view
from evenhand.web._outbox import Outbox, View

_SEED_BITS = 53  # A spreadsheet or JavaScript holds this many exactly.
_HEALTH_FRAMES = 15  # from one live assessment to the next


@dataclass(frozen=True)
class Entrant:
    """A player, with what the store knows of their play by body."""

    name: str
    profile: Profile
    counteractions: list[Counts]
    exertion: list[tuple[float, int]]


class Sitting:
    def __init__(
        self,
        entrant: Entrant,
        settings: Settings,
        opponent: Choice,
        outbox: Outbox,
        thinker: Executor,
        on_profile: Callable[[Profile], None],
    ) -> None:
        """`on_profile` is told when a course has changed the player's profile."""
        self._player, self._settings, self._opponent = entrant.name, settings, opponent
        self._outbox, self._thinker, self._on_profile = outbox, thinker, on_profile
        self._history = ActionHistory(entrant.counteractions)
        self._pacer = Pacer(entrant.profile, entrant.exertion)
        self._course: Course | None = None
        self._shown: Step | None = None
        self._open(entrant)

    def study(self, *parts: Part) -> None:
        if parts and self.game.phase == Phase.FRAMING:
            self._course = Course(self._settings.profile, parts)

    def skip_step(self) -> None:
        if self._course:
            self._course.skip_step()
            self._follow(self._course)

    def feel(self, reading: Reading) -> None:
        if self._course:
            self._course.feel(reading)
            self._follow(self._course)
        elif reading.motions.signal and self.game.phase == Phase.RESULTS:
            self.proceed()
        else:
            self.game.feel(reading)

    def proceed(self) -> None:
        """Go on from wherever the player is waited for. In a course, that skips the rest of it."""
        if self._course:
            self._end_course()
        elif self.game.phase != Phase.RESULTS:
            self.game.proceed()
        elif self._pacer.allows_game:
            self._begin_game()
            self.game.proceed()

    def tick(self) -> None:
        game = self.game
        game.tick()
        view = frame_view(game)
        if self._course and (place := self._course.place):
            view = {**view, "phase": "lesson", "lesson": lesson_view(place)}
            if place.step is not self._shown:
                self._shown = place.step
                self._outbox.put("demo", demo_view(place.step.demo, self._course.profile))
        self._outbox.put("frame", view)
        running = game.phase in (Phase.COUNTDOWN, Phase.FIGHT)
        if running and game.settings.control == "body" and game.phase_frames % _HEALTH_FRAMES == 0:
            self._outbox.put("health", health_view(game))

    def _open(self, entrant: Entrant) -> None:
        by_body = self._settings.control == "body"
        self._begin_game(first_time=by_body and not entrant.counteractions)
        if by_body and not entrant.profile.instructed:
            self.study("calibration", "instructor", *self._warm_up())
        elif by_body:
            self.study(*self._warm_up())

    def _warm_up(self) -> list[Part]:
        return ["warm_up"] if self._settings.profile.warm_up and self._pacer.fresh else []

    def _follow(self, course: Course) -> None:
        self._adopt(course.profile)
        if course.place is None:
            self._end_course()

    def _end_course(self) -> None:
        self._course = None
        self._adopt(self._settings.profile.model_copy(update={"instructed": True}))
        self._begin_game()

    def _adopt(self, profile: Profile) -> None:
        if profile != self._settings.profile:
            self._settings = replace(self._settings, profile=profile)
            self._on_profile(profile)

    def _begin_game(self, *, first_time: bool = False) -> None:
        settings = replace(self._settings, seed=self._seed())
        built = self._opponent.build(
            Budget(), settings.seed, settings.motion_database, self._history, settings.profile
        )
        self.game = Game(settings, built, self._thinker, self._pacer)
        self.session = Session(self._player, settings, self.game.records)
        self._outbox.put("game", self._game_view(first_time=first_time))

    def _seed(self) -> int:
        return secrets.randbits(_SEED_BITS)

    def _game_view(self, *, first_time: bool) -> View:
        return game_view(self._player, self._opponent.title, self.game.settings, first_time=first_time)
