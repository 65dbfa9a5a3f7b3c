"""Chance that comes from a hash, so that a seed gives the same on every machine and release."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

_RESERVE = 2**64  # with this much left, no outcome is noticeably likelier than another


class Dice:
    """Any change to the order or the size of the throws gives every student other problems."""

    def __init__(self, seed: str) -> None:
        self._seed, self._blocks = seed, 0
        self._digits, self._room = 0, 1

    def below(self, limit: int) -> int:
        if self._room < _RESERVE:
            block = sha256(f"{self._seed}\n{self._blocks}".encode(errors="replace")).digest()
            self._digits, self._room = int.from_bytes(block), 2**256
            self._blocks += 1
        self._digits, thrown = divmod(self._digits, limit)
        self._room //= limit
        return thrown

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def one(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def some(self, things: Sequence[T], count: int) -> list[T]:
        """So many different ones, in any order."""
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in range(count)]
