"""Rendering movement as a person in a room, as a webcam would film them."""
