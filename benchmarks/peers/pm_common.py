"""What the PM peers take from Willshaw Lab: the letters and the measures, but no training."""

import numpy as np

from assignments.letters import letters
from engine.pm.codes import encode, mean, measure, with_bias

SIZES = 8, 10, 12, 14, 16
PIXELS = np.array([letter.pixels for letter in letters()])
PROBABILITIES = np.array([letter.probability for letter in letters()])
INPUTS = with_bias(PIXELS)


def shapes(n):
    """Of the code weights, and of the predictors' hidden and output weights and their biases."""
    return (10, 151, n), (10, n, n - 1, n - 1), (10, n, n - 1), (10, n, n - 1), (10, n)


def report(weights):
    print(mean([measure(code, PROBABILITIES) for code in encode(weights, PIXELS)]))
