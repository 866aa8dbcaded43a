"""From held keys to the action that they ask for.

A lever is a digit of the numeric keypad, as if the fighter faced right:

    7 8 9      up-back    up       up-forward
    4 5 6      back       neutral  forward
    1 2 3      down-back  down     down-forward
"""

from evenhand.engine.compilation import inlined
from evenhand.engine.constants import KEY_HISTORY, Action, Key, Stance
from evenhand.engine.record_layout import Fighter

_NEUTRAL = 5

Strokes = tuple[int, int, int, int]


@inlined
def read_keys(fighter: Fighter, keys: int) -> int:
    """Add this frame's keys to the fighter's history, and return the action that the history asks for."""
    for age in range(KEY_HISTORY - 1, 0, -1):
        fighter.keys[age] = fighter.keys[age - 1]
    fighter.keys[0] = keys
    pressed = keys & ~fighter.keys[1]
    lever, strokes = _lever(fighter, 0), _strokes(fighter)
    attacks = pressed & (Key.A.value | Key.B.value)
    button_offset = 1 if pressed & Key.B.value else 0

    if fighter.stance == Stance.AIR:
        if attacks:
            return _air_attack(lever, strokes) + button_offset
        return Action.AIR_GUARD.value if lever == 4 else Action.AIR.value
    if pressed & Key.C.value:
        return Action.STAND_D_DF_FC.value if _quarter_forward(strokes) else Action.STAND.value
    if attacks:
        return _ground_attack(lever, strokes) + button_offset
    return _ground_movement(lever, strokes[2])


@inlined
def _lever(fighter: Fighter, age: int) -> int:
    """The direction held `age` frames ago, read with the fighter's present facing."""
    if age >= KEY_HISTORY:
        return _NEUTRAL
    keys = fighter.keys[age]
    upwards = (keys & Key.UP.value != 0) - (keys & Key.DOWN.value != 0)
    rightwards = (keys & Key.RIGHT.value != 0) - (keys & Key.LEFT.value != 0)
    return _NEUTRAL + 3 * upwards + (rightwards if fighter.front else -rightwards)


@inlined
def _stroke(fighter: Fighter, age: int) -> tuple[int, int]:
    """The newest held direction that is at least `age` old, and the age of the entry just before it."""
    while age < KEY_HISTORY and _lever(fighter, age) == _NEUTRAL:
        age += 1
    lever = _lever(fighter, age)
    while age < KEY_HISTORY and _lever(fighter, age) == lever:
        age += 1
    return lever, age


@inlined
def _strokes(fighter: Fighter) -> Strokes:
    """The single entry before the last three strokes, and then those three, oldest first."""
    newest, age = _stroke(fighter, 0)
    middle, age = _stroke(fighter, age)
    oldest, age = _stroke(fighter, age)
    return _lever(fighter, age), oldest, middle, newest


@inlined
def _quarter_forward(strokes: Strokes) -> bool:
    return strokes[1:] == (2, 3, 6)


@inlined
def _quarter_back(strokes: Strokes) -> bool:
    return strokes[1:] == (2, 1, 4)


@inlined
def _zigzag(strokes: Strokes) -> bool:
    return strokes[1:] == (6, 2, 3) or strokes == (6, 3, 2, 3)


@inlined
def _air_attack(lever: int, strokes: Strokes) -> int:
    if _quarter_forward(strokes):
        return Action.AIR_D_DF_FA.value
    if _zigzag(strokes):
        return Action.AIR_F_D_DFA.value
    if _quarter_back(strokes):
        return Action.AIR_D_DB_BA.value
    if lever == 2:
        return Action.AIR_DA.value
    if lever == 8:
        return Action.AIR_UA.value
    return Action.AIR_FA.value if lever == 6 else Action.AIR_A.value


@inlined
def _ground_attack(lever: int, strokes: Strokes) -> int:
    if _quarter_forward(strokes):
        return Action.STAND_D_DF_FA.value
    if _zigzag(strokes):
        return Action.STAND_F_D_DFA.value
    if _quarter_back(strokes):
        return Action.STAND_D_DB_BA.value
    if lever == 3:
        return Action.CROUCH_FA.value
    if lever == 2:
        return Action.CROUCH_A.value
    if lever == 4:
        return Action.THROW_A.value
    return Action.STAND_FA.value if lever == 6 else Action.STAND_A.value


_BY_LEVER = (
    *(Action.CROUCH_GUARD.value, Action.CROUCH.value, Action.STAND.value),
    *(Action.STAND_GUARD.value, Action.STAND.value, Action.FORWARD_WALK.value),
    *(Action.BACK_JUMP.value, Action.JUMP.value, Action.FOR_JUMP.value),
)


@inlined
def _ground_movement(lever: int, stroke_before: int) -> int:
    if lever == stroke_before == 6:
        return Action.DASH.value
    if lever == stroke_before == 4:
        return Action.BACK_STEP.value
    return _BY_LEVER[lever - 1]
