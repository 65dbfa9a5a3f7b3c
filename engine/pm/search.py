"""The exact method with selection: many networks grow a unit at a time, and the best breed.

One network soon settles in a local maximum. Here a population is reheated again and again, and
after each round its best few replace the rest. They start with fewer units than the data need,
and are judged at first mainly by their redundancy, so that the early bits are independent. Each
added unit then has only to tell apart the patterns that still share a word.
"""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.pm.codes import Floats, Measures, Source, measure
from engine.pm.exact import Annealing, Whitened

MOST_NETWORKS, FEWEST_NETWORKS, SURVIVORS = 64, 8, 6
WORK = 200_000  # table entries in a step; where networks are costlier, there are fewer of them
REHEAT = 0.8  # of the first round's peak rate
ROUNDS_PER_UNIT, LAST_ROUNDS = 4, 6
FIRST_WORTH, LAST_WORTH = 0.4, 8.0  # of a bit of information, against a redundant bit
MUTATION = 0.01


class Round(NamedTuple):
    units: int
    worth: float
    end: int  # the step after which it is judged


class Survivor(NamedTuple):
    weights: Floats  # on the whitened pixels: [unit, input]
    measures: Measures


def plan(entropy: float, units: int, length: int) -> list[Round]:
    """The rounds share `length` steps, and the first takes a double share."""
    first = min(units, max(2, int(entropy)))
    sizes = [first, *(size for size in range(first + 1, units) for _ in range(ROUNDS_PER_UNIT))]
    sizes += [units] * LAST_ROUNDS
    rounds = []
    for size, shares in zip(sizes, accumulate([2] + [1] * (len(sizes) - 1)), strict=True):
        worth = LAST_WORTH if size == units else min(LAST_WORTH, FIRST_WORTH * 2 ** (size - first))
        rounds.append(Round(size, worth, length * shares // (len(sizes) + 1)))
    return rounds


class Search:
    """`runs` independent searches of `length` steps, each of which ends in one network."""

    def __init__(
        self,
        source: Source,
        units: int,
        runs: int,
        rng: np.random.Generator,
        *,
        length: int,
        initial: float,
    ) -> None:
        self._data, rounds = Whitened(source), plan(source.entropy, units, length)
        self._populations = [
            Population(self._data, rounds, own, initial) for own in rng.spawn(runs)
        ]
        self.steps, self._length = 0, length

    @property
    def weights(self) -> Floats:
        """Of each run's best network so far: [run, pixel or bias, unit].

        A unit that has not joined yet has weights of 0, and so is always off.
        """
        best = np.array([population.survivors[0].weights for population in self._populations])
        return self._data.plain_weights(best, finished=0 < self._length <= self.steps)

    def train(self, steps: int) -> None:
        self.steps += steps
        for population in self._populations:
            population.train_until(self.steps)


class Population:
    def __init__(
        self, data: Whitened, rounds: list[Round], rng: np.random.Generator, initial: float
    ) -> None:
        self._data, self._rng, self._initial = data, rng, initial
        self._rounds, self._units = list(rounds), rounds[-1].units
        self._began = 0
        start = self._random(self._size(rounds[0].units), rounds[0].units)
        self._annealing = Annealing(data, start, rounds[0].end)
        self.survivors = [self._measured(start[0])]

    def train_until(self, step: int) -> None:
        while self._rounds and step > 0:
            current = self._rounds[0]
            self._annealing.train(min(step, current.end) - self._began - self._annealing.steps)
            if step < current.end:
                return
            self._select(self._rounds.pop(0).worth)
            self._began = current.end
            if self._rounds:
                self._breed(current.units, self._rounds[0])

    def _select(self, worth: float) -> None:
        def merit(one: Survivor) -> float:
            return one.measures.information * (worth - one.measures.redundancy)

        rivals = self.survivors + [self._measured(weights) for weights in self._annealing.weights]
        self.survivors = sorted(rivals, key=merit, reverse=True)[:SURVIVORS]

    def _breed(self, grown: int, coming: Round) -> None:
        parents = np.array([one.weights[: coming.units] for one in self.survivors])
        children = parents[np.arange(self._size(coming.units)) % len(parents)]
        children += self._rng.normal(0, MUTATION, children.shape)
        children[:, grown:] = self._random(len(children), coming.units - grown)
        if grown < coming.units == self._units:
            # On some data the early bits lose information that no later unit can win back, so a
            # quarter of the first full-sized networks start from nothing.
            children[::4] = self._random(len(children[::4]), self._units)
        self._annealing = Annealing(self._data, children, coming.end - self._began, REHEAT)

    def _size(self, units: int) -> int:
        cost = self._data.table_size(units) + self._data.inputs.size // 16
        return max(FEWEST_NETWORKS, min(MOST_NETWORKS, WORK // cost))

    def _random(self, networks: int, units: int) -> Floats:
        shape = networks, units, self._data.inputs.shape[1]
        return self._rng.uniform(-self._initial, self._initial, shape).astype(np.float32)

    def _measured(self, weights: Floats) -> Survivor:
        found = measure(self._data.inputs @ weights.T > 0, self._data.source.probabilities)
        return Survivor(np.pad(weights, [(0, self._units - len(weights)), (0, 0)]), found)
