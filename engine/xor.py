"""Two layers of memory, the XOR task on patterns, and when those layers can do it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from engine.memory import Memory
from engine.patterns import Pair, Pattern, as_bits, rows_of
from engine.traces import RecallTrace, recall_through

MOST_MIDDLE_NODES = 4  # in the search for a solution
SCHEDULES = sum(2 ** (4 * nodes) for nodes in range(1, MOST_MIDDLE_NODES + 1))


def relay(first: Memory, pairs: Iterable[Pair]) -> list[Pair]:
    """What layer 2 learns: each output with the middle pattern that its input *recalls*."""
    return [(recall_through([first], given)[0].output, wanted) for given, wanted in pairs]


@dataclass(frozen=True, slots=True)
class TwoLayers:
    first: Memory
    second: Memory

    @staticmethod
    def train(schedule: Sequence[Pair], task: Sequence[Pair]) -> "TwoLayers":
        """Phase 1 teaches the schedule's (input, middle) pairs, phase 2 the task's (input, output).

        Teaching an input the all-zero middle pattern is the same as not teaching it.
        """
        (given, middle), (_, wanted) = schedule[0], task[0]
        first = Memory.blank(given.size, middle.size).learn_pairs(schedule)
        second = Memory.blank(middle.size, wanted.size).learn_pairs(relay(first, task))
        return TwoLayers(first, second)

    def recall(self, cue: Pattern) -> Pattern:
        return self.trace(cue)[-1].output

    def trace(self, cue: Pattern, target: Pattern | None = None) -> tuple[RecallTrace, ...]:
        return recall_through([self.first, self.second], cue, target)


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


def best_attempt(task: Sequence[Pair], most_nodes: int = MOST_MIDDLE_NODES) -> XorRun:
    """A solution with the fewest middle nodes, or else the nearest miss, over every schedule.

    A middle node is fully described by the set of inputs that it is taught with, and the order of
    the nodes changes nothing. So 1,940 choices of sets stand for all 69,904 XOR schedules.
    """
    # A node that is taught with no input, or with the same ones as another node, adds nothing.
    nodes = [node[::-1] for node in product((True, False), repeat=len(task)) if any(node)]
    choices = [it for size in range(1, most_nodes + 1) for it in combinations(nodes, size)]
    unused = ((False,) * len(task),)  # such a node never fires, so it can fill up a schedule
    schedules = np.array([it + unused * (most_nodes - len(it)) for it in choices]).swapaxes(1, 2)
    cues = np.array([given.bits for given, _ in task])
    wanted = np.array([output.bits for _, output in task])
    errors = (_learn_and_recall(_learn_and_recall(cues, schedules), wanted) != wanted).sum(axis=2)
    best = np.lexsort((errors.sum(axis=1), np.count_nonzero(errors, axis=1)))[0]
    return attempt(task, rows_of(as_bits(choices[best]).T))


def _learn_and_recall(cues: NDArray[np.bool_], taught: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """What each cue recalls from a `Memory` that learned them all, for many memories at once."""
    weights = cues.swapaxes(-1, -2) @ taught
    thresholds = np.maximum(1, cues.sum(axis=-1, keepdims=True))
    fired: NDArray[np.bool_] = cues.astype(int) @ weights >= thresholds
    return fired
