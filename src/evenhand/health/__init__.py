"""Momentum, Bal and balancedness fitness."""
