"""Werewolf with dominance adjustment. Import from rules, agents, talk, aiwolf or rooms."""
