"""Answering one question, in an exercise, a test or practice."""
