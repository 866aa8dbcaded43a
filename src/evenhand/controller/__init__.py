"""Controlling any program with the body: skeletons in, key and mouse events out."""
