"""Checking the work, and handing it in."""
