"""Each student's process and its terminal."""
