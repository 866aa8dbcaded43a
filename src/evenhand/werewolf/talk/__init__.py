"""From what is said to words, and from typed words to what they mean."""

from evenhand.werewolf.talk.transcription import Line, transcript
from evenhand.werewolf.talk.understanding import MAX_CHARACTERS, Context, understand
from evenhand.werewolf.talk.vocabulary import Vocabulary, load_vocabulary
from evenhand.werewolf.talk.wording import Wording, phrase

__all__ = [
    "MAX_CHARACTERS", "Context", "Line", "Vocabulary", "Wording", "load_vocabulary", "phrase", "transcript",
    "understand",
]  # fmt: skip
