"""Calibration, the instructor and the warm-up."""
