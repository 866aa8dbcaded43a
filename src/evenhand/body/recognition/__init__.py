"""From samples of a body to its motions."""

from evenhand.body.recognition.recogniser import Recogniser, Recognition

__all__ = ["Recogniser", "Recognition"]
