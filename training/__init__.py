"""Filming recorded motion as people, and training the shipped models. `./run train` does it all."""
