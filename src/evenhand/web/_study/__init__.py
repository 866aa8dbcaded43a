"""A study's server: the participants' pages, and the experimenter's monitor."""
