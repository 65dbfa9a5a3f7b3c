"""Memories in a chain, where each layer's output is the next one's cue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import RecallTrace

# Marking asks for one recall several times: for its output, a percentage and a verdict.
_trace = lru_cache(maxsize=32)(RecallTrace)


def recall_through(
    layers: Sequence[Memory], cue: Pattern, target: Pattern | None = None, slack: int = 0
) -> tuple[RecallTrace, ...]:
    """The cue's way through each layer. The last output is compared with `target`."""
    traces = []
    for depth, memory in enumerate(layers, 1):
        traces.append(_trace(memory, cue, target if depth == len(layers) else None, slack))
        cue = traces[-1].output
    return tuple(traces)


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
