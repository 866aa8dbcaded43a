"""Turning speeches into text. The same talks in the same order always give the same text."""

import re
from collections import Counter

from evenhand.werewolf.agents import persona_of
from evenhand.werewolf.rules import PERSON, Role, Speech, Talk
from evenhand.werewolf.talk.vocabulary import Vocabulary

_SENTENCE_START = re.compile(r"(^|(?<!\.)[.!?] )([a-z])")
_SIMPLER_ACT = {"object": "trust", "explain": "vote", "switch": "vote", "agree": "vote"}
_SHARED_LINE = 0.6  # A line that any voice may use counts as already used this often.


def phrase(vocabulary: Vocabulary, speech: Speech) -> str:
    """The speech as one of the page's quick phrases, or "" if it has none."""
    keys = [*_keys(speech, whisper=False), _SIMPLER_ACT.get(speech.act, "")]
    line = next((vocabulary.phrases[key] for key in keys if key in vocabulary.phrases), "")
    return _filled(vocabulary, line, speech) if line else ""


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._used: Counter[str] = Counter()
        self._claimed: set[int] = set()

    def of(self, talk: Talk) -> str:
        if talk.text is not None:
            return talk.text
        return self._vocabulary.space.join(self._line(talk, speech) for speech in talk.says)

    def _line(self, talk: Talk, speech: Speech) -> str:
        vocabulary = self._vocabulary
        keys = _keys(speech, whisper=talk.whisper)
        if speech.target and speech.target in (talk.seat, speech.to):
            keys.insert(0, f"{speech.act}_{'me' if speech.target == talk.seat else 'you'}")
        if speech.act == "claim":
            keys = ["claim_answer"] * bool(speech.to and talk.seat in self._claimed) + keys
            self._claimed |= {talk.seat} if speech.role is not Role.VILLAGER else set()
        own = vocabulary.voices.get(persona_of(talk.seat).voice, {})
        for key in [] if talk.seat == PERSON else keys:
            costs = dict.fromkeys(vocabulary.lines.get(key, ()), _SHARED_LINE)
            costs |= dict.fromkeys(own.get(key, ()), 0)
            if lines := {line: cost for line, cost in costs.items() if _can_fill(line, speech)}:
                reasons = dict.fromkeys(vocabulary.reasons.get(speech.reason or "", [""]), 0.0)
                return _filled(vocabulary, self._least_used(lines), speech, self._least_used(reasons))
        return phrase(vocabulary, speech)

    def _least_used(self, costs: dict[str, float]) -> str:
        line = min(costs, key=lambda each: self._used[each] + costs[each])
        self._used[line] += 1
        return line


def _keys(speech: Speech, *, whisper: bool) -> list[str]:
    """The vocabulary keys that fit a speech, the most specific first."""
    act = f"report_{'wolf' if speech.wolf else 'human'}" if speech.act == "report" else speech.act
    to, nobody = "to" if speech.to else None, None if speech.target else "nobody"
    kinds = "whisper" if whisper else None, speech.role, speech.reason, to, nobody
    return [*(f"{act}_{kind}" for kind in kinds if kind), act]


def _can_fill(line: str, speech: Speech) -> bool:
    blanks = {"{why}": speech.reason, "{to}": speech.to, "{target}": speech.target}
    return all(value for blank, value in blanks.items() if blank in line)


def _filled(vocabulary: Vocabulary, line: str, speech: Speech, reason: str = "") -> str:
    if speech.to and "{to}" not in line and speech.act not in ("agree", "attack"):
        starts_with_name = line.startswith(("{", "I ", "I'"))
        line = vocabulary.address.replace("{line}", line if starts_with_name else line[:1].lower() + line[1:])
    pronoun = vocabulary.pronouns[speech.target - 1] if speech.target and vocabulary.pronouns else ""
    text = line.replace("{why}", reason).format(
        target=vocabulary.name_of(speech.target),
        to=vocabulary.name_of(speech.to),
        about=vocabulary.name_of(speech.about),
        role=vocabulary.roles.get(speech.role or "", ""),
        he=pronoun,
    )
    return _SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), text)
