"""Binary patterns, packed into integers so that a whole row combines in one operation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache


@dataclass(frozen=True, slots=True)
class Pattern:
    """`size` nodes, each 0 or 1. Node i is bit i of `mask`."""

    size: int
    mask: int = 0

    @staticmethod
    def of(bits: str | Iterable[int]) -> "Pattern":
        """The pattern written as `"0110"` or `[0, 1, 1, 0]`, first node first."""
        text = bits if isinstance(bits, str) else "".join(["1" if bit else "0" for bit in bits])
        return Pattern(len(text), int(text[::-1] or "0", 2))

    @property
    def active(self) -> list[int]:
        """The nodes that are 1, in order."""
        return list(_active(self.mask))

    @property
    def count(self) -> int:
        return self.mask.bit_count()

    @property
    def is_constant(self) -> bool:
        return self.count in (0, self.size)

    def flipped(self, node: int) -> "Pattern":
        return Pattern(self.size, self.mask ^ 1 << node)

    def resized(self, size: int) -> "Pattern":
        """Cut at the end, or padded there with zeros."""
        return Pattern(size, self.mask & (1 << size) - 1)

    def contains(self, other: "Pattern") -> bool:
        return other.mask & ~self.mask == 0

    def __or__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.size, self.mask | other.mask)

    def __and__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.size, self.mask & other.mask)

    def __xor__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.size, self.mask ^ other.mask)

    def __invert__(self) -> "Pattern":
        return Pattern(self.size, self.mask ^ (1 << self.size) - 1)

    def __getitem__(self, node: int) -> int:
        return self.mask >> node & 1

    def __iter__(self) -> Iterator[int]:
        return map(int, str(self))

    def __str__(self) -> str:
        return digits(self.mask, self.size)


# Marking a class meets the same few small patterns thousands of times.
@lru_cache(maxsize=4096)
def digits(mask: int, size: int) -> str:
    return f"{mask:0{size}b}"[::-1] if size else ""


@lru_cache(maxsize=4096)
def _active(mask: int) -> tuple[int, ...]:
    nodes = []
    while mask:
        lowest = mask & -mask
        nodes.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(nodes)


Pair = tuple[Pattern, Pattern]
"""An input and the output that is taught with it."""
