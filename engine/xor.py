"""The XOR task on patterns, and when two layers can do it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import combinations, product

from engine.layers import TwoLayers
from engine.patterns import Pair, Pattern, as_bits, rows_of


def position_kinds(a: Pattern, b: Pattern) -> dict[str, Pattern]:
    """The positions of each of the four kinds. A fair XOR task has some of every kind."""
    return {"both": a & b, "neither": ~(a | b), "first": a & ~b, "second": b & ~a}


def xor_task(a: Pattern, b: Pattern, c: Pattern, d: Pattern) -> list[Pair]:
    """A and B give C; their disjunction and its negation give D."""
    return [(a, c), (b, c), (a | b, d), (~(a | b), d)]


class Solvability(Enum):
    """What two layers can do with outputs C and D.

    The disjunction recalls the middle nodes that A and B share. If there are none it gives silence;
    otherwise it is a smaller cue than theirs, which can only switch more outputs on.
    """

    NEVER = "never"
    SILENT_D = "silent_d"
    D_CONTAINS_C = "d_contains_c"

    @staticmethod
    def of(c: Pattern, d: Pattern) -> "Solvability":
        if not d.count:
            return Solvability.SILENT_D
        return Solvability.D_CONTAINS_C if d.contains(c) else Solvability.NEVER


@dataclass(frozen=True)
class XorRun:
    """A middle pattern for each input of a task (all zeros: not taught), and what comes of it."""

    middles: tuple[Pattern, ...]
    network: TwoLayers
    outputs: tuple[Pattern, ...]
    failures: tuple[int, ...]  # indices of the inputs whose output is not the wanted one
    wrong_nodes: int


def attempt(task: Sequence[Pair], middles: Sequence[Pattern]) -> XorRun:
    schedule = [(given, middle) for (given, _), middle in zip(task, middles, strict=True)]
    network = TwoLayers.train(schedule, task)
    outputs = tuple(network.recall(given) for given, _ in task)
    errors = [(output ^ wanted).count for output, (_, wanted) in zip(outputs, task, strict=True)]
    failures = tuple(index for index, count in enumerate(errors) if count)
    return XorRun(tuple(middles), network, outputs, failures, sum(errors))


def best_attempt(task: Sequence[Pair], most_nodes: int = 4) -> XorRun:
    """A solution with the fewest middle nodes, or else the nearest miss, over every schedule.

    A middle node is fully described by the set of inputs that it is taught with, and the order of
    the nodes changes nothing. So 1,940 choices of sets stand for all 69,904 XOR schedules.
    """
    # A node that is taught with no input, or with the same ones as another node, adds nothing.
    nodes = [node[::-1] for node in product((True, False), repeat=len(task)) if any(node)]
    attempts = (
        attempt(task, rows_of(as_bits(chosen).T))
        for size in range(1, most_nodes + 1)
        for chosen in combinations(nodes, size)
    )
    return min(attempts, key=lambda tried: (len(tried.failures), tried.wrong_nodes))
