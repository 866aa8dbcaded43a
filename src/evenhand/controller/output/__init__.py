"""Real key presses and pointer movements, on each desktop."""

from evenhand.controller.output.desktop import open_desktop, usual_desktop
from evenhand.controller.output.sender import InputSender

__all__ = ["InputSender", "open_desktop", "usual_desktop"]
