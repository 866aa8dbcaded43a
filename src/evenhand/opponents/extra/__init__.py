"""Opponents of one file each. The file's name is the opponent's, and the roster finds it by itself."""
