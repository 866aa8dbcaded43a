"""Momentum, Bal and balancedness fitness; calories, variability, repetition and posture."""
