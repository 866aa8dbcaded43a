"""Playing in the real FightingICE, through pyftg."""
