"""The fight's rules: character tables, state, the compiled step and key commands."""
