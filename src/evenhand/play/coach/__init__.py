"""Calibration, the instructor and the warm-up: guided steps with a demonstration."""

from evenhand.play.coach.course import ROUTINES, Course, CoursePosition
from evenhand.play.coach.demos import DEMO_RATE, Demo, demo_frames
from evenhand.play.coach.step import CoachStep

__all__ = ["DEMO_RATE", "ROUTINES", "CoachStep", "Course", "CoursePosition", "Demo", "demo_frames"]
