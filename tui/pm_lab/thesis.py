"""The thesis's letters and figures, and the codes that a result is compared with."""

from functools import cache

import numpy as np

from assignments.letters import PUBLISHED_FIGURES, letters
from engine.pm.codes import Measures, Source, mean, measure, rank_code
from engine.pm.experiment import conduct, generator, untrained
from engine.pm.recipe import Method, Recipe

PUBLISHED = {units: Measures(*figures) for units, figures in PUBLISHED_FIGURES.items()}
PUBLISHED_PIXEL_REDUNDANCY = 13.41

LETTERS = Source(
    np.array([letter.pixels for letter in letters()], float),
    np.array([letter.probability for letter in letters()]),
)
PIXELS = measure(LETTERS.pixels > 0, LETTERS.probabilities)
RANK = measure(rank_code(LETTERS.probabilities), LETTERS.probabilities)


@cache
def baseline(units: int, method: Method) -> Measures:
    """The mean of 200 untrained networks. The exact method's whitening gives it a head start."""
    rng = generator(0, units)
    if method == "online":
        return mean(untrained(LETTERS, units, 200, rng))
    runs = conduct(LETTERS, Recipe(units, method, runs=200, steps=0), rng)
    return mean([run.measures for run in runs])
