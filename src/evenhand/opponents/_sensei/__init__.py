"""Sensei: it searches for the outcome of each strike. docs/sensei.md has the method."""
