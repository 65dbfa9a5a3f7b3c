"""Many sparse patterns at once, as numpy arrays of node numbers, in and out of a `Memory`."""

from collections.abc import Iterator
from itertools import repeat
from struct import iter_unpack

import numpy as np
from numpy.typing import NDArray

from engine.memory import Memory

Nodes = NDArray[np.integer]
"""One pattern to a row, as the numbers of its active nodes."""

_BATCH_BYTES = 1 << 17  # of packed patterns at a time, which stays in the processor's cache


def draw(rng: np.random.Generator, count: int, size: int, active: int) -> Nodes:
    """Random patterns with exactly `active` of `size` nodes, each row in random order."""
    if 4 * active > size:
        every = np.tile(np.arange(size, dtype=np.int32), (count, 1))
        return rng.permuted(every, axis=1)[:, :active]
    patterns = rng.integers(size, size=(count, active), dtype=np.int32)
    unsure = np.arange(count)
    while unsure.size:  # drawing a repeated node again favours no node over another
        rows = np.sort(patterns[unsure], axis=1)
        row, place = np.nonzero(rows[:, 1:] == rows[:, :-1])
        rows[row, place] = rng.integers(size, size=row.size)
        patterns[unsure] = rows
        unsure = np.delete(unsure, np.bincount(row, minlength=unsure.size) == 0)
    return rng.permuted(patterns, axis=1)


def store(memory: Memory, inputs: Nodes, outputs: Nodes) -> Memory:
    """The memory after it has learned row i of `inputs` with row i of `outputs`, for every i."""
    given, taught = tuples(inputs, memory.inputs), masks(outputs, memory.outputs)
    return memory.store(zip(given, taught, strict=True))


def recall(memory: Memory, cues: Nodes, slack: int = 0) -> tuple[Nodes, Nodes]:
    """Every node that fires, as (number of the cue, node), like `np.nonzero` of the outputs."""
    width, fire = _width(memory.outputs), memory.fire
    places, start = [np.empty(0, np.intp)], 0
    for batch in _batches(cues, width):
        fired = [fire(cue, slack).to_bytes(width, "little") for cue in tuples(batch, memory.inputs)]
        packed = np.frombuffer(b"".join(fired), np.uint8)
        # Few nodes fire, so only the bytes that hold one are unpacked.
        busy = np.flatnonzero(packed != 0)
        bits = np.flatnonzero(np.unpackbits(packed[busy], bitorder="little").view(bool))
        places.append((start + busy[bits >> 3]) * 8 + (bits & 7))
        start += packed.size
    place = np.concatenate(places)
    cue = place // (8 * width)
    return cue, place - cue * (8 * width)


def tuples(patterns: Nodes, size: int) -> Iterator[tuple[int, ...]]:
    """Each pattern in the form that `Memory` takes for an input."""
    _check(patterns, size)
    count, active = patterns.shape
    if not patterns.size:
        return repeat((), count)
    return iter_unpack(f"{active}i", np.ascontiguousarray(patterns, np.intc).data)


def masks(patterns: Nodes, size: int) -> Iterator[int]:
    """Each pattern in the form that `Memory` takes for an output."""
    _check(patterns, size)
    width = _width(size)
    for batch in _batches(patterns, width):
        packed = np.zeros(len(batch) * width, np.uint8)
        starts = np.arange(0, packed.size, width)
        for nodes in batch.T:  # a column at a time, since two nodes of a row may share a byte
            packed[starts + (nodes >> 3)] |= (1 << (nodes & 7)).astype(np.uint8)
        yield from [int.from_bytes(row, "little") for row in packed.view(f"V{width}").tolist()]


def _width(size: int) -> int:
    return (size + 7) // 8


def _check(patterns: Nodes, size: int) -> None:
    if patterns.size and not 0 <= patterns.min() <= patterns.max() < size:
        raise ValueError("a pattern does not fit the memory")


def _batches(patterns: Nodes, width: int) -> Iterator[Nodes]:
    step = max(1, _BATCH_BYTES // width)
    return (patterns[start : start + step] for start in range(0, len(patterns), step))
