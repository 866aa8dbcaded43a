"""A stand-in for the person. It reasons as an agent does, unsteered and blind to the rate."""

from dataclasses import replace

from evenhand.werewolf.agents.match import WerewolfMatch
from evenhand.werewolf.rules import PERSON, Act, Move, Speech

_CHANGES = 2  # of its vote, in a day
# The page's quick phrase for each of an agent's acts.
_PHRASES: dict[Act, Act] = {
    "claim": "claim",
    "deny": "deny",
    "report": "report",
    "suspect": "suspect",
    "trust": "trust",
    "object": "trust",
    "vote": "vote",
    "explain": "suspect",
    "agree": "vote",
    "switch": "vote",
    "request": "request",
    "ask_why": "ask_why",
    "attack": "attack",
}


def stand_ins_move(match: WerewolfMatch) -> Move:
    today, ask = match.board.today, match.game.ask
    move = match.agents_move(PERSON)
    if ask and ask.phase == "vote":
        return Move(PERSON, target=today.intention(PERSON) or move.target)
    says = [_as_phrase(speech) for speech in move.says if speech.act in _PHRASES]
    if ask and ask.phase == "talk" and today.said[PERSON, "vote"] + today.said[PERSON, "request"] > _CHANGES:
        says = [speech for speech in says if speech.act in ("claim", "report")]
    if ask and ask.phase == "whisper" and PERSON in match.preys:
        says = []
    return replace(move, says=tuple(says))


def _as_phrase(speech: Speech) -> Speech:
    if speech.act == "ask_why":
        return Speech("ask_why", to=speech.to)
    return Speech(_PHRASES[speech.act], speech.target, role=speech.role, wolf=speech.wolf)
