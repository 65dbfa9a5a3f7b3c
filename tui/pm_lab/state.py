"""The student's experiment. It outlives the screen, and works only when it is asked to."""

import random
import time
from dataclasses import replace

from assignments.letters import letters
from engine.patterns import Bits
from engine.pm.codes import Floats, Measures, encode, mean
from engine.pm.experiment import assess, generator, start
from engine.pm.recipe import Recipe
from tui.pm_lab.limits import MOST_UNITS
from tui.pm_lab.thesis import LETTERS, PIXELS
from tui.settings import Settings

SLICE = 0.008  # seconds of training between two looks at the keyboard
POINTS = 100  # on a curve
HOSTED_EXACT = 12  # units; the next sizes would take a shared processor for most of a minute
RANKED = sorted(range(len(letters())), key=lambda letter: -letters()[letter].probability)


class Lab:
    def __init__(self, settings: Settings) -> None:
        self.most_units = dict(MOST_UNITS)
        if hosting := settings.hosting:
            self.most_units["online"] = min(MOST_UNITS["online"], hosting.most_units)
            self.most_units["exact"] = min(HOSTED_EXACT, hosting.most_units)
        self.finished: dict[tuple[Recipe, int], Measures] = {}  # by recipe and seed
        self.letter = RANKED[1]  # the one that the views show; the commonest is the blank space
        self.prepare(Recipe(8), random.randrange(10_000))

    def prepare(self, recipe: Recipe, seed: int) -> None:
        """Start again, with untrained networks."""
        units = min(recipe.units, self.most_units[recipe.method])
        self.recipe, self.seed, self.run = replace(recipe, units=units), seed, 0
        self.networks = start(LETTERS, self.recipe, recipe.runs, generator(seed, units))
        self.curve: dict[int, Measures] = {}
        self.look()

    @property
    def done(self) -> bool:
        return self.networks.steps >= self.recipe.steps

    @property
    def next_point(self) -> int:
        stride = max(1, self.recipe.steps // POINTS)
        return min(self.recipe.steps, (self.networks.steps // stride + 1) * stride)

    def advance(self, goal: int) -> None:
        """Train towards step `goal`, but return after a `SLICE`, so that keys are heard."""
        deadline = time.monotonic() + SLICE
        morsel = 25 if self.recipe.method == "online" else 1
        while self.networks.steps < min(goal, self.recipe.steps):
            stop = min(goal, self.next_point)
            self.networks.train(min(morsel, stop - self.networks.steps))
            if self.networks.steps == stop:
                self.look()
            if time.monotonic() > deadline:
                return

    def look(self) -> None:
        """Measure the networks as they are now."""
        self._weights = self.networks.weights
        self.measures = assess(LETTERS, self._weights)
        self.curve[self.networks.steps] = mean(self.measures)
        if self.done:
            self.finished.pop((self.recipe, self.seed), None)  # so that the latest comes last
            self.finished[self.recipe, self.seed] = mean(self.measures)

    @property
    def weights(self) -> Floats:
        """Of the run that the views show: [pixel or bias, unit]."""
        weights: Floats = self._weights[self.run]
        return weights

    @property
    def code(self) -> Bits:
        return encode(self.weights, LETTERS.pixels)

    @property
    def answers(self) -> dict[tuple[int | None, str], float]:
        """What the exercises ask for, from the latest experiments that followed the thesis."""
        found: dict[tuple[int | None, str], float] = {
            (None, "entropy"): LETTERS.entropy,
            (None, "pixel_redundancy"): PIXELS.redundancy,
        }
        for (recipe, _), means in self.finished.items():
            if recipe.as_in_thesis:
                found |= {(recipe.units, name): value for name, value in means._asdict().items()}
        return found
