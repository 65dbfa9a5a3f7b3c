"""Binary patterns, packed into integers so that a whole row combines in one operation."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Pattern:
    """`size` nodes, each 0 or 1. Node i is bit i of `mask`."""

    size: int
    mask: int = 0

    @staticmethod
    def of(bits: str | Iterable[int]) -> "Pattern":
        """The pattern written as `"0110"` or `[0, 1, 1, 0]`, first node first."""
        digits = bits if isinstance(bits, str) else "".join(["1" if bit else "0" for bit in bits])
        return Pattern(len(digits), int(digits[::-1] or "0", 2))

    @property
    def active(self) -> list[int]:
        """The nodes that are 1, in order."""
        nodes, rest = [], self.mask
        while rest:
            lowest = rest & -rest
            nodes.append(lowest.bit_length() - 1)
            rest ^= lowest
        return nodes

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
        return f"{self.mask:0{self.size}b}"[::-1] if self.size else ""


Pair = tuple[Pattern, Pattern]
"""An input and the output that is taught with it."""
