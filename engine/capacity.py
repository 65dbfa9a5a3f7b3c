"""How many random pairs a memory holds, by the exact formula."""

from bisect import bisect_right
from dataclasses import dataclass
from decimal import Decimal, localcontext
from functools import cached_property
from math import comb, expm1, lgamma, log, log1p

TOLERANCE = 0.01
"""A memory is full at one false node for every hundred nodes that should fire."""

_DECIMALS = 40  # to which the chance of a false node is exact


@dataclass(frozen=True)
class Design:
    """Two layers of `nodes` nodes, patterns with `active` of them on, cues with `cue` of those."""

    nodes: int
    active: int
    cue: int

    def __post_init__(self) -> None:
        if not 1 <= self.cue <= self.active < self.nodes:
            raise ValueError("a cue is part of a pattern, and a pattern part of a layer")

    @property
    def tolerated(self) -> float:
        """False nodes per cue at which the memory counts as full."""
        return TOLERANCE * self.active

    @property
    def fills_up(self) -> bool:
        """False if so few nodes are silent that all of them may fire within the tolerance."""
        return self.nodes - self.active > self.tolerated

    def errors(self, pairs: int) -> float:
        """The expected number of false nodes per cue, once `pairs` pairs are stored."""
        if pairs <= 1:
            return 0.0
        with localcontext(prec=self._digits):
            chance = sum((ways * unset ** (pairs - 1) for ways, unset in self._terms), Decimal())
            return (self.nodes - self.active) * abs(float(round(chance, _DECIMALS)))

    def load_for(self, errors: float) -> int:
        """The most pairs that give at most this many false nodes per cue."""
        if errors >= self.nodes - self.active:
            raise ValueError("no load gives more false nodes than there are silent nodes")
        beyond = 2
        while self.errors(beyond) <= errors:
            beyond *= 2
        return bisect_right(range(beyond), errors, beyond // 2, key=self.errors) - 1

    @cached_property
    def capacity(self) -> int:
        return self.load_for(self.tolerated)

    def weights_set(self, pairs: int) -> float:
        """The expected share of weights that are 1."""
        return -expm1(pairs * log1p(-((self.active / self.nodes) ** 2)))

    def bits_per_synapse(self, pairs: int) -> float:
        """The information in the stored outputs, less what it takes to weed out the false nodes."""

        def choices(among: float) -> float:  # the logarithm of C(among, active), but for a constant
            return lgamma(among + 1) - lgamma(among - self.active + 1)

        per_pair = choices(self.nodes) - choices(self.active + self.errors(pairs))
        return pairs * per_pair / log(2) / self.nodes**2

    @property
    def _digits(self) -> int:
        # Terms as large as 2^cue cancel, and a power of up to nodes² multiplies rounding errors.
        return _DECIMALS + self.cue // 3 + 2 * len(str(self.nodes)) + 10

    @cached_property
    def _terms(self) -> list[tuple[int, Decimal]]:
        """Inclusion and exclusion over the s cued inputs whose weight to a node is still 0.

        Each term holds the signed number of ways to choose them, and the chance that one other
        pair leaves all s weights alone.
        """
        terms, avoids = [], Decimal(1)  # avoids: C(nodes - s, active) / C(nodes, active)
        with localcontext(prec=self._digits):
            for s in range(self.cue + 1):
                unset = 1 - (1 - avoids) * self.active / self.nodes
                terms.append(((-1) ** s * comb(self.cue, s), unset))
                avoids *= Decimal(max(0, self.nodes - s - self.active)) / max(1, self.nodes - s)
        return terms
