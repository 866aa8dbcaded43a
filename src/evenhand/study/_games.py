"""What a participant plays at a step: the same for people and for a rehearsal."""

from typing import NamedTuple

from evenhand.engine._character import Character
from evenhand.match._records import Settings
from evenhand.opponents._history import Counts
from evenhand.opponents._plugin import Plugin
from evenhand.opponents._roster import Choice, choose_opponent
from evenhand.store._register import Participant
from evenhand.study._protocol import Step
from evenhand.study._stages import KNOCKOUT_SECONDS, Practice, Pretest, Rounds, Werewolf
from evenhand.study._study import Study
from evenhand.werewolf._table import Setting

_SEED_BITS = 48


class Bout(NamedTuple):
    """What is left of a step's game. A round that was interrupted is played again."""

    settings: Settings
    opponent: Choice
    done: int  # rounds
    history: list[Counts]  # of this condition alone, so that no opponent gains by coming second


def bout_at(study: Study, participant: Participant, step: Step) -> Bout:
    plan, protocol, pseudonym = study.plan, study.protocol, participant.pseudonym
    stage = (
        step.stage if isinstance(step.stage, Rounds) else Rounds(rounds=1)
    )  # The instructor fights nobody.
    with study.reading() as register:
        rounds = register.counteractions(pseudonym)
    done = sum(at == step.number for at, _ in rounds)
    opponent = choose_opponent(
        _opponent(study, participant, step), lambda name: Plugin(name, plan.plugins[name])
    )
    settings = Settings(
        Character(*plan.character),
        opponent.label,
        stage.control,
        seed=study.dice(pseudonym, step.number, done).getrandbits(_SEED_BITS),
        rounds=stage.rounds - done,
        seconds=KNOCKOUT_SECONDS if stage.ends == "knockout" else stage.seconds,
        hp=stage.hp,
        motion_database=plan.motion_database,
        profile=study.store.profile(pseudonym).model_copy(update={"motions": protocol.motions}),
    )
    alike = [
        each.number
        for each in protocol.steps
        if (each.period, each.stage.kind) == (step.period, step.stage.kind)
    ]
    return Bout(settings, opponent, done, [counts for at, counts in rounds if at in alike])


def village_at(study: Study, participant: Participant, step: Step, stage: Werewolf) -> Setting:
    rate = study.protocol.conditions[study.condition(participant, step)].dominance
    seed = study.dice(participant.pseudonym, step.number).getrandbits(_SEED_BITS)
    return Setting(stage.seats, rate, stage.role, seed)


def village_id(pseudonym: str, step: Step) -> str:
    return f"{pseudonym}-{step.number}"


def _opponent(study: Study, participant: Participant, step: Step) -> str:
    if isinstance(step.stage, Practice | Pretest):
        return step.stage.opponent
    if step.stage.kind == "fight":
        return study.protocol.conditions[study.condition(participant, step)].opponent or ""
    return "idle"
