"""From what is said to its words. The same talks in the same order always read the same."""

import re
from collections import Counter

from evenhand.werewolf._cast import character_at
from evenhand.werewolf._events import PERSON, Role, Speech, Talk
from evenhand.werewolf._talk._languages import Language

_SENTENCE_START = re.compile(r"(^|(?<!\.)[.!?] )([a-z])")
_PLAINER = {"object": "trust", "explain": "vote", "switch": "vote", "agree": "vote"}
_SHARED_LINE = 0.6  # A line that any voice may use counts as already used this often.


def phrase(language: Language, speech: Speech) -> str:
    """As a quick phrase. Empty for what has none."""
    keys = [*_keys(speech, whisper=False), _PLAINER.get(speech.act, "")]
    line = next((language.phrases[key] for key in keys if key in language.phrases), "")
    return _filled(language, line, speech) if line else ""


class Wording:
    def __init__(self, language: Language, salt: int = 0) -> None:
        """`salt` varies the first choice of each line from game to game."""
        self._language, self._salt = language, salt
        self._used: Counter[str] = Counter()
        self._claimed: set[int] = set()

    def of(self, talk: Talk) -> str:
        if talk.text is not None:
            return talk.text
        return self._language.space.join(self._line(talk, speech) for speech in talk.says)

    def _line(self, talk: Talk, speech: Speech) -> str:
        language = self._language
        keys = _keys(speech, whisper=talk.whisper)
        if speech.target and speech.target in (talk.seat, speech.to):
            keys.insert(0, f"{speech.act}_{'me' if speech.target == talk.seat else 'you'}")
        if speech.act == "claim":
            keys = ["claim_answer"] * bool(speech.to and talk.seat in self._claimed) + keys
            self._claimed |= {talk.seat} if speech.role is not Role.VILLAGER else set()
        own = language.voices.get(character_at(talk.seat).voice, {})
        for key in [] if talk.seat == PERSON else keys:
            fitting = dict.fromkeys(language.lines.get(key, ()), _SHARED_LINE) | dict.fromkeys(
                own.get(key, ()), 0
            )
            if lines := {line: cost for line, cost in fitting.items() if _can_fill(line, speech)}:
                reasons = language.reasons.get(speech.reason or "", [""])
                return _filled(
                    language, self._freshest(lines), speech, self._freshest(dict.fromkeys(reasons, 0))
                )
        return phrase(language, speech)

    def _freshest(self, costs: dict[str, float]) -> str:
        lines = list(costs)
        turned = lines[self._salt % len(lines) :] + lines[: self._salt % len(lines)]
        line = min(turned, key=lambda each: self._used[each] + costs[each])
        self._used[line] += 1
        return line


def _keys(speech: Speech, *, whisper: bool) -> list[str]:
    """The most particular first."""
    act = f"report_{'wolf' if speech.wolf else 'human'}" if speech.act == "report" else speech.act
    kinds = (
        "whisper" * whisper,
        speech.role,
        speech.reason,
        "to" * bool(speech.to),
        "nobody" * (not speech.target),
    )
    return [*(f"{act}_{kind}" for kind in kinds if kind), act]


def _can_fill(line: str, speech: Speech) -> bool:
    return not (
        ("{why}" in line and not speech.reason)
        or ("{to}" in line and not speech.to)
        or ("{target}" in line and not speech.target)
    )


def _filled(language: Language, line: str, speech: Speech, reason: str = "") -> str:
    if speech.to and "{to}" not in line and speech.act not in ("agree", "attack"):
        starts_with_name = line.startswith(("{", "I ", "I'"))
        line = language.address.replace("{line}", line if starts_with_name else line[:1].lower() + line[1:])
    pronoun = language.pronouns[speech.target - 1] if speech.target and language.pronouns else ""
    text = line.replace("{why}", reason).format(
        target=language.name_of(speech.target),
        to=language.name_of(speech.to),
        about=language.name_of(speech.about),
        role=language.roles.get(speech.role or "", ""),
        he=pronoun,
    )
    return _SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), text)
