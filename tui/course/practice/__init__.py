"""Practice: endless problems for each skill, with a worked solution after each miss."""
