"""Willshaw networks and predictability minimisation, in numpy. See docs/python.md.

`from engine import Memory, bulk, pm` gives all that a program needs.
"""

from engine.memory import Memory

__all__ = ["Memory"]
