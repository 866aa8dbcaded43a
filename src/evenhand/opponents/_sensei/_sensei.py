"""Sensei, the default opponent."""

from evenhand.body._motions import Motion
from evenhand.engine._fight import Fight
from evenhand.engine._glance import gap
from evenhand.engine._names import NO_ACTION, Action, Stance
from evenhand.engine._threats import is_attacking
from evenhand.health._aim import recommend
from evenhand.health._energy import Intensity
from evenhand.health._profile import Percent
from evenhand.opponents._opponent import OPPONENT, Briefing, Opponent, Visits
from evenhand.opponents._sensei._pace import Pace
from evenhand.opponents._sensei._planner import Stakes, best_option
from evenhand.opponents._sensei._pupil import Pupil
from evenhand.opponents._sensei._repertoire import Repertoire
from evenhand.opponents._sensei._rollouts import CLOSE, HOLD_FRAMES
from evenhand.opponents._sensei._score import Score
from evenhand.opponents._sensei._verdicts import Verdicts

_LIVE_ROLLOUTS = 500


class Sensei(Opponent):
    """A parameter that is left unset is taken from the player's profile."""

    title = "Sensei"
    blurb = "Lets the strikes that even you out land, stops the others, and keeps the fight close."

    iterations: Visits | None = None
    win_percent: Percent | None = None
    effort: Intensity | None = None

    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing)
        profile = briefing.profile
        self._aim = profile.aim
        self._rollouts = self.iterations or briefing.budget.iterations or _LIVE_ROLLOUTS
        self._pupil = Pupil(briefing.motion_database, profile)
        self._pace = Pace(self.effort or profile.effort)
        self._score = Score(
            profile.win_percent if self.win_percent is None else self.win_percent, self.random
        )
        self._repertoire = Repertoire(self.random, jumps=profile.can_jump)
        self._verdicts = Verdicts()
        self._noticed: list[Motion] = []
        self._action, self._held_until = Action.STAND, 0

    def begin_round(self) -> None:
        self._pupil.begin_round(self._aim.levelled(self.session_momentum, self._session_uncertainty))
        for part in (self._score, self._pace, self._verdicts):
            part.begin_round()
        self._noticed.clear()
        self._held_until = 0

    def notice(self, motion: Motion) -> None:
        self._noticed.append(motion)

    def decide(self, fight: Fight) -> str:
        self._watch(fight, NO_ACTION)
        return self._choose(fight, NO_ACTION).name

    def _respond(self, fight: Fight, intent: int) -> int:
        """Called for every frame, with the action that the player's body asks for in it."""
        struck = self._watch(fight, intent)
        player, me = fight._glance()
        if struck or not me.control:
            self._held_until = 0
        if not me.control:
            return NO_ACTION
        if fight.frame >= self._held_until:
            self._action, self._held_until = self._choose(fight, intent), fight.frame + HOLD_FRAMES
        shoves = self._action in (Action.FORWARD_WALK, Action.DASH) and gap(player, me) < CLOSE
        return Action.STAND if shoves else self._action

    def _hint(self) -> Motion | None:
        return recommend(self.momentum, self._pupil.momenta.table, self._aim, self._uncertainty)

    def _watch(self, fight: Fight, intent: int) -> bool:
        """Returns whether a strike begins."""
        motions, self._noticed = self._noticed, []
        crouching = fight._glance()[0].stance == Stance.CROUCH
        worth = self._pupil.watch(fight.frame, self.momentum, self._uncertainty, motions, crouching=crouching)
        self._score.follow(fight)
        self._pace.follow(
            fight.frame, self.momentum, struck=worth is not None, by_camera=any(self._uncertainty)
        )
        self._repertoire.tick(self._pace.pressure - self._score.lag)
        began = self._verdicts.follow(fight)
        if worth is not None:
            pardonable = self._score.lag > 0 and not any(map(self._aim.rests, motions))
            self._verdicts.pass_on(worth, pardonable=pardonable)
        return worth is not None or (began and intent == NO_ACTION)

    def _choose(self, fight: Fight, intent: int) -> Action:
        intent, pressure = max(intent, Action.STAND), self._pace.pressure
        asked, thrown = fight._characters[0]._moves[intent].damage > 0, is_attacking(fight, 0)
        worths = self._verdicts.asked * asked, self._verdicts.thrown * thrown
        stakes = Stakes(intent, *worths, *self._score.wanted(), pressure, self._verdicts.wariness)
        values = self._repertoire.options(
            fight, self._pupil, pressure, self._score.lag, replying=asked or thrown
        )
        action = best_option(fight, values, self._pupil, stakes, self._rollouts, self.random)
        attack = fight._characters[OPPONENT]._moves[action].damage > 0
        self._repertoire.chose(action, attack=attack)
        if attack:
            self._pupil.habits.attacked(fight.frame, action)
        return action
