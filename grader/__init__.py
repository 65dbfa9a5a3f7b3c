"""Answers in, records out; reports; the `grade` command."""
