"""The rules of `Memory` on packed bits, for simulations whose matrix would not fit in memory.

A row of weights is one Python integer, so 10,000 × 10,000 weights take 13 MB.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import numpy as np

from engine.bulk import Nodes, batches

PackedPair = tuple[tuple[int, ...], int]
"""The active inputs, and the output with bit j for node j."""


class PackedMemory:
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
