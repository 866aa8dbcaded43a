"""Trying each of Sensei's options against the same guesses at what the player will do."""

from typing import Annotated

from evenhand.body import STRIKES
from evenhand.engine import (
    STAGE_WIDTH,
    Action,
    AttackKind,
    Fighter,
    Setup,
    Shot,
    State,
    body,
    compiled,
    for_stance,
    in_block,
    inlined,
    move_of,
    record_type,
    step,
)
from evenhand.opponents.sensei.habits import MOVES

HORIZON = 96  # frames
HOLD_FRAMES = 8  # of a walk or guard
_LAST_STRIKE = 60  # One that began later would not be over by the horizon.
# How long the player keeps asking for a strike, a posture or a step, and needs after a strike.
_BUFFER_FRAMES, _POSTURE_FRAMES, _STEP_FRAMES, _RECOVERY_FRAMES = 20, 12, 10, 30
_MOVES, _STRIKES = len(MOVES), len(STRIKES)
_REST = _MOVES - 1
_HP_SCALE = 12
_ROOM_WEIGHT, _ENOUGH_ROOM = 0.007, 300  # for each pixel behind Sensei, up to this many
CLOSE = 45  # pixels. Nearer than this, the fighters cannot be made out.


class Situation:
    frames: int
    intent: int  # what the player asks for now
    intent_worth: float
    thrown_worth: float  # of a strike that is on its way
    actions: Annotated[list[int], _MOVES]
    worths: Annotated[list[float], _STRIKES]
    gains: Annotated[list[float], _MOVES]  # for evening the body
    step_gain: float
    walks: int  # The player comes after an opponent who is out of reach.
    reach: int  # of the player's punch
    wanted_gap: int  # at most
    wanted_lead: float  # the player's, in HP
    hp_weight: float
    gap_weight: float


class Guess:
    wait: int  # frames until the player strikes unprompted
    strike: int
    delay: int  # of an answer
    luck: float  # from 0 to 1: which answer


class Option:
    action: int
    answers: Annotated[list[float], _MOVES]  # cumulative chances
    value: float


class RolloutPlayer:
    """The player, in one rollout."""

    action: int  # that they ask for
    until: int
    worth: float  # of that action
    thrown_worth: float
    answer: int  # that they have yet to give
    answer_until: int
    wait: int
    value: float  # the gains of their moves, less the worth of each strike that had the wrong outcome


SITUATION, GUESS, OPTION, MIND = map(record_type, (Situation, Guess, Option, RolloutPlayer))


@compiled
def weigh(
    options: list[Option],
    guesses: list[Guess],
    situations: list[Situation],
    roots: list[State],
    root_shots: list[Shot],
    setups: list[Setup],
    scratch: tuple[list[State], list[Shot], list[RolloutPlayer]],
) -> None:
    """Add to each option's value its mean over the guesses."""
    states, shots, minds = scratch
    for option in range(len(options)):
        for guess in range(len(guesses)):
            states[0] = roots[0]
            for shot in range(roots[0].shot_count):
                shots[shot] = root_shots[shot]
            _play_out(options[option], guesses[guess], situations[0], states[0], shots, setups[0], minds[0])
            options[option].value += (minds[0].value + _standing(situations[0], states[0])) / len(guesses)


@inlined
def _play_out(
    option: Option,
    guess: Guess,
    given: Situation,
    state: State,
    shots: list[Shot],
    setup: Setup,
    mind: RolloutPlayer,
) -> None:
    player, me = state.fighters[0], state.fighters[1]
    attack = move_of(setup.tables[1], option.action)
    mind.answer = _answer(option, guess) if attack.damage else _REST
    mind.answer_until = attack.startup + min(attack.active, _BUFFER_FRAMES) + _STEP_FRAMES
    mind.wait, mind.thrown_worth, mind.value = guess.wait, given.thrown_worth, -max(given.thrown_worth, 0)
    _ask(mind, given.intent, given.intent_worth, _POSTURE_FRAMES)
    replying = _threatens(state, setup) or move_of(setup.tables[0], given.intent).damage > 0
    begun = False
    for frame in range(given.frames):
        _think(mind, guess, given, state, frame)
        holding = not begun and (frame < HOLD_FRAMES or replying)
        mine = _held(option.action, player, me) if holding else _reflex(state, setup, mind)
        theirs, hp = for_stance(player, mind.action if frame < mind.until else Action.STAND.value), me.hp
        entered = step(state, shots, setup, theirs, for_stance(me, mine))
        begun = begun or not me.control
        if entered[0] and move_of(setup.tables[0], theirs).damage:
            mind.thrown_worth = mind.worth
            _ask(mind, Action.STAND.value, 0, frame + _RECOVERY_FRAMES)
        if me.hp < hp and not in_block(me.action):
            mind.value += mind.thrown_worth
            if mind.thrown_worth < 0:  # Its damage is no way to level the HP.
                me.hp = hp
            mind.thrown_worth = 0
        replying = replying and (_threatens(state, setup) or frame < mind.until)


@inlined
def _think(mind: RolloutPlayer, guess: Guess, given: Situation, state: State, frame: int) -> None:
    """The player answers an attack, or else comes within reach, or else strikes when it is due."""
    player, me = state.fighters[0], state.fighters[1]
    free, walking = frame >= mind.until, mind.action == Action.FORWARD_WALK
    if mind.answer != _REST and guess.delay <= frame < mind.answer_until and (free or walking):
        _make(mind, given, mind.answer, frame)
        mind.answer = _REST
    elif free and given.walks and _gap(player, me) > given.reach:
        mind.value += given.step_gain * (not walking)
        _ask(mind, Action.FORWARD_WALK.value, 0, frame + _STEP_FRAMES)
    elif free and mind.wait <= frame < _LAST_STRIKE and player.control:
        _make(mind, given, guess.strike, frame)


@inlined
def _make(mind: RolloutPlayer, given: Situation, move: int, frame: int) -> None:
    mind.value += given.gains[move]
    if move < _STRIKES:
        _ask(mind, given.actions[move], given.worths[move], frame + _BUFFER_FRAMES)
        mind.wait = HORIZON
    else:
        _ask(mind, given.actions[move], 0, max(mind.answer_until, frame + _STEP_FRAMES))


@inlined
def _answer(option: Option, guess: Guess) -> int:
    answer = 0
    while answer < _REST and option.answers[answer] < guess.luck:
        answer += 1
    return answer


@inlined
def _ask(mind: RolloutPlayer, action: int, worth: float, until: int) -> None:
    mind.action, mind.worth, mind.until = action, worth, until
    mind.value -= max(worth, 0)


@inlined
def _held(action: int, player: Fighter, me: Fighter) -> int:
    walks = action in (Action.FORWARD_WALK.value, Action.DASH.value)
    return Action.STAND.value if walks and _gap(player, me) < CLOSE else action


@inlined
def _reflex(state: State, setup: Setup, mind: RolloutPlayer) -> int:
    """What Sensei is taken to do after its option: guard against a strike that should fail."""
    if mind.thrown_worth >= 0:
        return Action.STAND.value
    is_low = move_of(setup.tables[0], state.fighters[0].action).kind == AttackKind.LOW
    return Action.CROUCH_GUARD.value if is_low else Action.STAND_GUARD.value


@inlined
def _threatens(state: State, setup: Setup) -> bool:
    player = state.fighters[0]
    move = move_of(setup.tables[0], player.action)
    return state.shot_count > 0 or (
        move.damage > 0 and move.length - player.remaining <= move.startup + move.active
    )


@inlined
def _gap(one: Fighter, other: Fighter) -> int:
    first, second = body(one), body(other)
    return max(first[0], second[0]) - min(first[1], second[1])


@inlined
def _standing(given: Situation, state: State) -> float:
    player, me = state.fighters[0], state.fighters[1]
    astray = player.hp - me.hp - given.wanted_lead
    uneven = astray**2 / _HP_SCALE + max(-astray, 0)
    gap = _gap(player, me)
    misplaced = max(gap - given.wanted_gap, CLOSE - gap, 0)
    left, right, _, _ = body(me)
    room = min(STAGE_WIDTH - right if left > body(player)[0] else left, _ENOUGH_ROOM)
    return _ROOM_WEIGHT * room - given.hp_weight * uneven - given.gap_weight * misplaced
