"""Training from Python: patterns in, arrays out."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.patterns import Bits
from engine.pm.codes import Floats, Source, encode
from engine.pm.experiment import conduct, generator
from engine.pm.recipe import Method, Recipe


@dataclass(frozen=True, eq=False, repr=False)
class TrainingResult:
    information: Floats  # [run]
    redundancy: Floats  # [run]
    dependency: Floats  # [run]
    codes: Bits  # [run, pattern, unit]
    weights: Floats  # [run, input or bias, unit]

    def __repr__(self) -> str:
        runs, patterns, units = self.codes.shape
        means = (values.mean() for values in (self.information, self.redundancy, self.dependency))
        figures = "mean I {:.3f}, R {:.3f}, D {:.3f}".format(*means)
        return f"<TrainingResult: {runs} runs, {patterns} patterns, {units} units; {figures}>"


def train(
    patterns: ArrayLike,
    probabilities: ArrayLike | None = None,
    units: int = 8,
    method: Method = "online",
    runs: int = 10,
    seed: int = 1,
    **settings: Any,
) -> TrainingResult:
    """Learn a binary code for the patterns, which are given one to a row.

    `probabilities` may be counts; without them the patterns are equally likely. `settings` are
    the other fields of `Recipe`, such as `steps`. Raises ValueError for input that has no meaning.
    """
    source = Source.of(patterns, probabilities)
    usual = Recipe.usual(units, method, settings.get("tries", 1))
    trained = conduct(source, replace(usual, runs=runs, **settings), generator(seed, units))
    weights = np.array([run.weights for run in trained], float)
    information, redundancy, dependency = np.transpose([run.measures for run in trained])
    codes = encode(weights, source.pixels)
    return TrainingResult(information, redundancy, dependency, codes, weights)
