"""The student's experiment, as the snapshots that a worker has sent. It outlives the screen."""

import random
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.patterns import Bits
from engine.pm.codes import Floats, Measures, encode, mean
from engine.pm.experiment import generator, start
from engine.pm.recipe import MOST_UNITS, Recipe
from grader.common.messages import Message, Refusal
from tui.settings import Settings
from tui.training.data_sets import DataSet, built_in
from tui.training.thesis import LETTERS, PIXELS
from tui.training.worker import Experiment, TrainingSnapshot, snapshot_of

SNAPSHOTS = 40  # spread evenly over an experiment
FIRST_STEPS = (1, 2, 3)  # on-line, these can be watched one by one
HOSTED_UNITS = {"exact": 12, "search": 8}  # more would take a shared processor for minutes
MOST_PATTERNS, MOST_CELLS = 5_000, 500_000  # beyond these, the views would not keep up with a key


class Finished(NamedTuple):
    data: DataSet
    recipe: Recipe
    seed: int


class Lab:
    def __init__(self, settings: Settings) -> None:
        self.most_units = dict(MOST_UNITS)
        if hosting := settings.hosting:
            for method, most in (MOST_UNITS | HOSTED_UNITS).items():
                self.most_units[method] = min(most, hosting.most_units)
        self.finished: dict[Finished, Measures] = {}  # the means; the latest comes last
        self.recipe, self.seed = Recipe(8), new_seed()
        self.take(built_in("letters"))

    def take(self, data: DataSet) -> None:
        """Start again on other data. Raises Refusal if there is too much of it."""
        source = data.source
        if len(source.pixels) > MOST_PATTERNS or source.pixels.size > MOST_CELLS:
            raise Refusal(Message("lab.too_much", patterns=MOST_PATTERNS, cells=MOST_CELLS))
        self.data = data
        self.ranked: list[int] = np.argsort(-source.probabilities, kind="stable").tolist()
        # The one that the views show. The commonest letter is the blank space.
        self.pattern = next((one for one in self.ranked if source.pixels[one].any()), 0)
        self.prepare(replace(self.recipe, units=data.usual_units), self.seed)

    def prepare(self, recipe: Recipe, seed: int) -> None:
        """Start again, with untrained networks."""
        units = min(recipe.units, self.most_units[recipe.method])
        self.recipe, self.seed, self.run = replace(recipe, units=units), seed, 0
        even = (recipe.steps * part // SNAPSHOTS for part in range(SNAPSHOTS + 1))
        self.stops = sorted({*even, *(FIRST_STEPS if recipe.method == "online" else ())})
        # Every curve starts from the thesis's untrained networks, so that methods can be compared.
        untrained = start(self.data.source, Recipe(units), recipe.runs, generator(seed, units))
        self.snapshots = [snapshot_of(untrained, self.data.source, self.recipe)]
        self.position = 0  # of the snapshot that the views show

    @property
    def remaining(self) -> Experiment:
        """What a worker has yet to send."""
        stops = tuple(self.stops[len(self.snapshots) :])
        return Experiment(self.data.source, self.recipe, self.seed, stops)

    def go_to(self, position: int) -> None:
        """Show this snapshot, or the latest if it has not arrived."""
        self.position = min(position, len(self.snapshots) - 1)
        if self.done:
            self.record(Finished(self.data, self.recipe, self.seed), self.shown)

    def record(self, experiment: Finished, last: TrainingSnapshot) -> None:
        self.finished.pop(experiment, None)
        self.finished[experiment] = mean(last.measures)

    @property
    def shown(self) -> TrainingSnapshot:
        return self.snapshots[self.position]

    @property
    def done(self) -> bool:
        return self.position == len(self.stops) - 1

    @property
    def weights(self) -> Floats:
        """Of the run that the views show: [input or bias, unit]."""
        weights: Floats = self.shown.weights[self.run]
        return weights

    @property
    def code(self) -> Bits:
        return encode(self.weights, self.data.source.pixels)

    @property
    def answers(self) -> dict[tuple[int | None, str], float]:
        """What the exercises ask for, from the latest experiments that followed the thesis."""
        found: dict[tuple[int | None, str], float] = {
            (None, "entropy"): LETTERS.entropy,
            (None, "pixel_redundancy"): PIXELS.redundancy,
        }
        for (data, recipe, _), means in self.finished.items():
            if data.is_thesis and recipe.as_in_thesis:
                found |= {(recipe.units, name): value for name, value in means._asdict().items()}
        return found


def new_seed() -> int:
    return random.randrange(10_000)
