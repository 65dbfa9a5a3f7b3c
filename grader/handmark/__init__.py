"""Marking by hand, apart from any screen: what waits, its order, and tables and copies of it."""
