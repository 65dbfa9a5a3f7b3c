"""Binary patterns: checked boolean arrays, and a value that holds one."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Bits = NDArray[np.bool_]
"""One pattern, or one to a row."""


def as_bits(patterns: ArrayLike) -> Bits:
    """A read-only boolean array from lists, arrays or text such as "1 0 1". Raises ValueError."""
    if isinstance(patterns, Pattern):
        return patterns.bits
    if isinstance(patterns, np.ndarray) and patterns.dtype == bool and patterns.ndim in (1, 2):
        # An array that someone can still change is copied.
        frozen = not patterns.flags.writeable and patterns.base is None
        bits: Bits = patterns if frozen else patterns.copy()
    else:
        bits = _checked(patterns)
    bits.setflags(write=False)
    return bits


def _checked(patterns: Any) -> Bits:
    if isinstance(patterns, str):
        digits = "".join(patterns.split())
        if digits.strip("01"):
            raise ValueError(f"a pattern holds only 0 and 1, not {digits.strip('01')[0]!r}")
        return np.frombuffer(digits.encode(), "S1") == b"1"  # type: ignore[no-any-return]
    if isinstance(patterns, list | tuple) and any(
        isinstance(row, str) and len(row) > 1 for row in patterns
    ):
        patterns = [as_bits(row) for row in patterns]
    try:
        values = np.asarray(patterns)
    except ValueError:
        raise ValueError("the patterns are not all of one length") from None
    if values.ndim not in (1, 2):
        raise ValueError("give one pattern, or one pattern to a row")
    if values.dtype != bool and (others := values[(values != 0) & (values != 1)]).size:
        raise ValueError(f"a pattern holds only 0 and 1, not {others.tolist()[0]!r}")
    return values.astype(bool)


class Pattern:
    """One pattern as a value: unlike a bare array, it can be compared with == and be a key."""

    __slots__ = ("_digits", "bits", "size")

    def __init__(self, bits: ArrayLike) -> None:
        self.bits = as_bits(bits)
        if self.bits.ndim != 1:
            raise ValueError("a Pattern is a single row")
        self._digits = self.bits.tobytes().translate(_DIGITS).decode()
        self.size = len(self._digits)

    @staticmethod
    def zeros(size: int) -> "Pattern":
        return Pattern(np.zeros(size, bool))

    @property
    def active(self) -> list[int]:
        """The nodes that are 1, in order."""
        return [node for node, digit in enumerate(self._digits) if digit == "1"]

    @property
    def count(self) -> int:
        return self._digits.count("1")

    @property
    def is_constant(self) -> bool:
        return self.count in (0, self.size)

    def flipped(self, node: int) -> "Pattern":
        return Pattern(self.bits ^ (np.arange(self.size) == node))

    def resized(self, size: int) -> "Pattern":
        """Cut at the end, or padded there with zeros."""
        return Pattern(self._digits[:size].ljust(size, "0"))

    def contains(self, other: "Pattern") -> bool:
        return self.size == other.size and bool((self.bits >= other.bits).all())

    def __or__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.bits | self._alike(other))

    def __and__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.bits & self._alike(other))

    def __xor__(self, other: "Pattern") -> "Pattern":
        return Pattern(self.bits ^ self._alike(other))

    def __invert__(self) -> "Pattern":
        return Pattern(~self.bits)

    def _alike(self, other: "Pattern") -> Bits:
        if other.size != self.size:
            raise ValueError(f"the patterns have lengths {self.size} and {other.size}")
        return other.bits

    def __getitem__(self, node: int) -> int:
        return int(self._digits[node])

    def __iter__(self) -> Iterator[int]:
        return map(int, self._digits)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.bits, dtype, copy=copy)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and self._digits == other._digits

    def __hash__(self) -> int:
        return hash(self._digits)

    def __str__(self) -> str:
        return self._digits

    def __repr__(self) -> str:
        return f"Pattern({self._digits!r})"


_DIGITS = bytes.maketrans(b"\0\1", b"01")

Pair = tuple[Pattern, Pattern]
"""An input and the output that is taught with it."""


def stacked(patterns: Iterable[Pattern]) -> Bits:
    """Patterns of one length, one to a row."""
    return np.array([pattern.bits for pattern in patterns])


def rows_of(matrix: Bits) -> list[Pattern]:
    return [Pattern(row) for row in matrix]
