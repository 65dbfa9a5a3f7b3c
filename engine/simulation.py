"""Memories filled with random pairs, and their false nodes counted, to hold against the formula."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import sqrt

import numpy as np

from engine import bulk
from engine.bulk import Nodes, batches
from engine.capacity import Design
from engine.memory import Memory


@dataclass(frozen=True)
class Measurement:
    pairs: int
    errors: float  # false nodes per cue
    standard_error: float
    cues: int
    weights_set: float  # the share of weights that are 1


def simulate(design: Design, pairs: int, rng: np.random.Generator) -> Measurement:
    """Store random pairs, cue them, and count. Small memories are built many times over."""
    # As many cues as take a few tenths of a second, so that the count of errors is a fair sample.
    wanted = min(50_000, 400_000 // design.active)
    memories = max(1, min(wanted // pairs, 10_000_000 // design.nodes))
    inputs, outputs = (
        bulk.draw(rng, memories * pairs, design.nodes, design.active) for _ in range(2)
    )
    stream = pack(inputs, outputs, design.nodes)
    false_nodes = []
    for start in range(0, len(inputs), pairs):
        memory = PackedMemory(design.nodes, islice(stream, pairs))
        cues = inputs[start : start + min(pairs, wanted), : design.cue].tolist()
        # Part of a stored input fires all of its output, so whatever else fires is false.
        false_nodes += [memory.recall(cue).bit_count() - design.active for cue in cues]
    # Errors within one memory go together, so whole memories are the samples if there are enough.
    weights_set = memory.weights_set / design.nodes**2
    return _measurement(pairs, false_nodes, weights_set, memories if memories >= 20 else None)


def fill(
    design: Design, step: int, steps: int, rng: np.random.Generator, cues: int = 1000
) -> Iterator[tuple[Memory, Measurement]]:
    """One memory as it fills up, `step` pairs at a time, tested on up to `cues` of its pairs."""
    memory, tested = Memory.blank(design.nodes, design.nodes), np.empty((0, design.active), int)
    for pairs in range(step, step * steps + 1, step):
        inputs, outputs = (bulk.draw(rng, step, design.nodes, design.active) for _ in range(2))
        memory = bulk.store(memory, inputs, outputs)
        tested = np.concatenate([inputs, tested])[:cues]  # old pairs fare no worse than new ones
        cue, _ = bulk.recall(memory, tested[:, : design.cue])
        false_nodes = np.bincount(cue, minlength=len(tested)) - design.active
        weights_set = np.count_nonzero(memory.weights) / memory.weights.size
        yield memory, _measurement(pairs, false_nodes.tolist(), float(weights_set))


def _measurement(
    pairs: int, false_nodes: list[int], weights_set: float, groups: int | None = None
) -> Measurement:
    samples = np.reshape(false_nodes, (groups or len(false_nodes), -1)).mean(axis=1)
    spread = float(samples.std()) / sqrt(samples.size)
    cues = len(false_nodes)
    return Measurement(pairs, sum(false_nodes) / cues, spread, cues, weights_set)


PackedPair = tuple[tuple[int, ...], int]
"""The active inputs, and the output with bit j for node j."""


class PackedMemory:
    """The rules of `Memory` on packed bits, for a matrix that would not fit in memory otherwise.

    A row of weights is one Python integer, so 10,000 × 10,000 weights take 13 MB.
    """

    def __init__(self, inputs: int, pairs: Iterable[PackedPair]) -> None:
        self.rows = rows = [0] * inputs
        for active, output in pairs:
            for node in active:
                rows[node] |= output

    def recall(self, active: Sequence[int]) -> int:
        """A sum equals the number of active inputs just where every cued row has a 1."""
        fired = self.rows[active[0]] if active else 0
        for node in active[1:]:
            fired &= self.rows[node]
        return fired

    @property
    def weights_set(self) -> int:
        return sum(row.bit_count() for row in self.rows)


def pack(inputs: Nodes, outputs: Nodes, size: int) -> Iterator[PackedPair]:
    """Pairs on layers of `size` nodes, packed a batch at a time."""
    numbers = np.arange(size).astype(object)  # each node's number is made once, not once per use
    width = (size + 7) // 8
    given = (zip(*numbers[b.T].tolist(), strict=True) for b in batches(inputs, 8 * inputs.shape[1]))
    taught = (_integers(batch, width) for batch in batches(outputs, width))
    return zip(chain.from_iterable(given), chain.from_iterable(taught), strict=True)


def _integers(patterns: Nodes, width: int) -> list[int]:
    packed = np.zeros(len(patterns) * width, np.uint8)
    places = np.arange(0, packed.size, width)[:, None] + (patterns >> 3)
    np.bitwise_or.at(packed, places.ravel(), 1 << (patterns.astype(np.uint8).ravel() & 7))
    return [int.from_bytes(row, "little") for row in packed.view(f"V{width}").tolist()]
