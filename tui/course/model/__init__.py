"""The state of the course, with no Textual in it."""
