"""The map of the course, its sidebar, and the order of its stops."""
