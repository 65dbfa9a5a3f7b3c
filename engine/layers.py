"""Two memories in a chain, trained in two phases."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import Recall


def relay(first: Memory, pairs: Iterable[Pair]) -> list[Pair]:
    """What layer 2 learns: each output with the middle pattern that its input *recalls*."""
    return [(first.recall(given), wanted) for given, wanted in pairs]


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
        first = Memory.blank(given.size, middle.size).learn(*schedule)
        return TwoLayers(first, Memory.blank(middle.size, wanted.size).learn(*relay(first, task)))

    def recall(self, cue: Pattern) -> Pattern:
        return self.second.recall(self.first.recall(cue))

    def trace(self, cue: Pattern, target: Pattern | None = None) -> tuple[Recall, Recall]:
        middle = Recall(self.first, cue)
        return middle, Recall(self.second, middle.output, target)
