"""How much there is to tell, in bits."""

from collections.abc import Iterable
from math import log2


def entropy(weights: Iterable[float]) -> float:
    """The mean surprise of outcomes with these counts or probabilities. A weight of 0 adds none."""
    occurring = [float(weight) for weight in weights if weight > 0]
    total = sum(occurring)
    return sum((weight / total * surprise(weight / total) for weight in occurring), 0.0)


def surprise(probability: float) -> float:
    """What one learns from an outcome that had this probability."""
    return 0.0 - log2(probability)  # a bare minus would give -0.0 for a certainty
