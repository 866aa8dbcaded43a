"""A simulated player for the person's seat. It reasons like an agent, but is never steered."""

from dataclasses import replace

from evenhand.werewolf.agents.match import WerewolfMatch
from evenhand.werewolf.rules import PERSON, Move, Speech, SpeechAct

_CHANGES = 2  # how often it may change its vote in a day
# The page's quick phrase for each of an agent's acts.
_PHRASES: dict[SpeechAct, SpeechAct] = {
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


def stand_in_move(match: WerewolfMatch) -> Move:
    today, ask = match.board.today, match.game.ask
    move = match.agent_move(PERSON)
    if ask and ask.phase == "vote":
        return Move(PERSON, target=today.intention(PERSON) or move.target)
    says = [_as_phrase(speech) for speech in move.says if speech.act in _PHRASES]
    if ask and ask.phase == "talk" and today.said[PERSON, "vote"] + today.said[PERSON, "request"] > _CHANGES:
        says = [speech for speech in says if speech.act in ("claim", "report")]
    if ask and ask.phase == "whisper" and PERSON in match.proposed_victims:
        says = []
    return replace(move, says=tuple(says))


def _as_phrase(speech: Speech) -> Speech:
    if speech.act == "ask_why":
        return Speech("ask_why", to=speech.to)
    return Speech(_PHRASES[speech.act], speech.target, role=speech.role, wolf=speech.wolf)
