"""Memories filled with random pairs, and their false nodes counted, to hold against the formula."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import sqrt

import numpy as np

from engine import bulk
from engine.capacity import Design
from engine.memory import Memory
from engine.packed import PackedMemory, pack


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
