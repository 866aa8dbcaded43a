"""Werewolf: its rules, its agents, dominance adjustment, and AIWolf's formats."""
