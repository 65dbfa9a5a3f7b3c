"""Willshaw networks and predictability minimisation, in numpy. See docs/python.md."""

from engine import bulk, pm
from engine.memory import Memory

__all__ = ["Memory", "bulk", "pm"]
