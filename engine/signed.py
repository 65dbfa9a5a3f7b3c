"""Recall beyond Willshaw's rules: weights that are any whole number, and a fixed threshold."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.patterns import Pattern
from engine.traces import Comparison

Weights = tuple[tuple[int, ...], ...]
"""A row for each input, and a column for each output."""


@dataclass(frozen=True)
class SignedRecall:
    """Reads like a `RecallTrace`. Unless it is `fixed`, the threshold is the cue's count of 1s."""

    weights: Weights
    cue: Pattern
    target: Pattern | None = None
    fixed: int | None = None

    @cached_property
    def rows(self) -> tuple[int, ...]:
        return tuple(self.cue.active)

    @cached_property
    def sums(self) -> tuple[int, ...]:
        return tuple((self.cue.bits.astype(int) @ np.array(self.weights)).tolist())

    @property
    def divisor(self) -> int:
        return self.cue.count

    @property
    def threshold(self) -> int:
        return max(1, self.divisor) if self.fixed is None else self.fixed

    @cached_property
    def output(self) -> Pattern:
        return Pattern([total >= self.threshold for total in self.sums])

    @property
    def comparison(self) -> Comparison | None:
        return None if self.target is None else Comparison(self.output, self.target)
