"""Attacks: whether they connect, what they do, and how they age."""

from evenhand.engine.compilation import inlined
from evenhand.engine.constants import COMBO_WINDOW, NO_ACTION, Action, AttackKind, Stance, is_in_block
from evenhand.engine.fighter import body_box, centre, half, move_of, overlap, place_attack, switch_action
from evenhand.engine.record_layout import Attack, CharacterTable, Fighter, MoveRow, Setup, Shot, State

# The corners of rule set 7.1, as the sprite's x. They are asymmetric in FightingICE too.
_LEFT_CORNER = -180
_RIGHT_CORNER = 720


@inlined
def land_attacks(state: State, shots: list[Shot], setup: Setup) -> None:
    index = 0
    while index < state.shot_count:
        shot = shots[index]
        if _try_attack(state, setup, shot.owner, shot.attack):
            _remove_shot(state, shots, index)
        else:
            index += 1
    # Both fighters' attacks are tested before either is used up, so both can land on one frame.
    p1, p2 = state.fighters[0], state.fighters[1]
    p1_landed = _try_attack(state, setup, 0, p1.attack)
    p2_landed = _try_attack(state, setup, 1, p2.attack)
    _count_combo(p1, p1_landed, state.frame, setup.rules_7_1)
    _count_combo(p2, p2_landed, state.frame, setup.rules_7_1)


@inlined
def age_attacks(state: State, shots: list[Shot], setup: Setup) -> None:
    for index in range(state.shot_count - 1, -1, -1):
        shot = shots[index]
        box = shot.attack.box
        box.left += shot.vx
        box.right += shot.vx
        box.top += shot.vy
        box.bottom += shot.vy
        shot.attack.age += 1
        if shot.attack.age > move_of(setup.tables[shot.owner], shot.attack.row).active:
            _remove_shot(state, shots, index)
    _age_held_attack(state.fighters[0], setup.tables[0])
    _age_held_attack(state.fighters[1], setup.tables[1])


@inlined
def _age_held_attack(fighter: Fighter, table: CharacterTable) -> None:
    attack = fighter.attack
    if attack.row == NO_ACTION:
        return
    attack.age += 1
    if attack.age > move_of(table, attack.row).active:
        attack.row = NO_ACTION
    else:
        place_attack(fighter, table)


@inlined
def _remove_shot(state: State, shots: list[Shot], index: int) -> None:
    state.shot_count -= 1
    for later in range(index, state.shot_count):
        shots[later] = shots[later + 1]


@inlined
def _count_combo(fighter: Fighter, landed: bool, frame: int, rules_7_1: int) -> None:
    if landed:
        fighter.hit_confirm = 1
        fighter.attack.row = NO_ACTION
    if fighter.hit_count == 0:
        return
    interrupted = rules_7_1 != 0 and (fighter.stance == Stance.DOWN or fighter.remaining <= 0)
    if interrupted or frame - fighter.last_hit > COMBO_WINDOW:
        fighter.hit_count = 0


@inlined
def _try_attack(state: State, setup: Setup, owner: int, attack: Attack) -> bool:
    """Apply the attack if it connects, and return whether it did."""
    defender = state.fighters[1 - owner]
    if attack.row == NO_ACTION or defender.stance == Stance.DOWN:
        return False
    box = attack.box
    if not overlap((box.left, box.right, box.top, box.bottom), body_box(defender)):
        return False
    _apply_hit(state, setup, owner, move_of(setup.tables[owner], attack.row))
    return True


@inlined
def _apply_hit(state: State, setup: Setup, owner: int, move: MoveRow) -> None:
    attacker, attacker_table = state.fighters[owner], setup.tables[owner]
    defender, defender_table = state.fighters[1 - owner], setup.tables[1 - owner]
    direction = 1 if centre(attacker) <= centre(defender) else -1
    attacker.hit_count += 1
    attacker.last_hit = state.frame
    bonus = 20 // attacker.hit_count if attacker.hit_count >= 4 else 0

    block = _block_action(defender.action, move.kind)
    if block != NO_ACTION:
        switch_action(defender, defender_table, block)
        defender.hp -= move.chip + bonus
        defender.energy += move.victim_energy
        defender.vx = half(direction * move.knock_x)
        defender.remaining = move.block_stun
        attacker.energy += move.block_energy
        return
    if move.kind != AttackKind.THROW:
        _knock_back(attacker, defender, move, direction, setup.rules_7_1)
        _stun(defender, defender_table, move)
    elif defender.stance == Stance.AIR:
        return
    else:
        switch_action(defender, defender_table, Action.THROW_SUFFER.value)
        if attacker.action != Action.THROW_SUFFER:
            switch_action(attacker, attacker_table, Action.THROW_HIT.value)
    defender.hp -= move.damage + bonus
    defender.energy += move.victim_energy
    attacker.energy += move.hit_energy


in_block = inlined(is_in_block)


@inlined
def _block_action(action: int, kind: int) -> int:
    """What a fighter in `action` enters on blocking this kind of attack; NO_ACTION if it does not block."""
    if in_block(action):
        return action
    if action == Action.CROUCH_GUARD and kind in (AttackKind.HIGH.value, AttackKind.LOW.value):
        return Action.CROUCH_GUARD_RECOV.value
    guards_upright = action in (Action.STAND_GUARD.value, Action.AIR_GUARD.value)
    if guards_upright and kind in (AttackKind.HIGH.value, AttackKind.MIDDLE.value):
        return Action.STAND_GUARD_RECOV.value
    return NO_ACTION


@inlined
def _knock_back(attacker: Fighter, defender: Fighter, move: MoveRow, direction: int, rules_7_1: int) -> None:
    defender.vy = move.knock_y
    is_shot = move.shot_x + move.shot_y != 0
    if rules_7_1 and (defender.x <= _LEFT_CORNER or (defender.x >= _RIGHT_CORNER and not is_shot)):
        defender.vx = 0
        attacker.vx = -direction * move.knock_x
    else:
        defender.vx = direction * move.knock_x


@inlined
def _stun(defender: Fighter, table: CharacterTable, move: MoveRow) -> None:
    if move.knockdown:
        switch_action(defender, table, Action.CHANGE_DOWN.value)
        defender.remaining = move_of(table, defender.action).length
    else:  # The three stuns are numbered in the order of the stances.
        switch_action(defender, table, Action.STAND_RECOV.value + defender.stance)
