"""Many sparse patterns at once, as numpy arrays of node numbers, in and out of a `Memory`."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from engine.memory import Memory

Nodes = NDArray[np.integer]
"""One pattern to a row, as the numbers of its active nodes."""

_BATCH_BYTES = 1 << 17  # of packed patterns at a time, which stays in the processor's cache


def draw(rng: np.random.Generator, count: int, size: int, active: int) -> Nodes:
    """Random patterns with exactly `active` of `size` nodes, each row in random order."""
    if 4 * active > size:  # repeats would be common, so shuffle the whole layer
        patterns, every = np.empty((count, active), np.int32), np.arange(size)
        for batch in _batches(patterns, every.nbytes):
            batch[...] = rng.permuted(np.tile(every, (len(batch), 1)), axis=1)[:, :active]
        return patterns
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
    _check(cues, memory.inputs)
    width = _width(memory.outputs)
    table = b"".join([row.to_bytes(width, "little") for row in memory.rows])
    # With its rows as an array, and a column of node numbers in the place of each active node,
    # `Memory.fire` applies its one rule to a whole batch of cues in one call.
    wide = Memory(
        cast(Any, np.frombuffer(table, np.uint64).reshape(-1, width // 8)), memory.outputs
    )
    places: list[Nodes] = [np.empty(0, np.intp)]
    start = 0
    for batch in _batches(cues, width):
        places.append(start + _ones(np.ravel(wide.fire(list(batch.T), slack))))
        start += len(batch) * 8 * width
    place = np.concatenate(places)
    cue = place // (8 * width)
    return cue, place - cue * (8 * width)


def tuples(patterns: Nodes, size: int) -> Iterator[tuple[int, ...]]:
    """Each pattern in the form that `Memory` takes for an input."""
    _check(patterns, size)
    numbers = np.arange(size).astype(object)  # each node's number is made once, not once per use
    return chain.from_iterable(
        zip(*numbers[batch.T].tolist(), strict=True) if batch.size else [()] * len(batch)
        for batch in _batches(patterns, 8 * max(1, patterns.shape[1]))
    )


def masks(patterns: Nodes, size: int) -> Iterator[int]:
    """Each pattern in the form that `Memory` takes for an output."""
    _check(patterns, size)
    width = _width(size)
    return chain.from_iterable(_masks(batch, width) for batch in _batches(patterns, width))


def _masks(patterns: Nodes, width: int) -> list[int]:
    packed = np.zeros(len(patterns) * width, np.uint8)
    places = np.arange(0, packed.size, width)[:, None] + (patterns >> 3)
    np.bitwise_or.at(packed, places.ravel(), 1 << (patterns.astype(np.uint8).ravel() & 7))
    return [int.from_bytes(row, "little") for row in packed.view(f"V{width}").tolist()]


def _ones(words: NDArray[Any]) -> Nodes:
    """The places of the 1 bits. They are few, so empty words are skipped, and then empty bytes."""
    word = np.flatnonzero(words != 0)
    octets = words[word].view(np.uint8)
    octet = np.flatnonzero(octets != 0)
    bit = np.flatnonzero(np.unpackbits(octets[octet], bitorder="little").view(bool))
    places: Nodes = (word[octet >> 3] * 8 + (octet & 7))[bit >> 3] * 8 + (bit & 7)
    return places


def _width(size: int) -> int:
    """The bytes that one packed pattern takes, in whole 64-bit words."""
    return (size + 63) // 64 * 8


def _check(patterns: Nodes, size: int) -> None:
    if patterns.size and not 0 <= patterns.min() <= patterns.max() < size:
        raise ValueError("a pattern does not fit the memory")


def _batches(patterns: Nodes, width: int) -> Iterator[Nodes]:
    step = max(1, _BATCH_BYTES // width)
    return (patterns[start : start + step] for start in range(0, len(patterns), step))
