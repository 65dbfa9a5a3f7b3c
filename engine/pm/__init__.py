"""Predictability minimisation: learning a binary code whose bits cannot predict each other."""

from engine.pm.codes import measure
from engine.pm.experiment import train

__all__ = ["measure", "train"]
