"""The course: its map, lessons, exercises, practice and handing in."""
