"""Predictability minimisation: learning a binary code whose bits cannot predict each other."""
