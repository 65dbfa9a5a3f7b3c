"""Whole experiments: many runs of one recipe, restarts, and the untrained baseline."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from engine.pm.codes import Floats, Measures, Source, measure
from engine.pm.exact import Exact
from engine.pm.online import Online
from engine.pm.recipe import Recipe
from engine.pm.search import Search
from engine.pm.sensitivity import sensitivity

Networks = Online | Exact | Search
"""Each has `steps`, `train(steps)` and `weights`."""


@dataclass(frozen=True)
class Run:
    measures: Measures  # of its best try
    tries: int
    keeps_all: bool
    sensitivity: float  # the chance that one flipped pixel changes the code word
    weights: Floats = field(compare=False)  # [input or bias, unit]


def generator(seed: int, units: int) -> np.random.Generator:
    """One seed gives the same experiment from Python, in the lab and on the command line."""
    return np.random.default_rng([seed, units])


def start(source: Source, recipe: Recipe, runs: int, rng: np.random.Generator) -> Networks:
    if recipe.method != "online":
        method = Exact if recipe.method == "exact" else Search
        return method(source, recipe.units, runs, rng, length=recipe.steps, initial=recipe.initial)
    return Online(
        source,
        recipe.units,
        runs,
        rng,
        code_rate=recipe.code_rate,
        predictor_rate=recipe.predictor_rate,
        initial=recipe.initial,
        noise=recipe.noise,
    )


def assess(source: Source, weights: Floats) -> list[Measures]:
    return [measure(source.inputs @ own > 0, source.probabilities) for own in weights]


def untrained(source: Source, units: int, runs: int, rng: np.random.Generator) -> list[Measures]:
    """Code units with the weights that the thesis's method starts from."""
    bound = Recipe(units).initial
    return assess(source, rng.uniform(-bound, bound, (runs, source.inputs.shape[1], units)))


def keeps_all(source: Source, measures: Measures) -> bool:
    """To two decimals, as the thesis reports it: a few very rare patterns may still collide."""
    return round(measures.information, 2) >= round(source.entropy, 2)


def conduct(
    source: Source,
    recipe: Recipe,
    rng: np.random.Generator,
    progress: Callable[[int, float], None] = lambda attempt, share: None,
) -> list[Run]:
    """Train every run. `progress` hears which try this is, and how much of it is done."""
    if recipe.units < 2 or min(recipe.runs, recipe.tries) < 1 or recipe.steps < 0:
        raise ValueError("an experiment needs at least two units, one run and one try")
    stride = 500 if recipe.method == "online" else 20
    # Runs at once; more would only cost memory.
    together = 1 if recipe.method == "search" else 50 if recipe.units <= 32 else 10
    runs: dict[int, Run] = {}
    waiting = list(range(recipe.runs))
    for attempt in range(1, recipe.tries + 1):
        for first in range(0, len(waiting), together):
            batch = waiting[first : first + together]
            networks = start(source, recipe, len(batch), rng)
            while networks.steps < recipe.steps:
                networks.train(min(stride, recipe.steps - networks.steps))
                done = first + len(batch) * networks.steps / recipe.steps
                progress(attempt, done / len(waiting))
            weights = networks.weights
            for index, found, own in zip(batch, assess(source, weights), weights, strict=True):
                if index in runs and runs[index].measures >= found:
                    runs[index] = replace(runs[index], tries=attempt)
                else:
                    kept = keeps_all(source, found)
                    runs[index] = Run(found, attempt, kept, sensitivity(source, own), own)
        waiting = [index for index in waiting if not runs[index].keeps_all]
    return list(runs.values())
