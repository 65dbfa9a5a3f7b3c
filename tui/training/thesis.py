"""The thesis's letters and figures, and the codes that a result is compared with."""

from functools import lru_cache

from assignments.letters import PUBLISHED_FIGURES
from engine.pm.codes import Measures, mean, measure, rank_code
from engine.pm.experiment import assess, generator, start, untrained
from engine.pm.recipe import Method, Recipe
from tui.training.data_sets import DataSet, built_in

PUBLISHED = {units: Measures(*figures) for units, figures in PUBLISHED_FIGURES.items()}
PUBLISHED_PIXEL_REDUNDANCY = 13.41


@lru_cache(4)
def raw_pixels(data: DataSet) -> Measures:
    """Of the patterns themselves, taken as a code."""
    return measure(data.source.pixels > 0, data.source.probabilities)


def ranked(data: DataSet) -> Measures:
    """Of the code that numbers the different patterns by their probability."""
    return measure(rank_code(data.source.distinct), data.source.distinct)


ALL_LETTERS = built_in("letters")
LETTERS, PIXELS, RANK = ALL_LETTERS.source, raw_pixels(ALL_LETTERS), ranked(ALL_LETTERS)


@lru_cache(64)
def baseline(units: int, method: Method, data: DataSet = ALL_LETTERS) -> Measures:
    """The mean of 200 untrained networks, or of fewer for large data.

    Whitening gives the exact method and the search a head start.
    """
    source, rng = data.source, generator(0, units)
    runs = max(3, min(200, 200_000 // max(source.pixels.shape)))
    if method == "online":
        return mean(untrained(source, units, runs, rng))
    return mean(assess(source, start(source, Recipe(units, "exact", steps=0), runs, rng).weights))
