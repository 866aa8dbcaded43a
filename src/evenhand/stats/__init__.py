"""Statistical tests, and the analysis of a long table of scores."""
