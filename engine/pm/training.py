"""Training from Python: patterns in, arrays out."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.patterns import Bits
from engine.pm.codes import Floats, Source
from engine.pm.experiment import conduct, generator
from engine.pm.recipe import MOST_UNITS, Method, Recipe


@dataclass(frozen=True, eq=False, repr=False)
class TrainingResult:
    information: Floats  # [run]
    redundancy: Floats  # [run]
    dependency: Floats  # [run]
    sensitivity: Floats  # [run]: the chance that one flipped pixel changes the code word
    codes: Bits  # [run, pattern, unit]
    weights: Floats  # [run, input or bias, unit]

    def __repr__(self) -> str:
        runs, patterns, units = self.codes.shape
        means = (values.mean() for values in (self.information, self.redundancy, self.dependency))
        figures = "mean I {:.3f}, R {:.3f}, D {:.3f}".format(*means)
        figures += f", sensitivity {self.sensitivity.mean():.1%}"
        return f"<TrainingResult: {runs} runs, {patterns} patterns, {units} units; {figures}>"


def train(
    patterns: ArrayLike,
    probabilities: ArrayLike | None = None,
    units: int = 8,
    method: Method = "online",
    runs: int | None = None,
    seed: int = 1,
    **settings: Any,
) -> TrainingResult:
    """Learn a binary code for the patterns, which are given one to a row.

    `probabilities` may be counts; without them the patterns are equally likely. There are ten
    runs unless you say otherwise, or one for "search". `settings` are the other fields of `Recipe`,
    such as `steps`. Raises ValueError for input that has no meaning or is past the limits.
    """
    source = Source.of(patterns, probabilities)
    usual = Recipe.usual(units, method, settings.get("tries", 1))
    if method != "online" and units > MOST_UNITS[method]:
        raise ValueError(f"the method {method!r} takes at most {MOST_UNITS[method]} units")
    recipe = replace(usual, runs=usual.runs if runs is None else runs, **settings)
    trained = conduct(source, recipe, generator(seed, units))
    weights = np.array([run.weights for run in trained], float)
    information, redundancy, dependency = np.transpose([run.measures for run in trained])
    sensitivity = np.array([run.sensitivity for run in trained])
    codes = np.array([source.inputs @ own > 0 for own in weights])
    return TrainingResult(information, redundancy, dependency, sensitivity, codes, weights)
