"""Many sparse patterns at once, as numpy arrays of node numbers, in and out of a `Memory`."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.memory import Memory

Nodes = NDArray[np.integer]
"""One pattern to a row, as the numbers of its active nodes."""

_BATCH_BYTES = 1 << 17  # at a time, which stays in the processor's cache


def draw(rng: np.random.Generator, count: int, size: int, active: int) -> Nodes:
    """Random patterns with exactly `active` of `size` nodes, each row in random order."""
    if 4 * active > size:  # repeats would be common, so shuffle the whole layer
        patterns, every = np.empty((count, active), np.int32), np.arange(size)
        for batch in batches(patterns, every.nbytes):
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


def store(memory: Memory, inputs: ArrayLike, outputs: ArrayLike) -> Memory:
    """The memory after it has learned row i of `inputs` with row i of `outputs`, for every i."""
    given, taught = _checked(inputs, memory.inputs), _checked(outputs, memory.outputs)
    if len(given) != len(taught):
        raise ValueError(f"there are {len(given)} input patterns but {len(taught)} outputs")
    weights = memory.weights.copy()
    for nodes in given.T:
        weights[nodes[:, None], taught] = True
    weights.flags.writeable = False  # so that Memory need not copy it again
    return Memory(weights)


def recall(memory: Memory, cues: ArrayLike, slack: int = 0) -> tuple[Nodes, Nodes]:
    """Every node that fires, as (number of the cue, node), like `np.nonzero` of the outputs.

    A node may lack `slack` of the cue's inputs. Only the cued rows are added up, so a sparse cue
    costs far less than in `Memory.recall`.
    """
    cues = _checked(cues, memory.inputs)
    active, weights = cues.shape[1], memory.weights.view(np.uint8)
    places: list[Nodes] = [np.empty(0, np.intp)]
    start = 0
    for batch in batches(cues, memory.outputs):
        sums = weights[batch.T].sum(axis=0, dtype=np.min_scalar_type(active))
        places.append(start + np.flatnonzero(sums >= max(1, active - slack)))
        start += sums.size
    cue, node = np.divmod(np.concatenate(places), memory.outputs)
    return cue, node


def batches(patterns: Nodes, bytes_each: int) -> Iterator[Nodes]:
    step = max(1, _BATCH_BYTES // bytes_each)
    return (patterns[start : start + step] for start in range(0, len(patterns), step))


def _checked(patterns: ArrayLike, size: int) -> Nodes:
    nodes = np.asarray(patterns)
    how = "give one pattern to a row, as the numbers of its active nodes; Memory takes 0 and 1"
    if nodes.ndim != 2 or nodes.dtype.kind not in "iu":
        raise ValueError(how)
    if nodes.size and not 0 <= nodes.min() <= nodes.max() < size:
        raise ValueError(f"a pattern does not fit a layer of {size} nodes")
    ordered = np.sort(nodes)
    if (ordered[:, 1:] == ordered[:, :-1]).any() or nodes.shape[1] == size == 2:
        raise ValueError(f"this looks like a matrix of 0 and 1, or a node is repeated: {how}")
    return nodes
