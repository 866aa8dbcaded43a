"""A study's server: the participants' pages, and the experimenter's monitor."""

from evenhand.web.study.routes import study_site
from evenhand.web.study.study_server import StudyServer

__all__ = ["StudyServer", "study_site"]
