"""Damage to a memory and noise in its cues, and how recall degrades as they grow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from typing import TypeVar

import numpy as np

from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import Recall

Site = TypeVar("Site")


class Kind(StrEnum):
    """The kinds of damage. Each is named after its field of `Damage`."""

    DEAD_INPUTS = "dead_inputs"
    DEAD_OUTPUTS = "dead_outputs"
    CUT = "cut"
    NOISE = "noise"


@dataclass(frozen=True)
class Damage:
    dead_inputs: frozenset[int] = frozenset()
    dead_outputs: frozenset[int] = frozenset()
    cut: frozenset[tuple[int, int]] = frozenset()  # (input, output)
    noise: frozenset[int] = frozenset()  # the inputs that are flipped in every cue

    def toggled(self, kind: Kind, *sites: object) -> "Damage":
        """With these sites damaged, or mended where they were damaged."""
        return replace(self, **{kind.value: getattr(self, kind).symmetric_difference(sites)})

    def intact(self, kind: Kind, memory: Memory) -> list[object]:
        """Where more of this damage can strike: live nodes, and the weights of 1 between them."""
        inputs = [node for node in range(memory.inputs) if node not in self.dead_inputs]
        outputs = [node for node in range(memory.outputs) if node not in self.dead_outputs]
        sites: Iterable[object] = outputs if kind is Kind.DEAD_OUTPUTS else inputs
        if kind is Kind.CUT:
            sites = [(i, j) for i, j in product(inputs, outputs) if memory.rows[i] >> j & 1]
        return [site for site in sites if site not in getattr(self, kind)]

    def network(self, memory: Memory) -> Memory:
        """What is left of the weights."""
        dead = _mask(self.dead_outputs)
        rows = [row & ~dead for row in memory.rows]
        for i, j in self.cut:
            rows[i] &= ~(1 << j)
        return Memory(tuple(rows), memory.outputs)

    def cue(self, cue: Pattern) -> Pattern:
        """What arrives of a cue. A dead input is never active, so it drops out of the divisor."""
        return Pattern(cue.size, (cue.mask ^ _mask(self.noise)) & ~_mask(self.dead_inputs))

    def recalls(self, memory: Memory, pairs: Sequence[Pair], slack: int = 0) -> list[Recall]:
        network = self.network(memory)
        return [Recall(network, self.cue(given), taught, slack) for given, taught in pairs]


def pick(rng: np.random.Generator, sites: Sequence[Site], count: int) -> list[Site]:
    """`count` different sites at random, or all of them if there are fewer."""
    return [sites[index] for index in rng.permutation(len(sites))[:count]]


def degradation(
    memory: Memory,
    pairs: Sequence[Pair],
    kind: Kind,
    counts: Sequence[int],
    slack: int,
    rng: np.random.Generator,
    trials: int = 100,
) -> list[float]:
    """The share of pairs still recalled exactly, with each count of random sites damaged."""
    sites, exact = Damage().intact(kind, memory), [0] * len(counts)
    for _ in range(trials):
        order = pick(rng, sites, max(counts))  # damage that piles up makes for a smooth curve
        for place, count in enumerate(counts):
            damage = Damage().toggled(kind, *order[:count])
            network = damage.network(memory)
            exact[place] += sum(
                network.recall(damage.cue(given), slack) == taught for given, taught in pairs
            )
    return [total / (trials * len(pairs)) for total in exact]


def _mask(nodes: Iterable[int]) -> int:
    return sum(1 << node for node in nodes)
