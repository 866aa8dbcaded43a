"""One search, and the opponents built on it."""
