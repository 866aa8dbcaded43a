"""Players, sessions and rounds in SQLite."""
