"""Sittings of a test, and the class's log. Nothing here knows how a student is connected."""
