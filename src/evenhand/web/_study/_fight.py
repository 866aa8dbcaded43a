"""The instructor and the fights of a study. The page never learns who the opponent is."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from evenhand._errors import EvenhandError, InputError
from evenhand.coach._course import Part
from evenhand.health._profile import Profile
from evenhand.match._game import Phase
from evenhand.store._rows import Session
from evenhand.study._games import Bout, bout_at
from evenhand.study._stages import Fight, Instructor, Rounds
from evenhand.web._fight_views import game_view
from evenhand.web._messages import MAX_PICTURE_SIDE
from evenhand.web._outbox import REFUSED, Outbox, View
from evenhand.web._ring import Ring
from evenhand.web._sitting import Entrant, Sitting
from evenhand.web._study._campus import Place, words_view

_FAILED = "The game has a fault. Please tell the experimenter."


class StudyRing(Ring):
    def __init__(self, place: Place) -> None:
        super().__init__(place.campus.study.store, place.campus.models)
        self._place, self._saver = place, place.campus.savers[place.participant.pseudonym]
        self._begun = self._finished = False

    async def _idle(self) -> None:
        if self._begun:
            return self.outbox.close(REFUSED, _FAILED)
        place, self._begun = self._place, True
        await self._saver.caught_up()  # with the rounds of an earlier page
        bout = await asyncio.to_thread(bout_at, place.campus.study, place.participant, place.step)
        if bout.settings.rounds < 1:  # The server stopped between the last round and the next step.
            return self._finish()
        self._watcher.profile = bout.settings.profile
        on_profile = partial(self._keep_findings, place.participant.pseudonym)
        async with self._ending_on_failure():
            self._sitting = _StudySitting(place, bout, self.outbox, self._thinker, on_profile, self._finish)
        return None

    def _keep_round(self, session: Session) -> None:
        session.step = self._place.step.number
        self._saver.add(partial(self._store.save, session), self._complain)

    def _finish(self) -> None:
        """Behind whatever is still to be saved."""
        if not self._finished:
            self._saver.add(self._place.complete, self._complain, self._place.recall)
        self._finished = True

    def _complain(self, error: EvenhandError) -> None:
        """The cause could name the opponent, or a folder of the server."""
        self._place.campus.tell(f"{self._place.participant.pseudonym}: {error}")
        if not isinstance(error, InputError):
            super()._complain(EvenhandError(_FAILED))


class _StudySitting(Sitting):
    """One game, or the instructor alone."""

    def __init__(
        self,
        place: Place,
        bout: Bout,
        outbox: Outbox,
        thinker: Executor,
        on_profile: Callable[[Profile], None],
        on_end: Callable[[], None],
    ) -> None:
        self._place, self._bout, self._on_end = place, bout, on_end
        entrant = Entrant(place.participant.pseudonym, bout.settings.profile, bout.history, [])
        super().__init__(entrant, bout.settings, bout.opponent, outbox, thinker, on_profile)

    def proceed(self) -> None:
        if isinstance(self._place.step.stage, Rounds):
            self.game.proceed()

    def tick(self) -> None:
        super().tick()
        if self.game.phase == Phase.RESULTS:
            self._on_end()

    def _open(self, entrant: Entrant) -> None:
        step = self._place.step
        earlier = (each.stage for each in self._place.campus.study.protocol.steps[: step.number])
        moved = any(isinstance(each, Instructor | Rounds) and each.control == "body" for each in earlier)
        self._begin_game(first_time=not moved)
        self.game.pause()  # A keyboard game would begin at once.
        if isinstance(step.stage, Instructor):
            parts: list[Part] = ["calibration", "instructor"] if step.stage.calibration else ["instructor"]
            self.study(*parts)

    def _end_course(self) -> None:
        self._course = None
        self._on_end()

    def _seed(self) -> int:
        return self._bout.settings.seed

    def _game_view(self, *, first_time: bool) -> View:
        place, stage = self._place, self._place.step.stage
        game = (
            f"Game {place.step.game + 1} of {stage.games}"
            if isinstance(stage, Fight) and stage.games > 1
            else ""
        )
        return {
            **game_view(self._player, "Opponent", self.game.settings, first_time=first_time),
            "study": {
                **words_view(place.language),
                "heading": "Practice" if stage.kind == "practice" else game or "Ready?",
                "roundsDone": self._bout.done,
                "hasClock": isinstance(stage, Rounds) and stage.ends == "clock",
                "showsBalance": place.campus.study.protocol.show_balance,
                "isRemote": place.campus.remote,
                "picture": MAX_PICTURE_SIDE,
            },
        }
