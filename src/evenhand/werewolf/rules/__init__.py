"""AIWolf's classic rules, and the events of a game."""

from evenhand.werewolf.rules.events import (
    PERSON,
    QUESTIONS,
    VILLAGES,
    VOTES,
    Act,
    Ballots,
    Divination,
    Ending,
    Execution,
    GameEvent,
    GameHistory,
    Guard,
    Morning,
    Role,
    Speech,
    Talk,
    WolfAttack,
)
from evenhand.werewolf.rules.game import (
    TURNS,
    UTTERANCES,
    Ask,
    Move,
    TurnKind,
    WerewolfGame,
    check_village,
    leaders,
)

__all__ = [
    "PERSON", "QUESTIONS", "TURNS", "UTTERANCES", "VILLAGES", "VOTES", "Act", "Ask", "Ballots", "Divination",
    "Ending", "Execution", "GameEvent", "GameHistory", "Guard", "Morning", "Move", "Role", "Speech", "Talk",
    "TurnKind", "WerewolfGame", "WolfAttack", "check_village", "leaders",
]  # fmt: skip
