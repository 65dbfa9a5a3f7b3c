"""A large memory that is filled with random pairs, a batch at a time."""

from math import ceil

import numpy as np

from engine.capacity import Design
from engine.memory import Memory
from engine.simulation import Measurement, fill
from grader.i18n import Message

# Small enough that a batch takes a few hundredths of a second, also on a shared server.
SIZES = (250, 500, 1000, 2000)
ACTIVE = (6, 10, 20, 40)
FIRST_DESIGN = Design(1000, 10, 5)
BATCHES = 20
OVERFILL = 10  # the run ends near this many times the tolerated errors


def varied(design: Design, setting: str) -> Design:
    """The design with the next value of `nodes`, `active` or `cue` (half or all of a pattern)."""
    nodes, active, whole = design.nodes, design.active, design.cue == design.active
    if setting == "nodes":
        nodes = SIZES[(SIZES.index(nodes) + 1) % len(SIZES)]
    elif setting == "active":
        active = ACTIVE[(ACTIVE.index(active) + 1) % len(ACTIVE)]
    else:
        whole = not whole
    return Design(nodes, active, active if whole else active // 2)


class Filling:
    def __init__(self, design: Design, rng: np.random.Generator) -> None:
        self.design, self.memory = design, Memory.blank(design.nodes, design.nodes)
        self.points: list[Measurement] = []
        share = design.load_for(OVERFILL * design.tolerated) / BATCHES
        self.batch = round(ceil(share), 2 - len(str(ceil(share))))  # two digits read more easily
        self._run = fill(design, self.batch, BATCHES, rng)
        self.loads = [self.batch * BATCHES * point // 60 for point in range(61)]
        self.predicted = [design.errors(load) for load in self.loads]

    @property
    def pairs(self) -> int:
        return self.batch * len(self.points)

    @property
    def done(self) -> bool:
        return len(self.points) == BATCHES

    def store_batch(self) -> None:
        if not self.done:
            self.memory, point = next(self._run)
            self.points.append(point)

    def verdict(self) -> Message:
        if not self.points:
            return Message("capacity.empty", batch=self.batch)
        if self.done:
            return Message("capacity.overfull", pairs=self.pairs)
        id = "capacity.has_room" if self.pairs <= self.design.capacity else "capacity.past_full"
        return Message(id, capacity=self.design.capacity)
