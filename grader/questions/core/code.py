"""A small code, as a student sees it in a table: a word for each of a few pictures."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import NamedTuple

Counts = tuple[int, ...]
"""How often each picture comes up."""


@dataclass(frozen=True)
class Code:
    counts: Counts
    words: tuple[str, ...]  # such as "01", one for each picture

    @property
    def bits(self) -> int:
        return len(self.words[0])

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def word_counts(self) -> Counter[str]:
        """How often each word comes up."""
        found: Counter[str] = Counter()
        for word, count in zip(self.words, self.counts, strict=True):
            found[word] += count
        return found

    def count(self, fixed: dict[int, int]) -> int:
        """How often the word has these values at these bits, which are counted from 0."""
        return sum(
            count
            for word, count in zip(self.words, self.counts, strict=True)
            if all(int(word[bit]) == value for bit, value in fixed.items())
        )

    def by_chance(self, word: str) -> Fraction:
        """The share that this word would have if the bits were independent."""
        separately = (self.count({bit: int(value)}) for bit, value in enumerate(word))
        return Fraction(prod(separately), self.total**self.bits)

    def dependent_word(self) -> str | None:
        """A word whose share shows that the bits depend on each other; None if R is 0."""
        shares = ((word, Fraction(count, self.total)) for word, count in self.word_counts.items())
        return next((word for word, share in shares if share != self.by_chance(word)), None)


class Run(NamedTuple):
    """One line in a table of PM results. I and R are in tenths, so that they compare exactly."""

    units: int
    information: int
    redundancy: int


class Runs(NamedTuple):
    entropy: int  # of the pictures, in tenths of a bit
    runs: tuple[Run, ...]

    def is_possible(self, run: Run) -> bool:
        """The units' entropies add up to I × (1 + R), and a unit has at most one bit."""
        entropies = run.information * (10 + run.redundancy)
        return run.information <= self.entropy and entropies <= 100 * run.units
