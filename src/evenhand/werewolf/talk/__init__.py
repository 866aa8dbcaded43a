"""Turning speeches into text, and typed text into speeches."""

from evenhand.werewolf.talk.transcripts import TranscriptLine, transcript, transcript_text
from evenhand.werewolf.talk.understanding import MAX_CHARACTERS, TalkContext, understand
from evenhand.werewolf.talk.vocabulary import Vocabulary, load_vocabulary
from evenhand.werewolf.talk.wording import Wording, phrase

__all__ = [
    "MAX_CHARACTERS", "TalkContext", "TranscriptLine", "Vocabulary", "Wording", "load_vocabulary", "phrase",
    "transcript", "transcript_text", "understand",
]  # fmt: skip
