"""Lessons: reading their steps, and the kinds of activity that a step can show."""
