"""Real key presses and pointer movements, on each desktop."""
