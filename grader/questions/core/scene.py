"""The network behind a question, for an app to show and for a misconception to get wrong."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import RecallTrace, Step, recall_through
from grader.common.messages import Message

PairNames = tuple[Message, Message]

# A wrong answer needs the same weights for its mark, its diagnoses and its picture.
blank = lru_cache(maxsize=64)(Memory.blank)
learned = lru_cache(maxsize=64)(Memory.learn_pairs)


class Layer(NamedTuple):
    start: Memory  # blank, or what an earlier part left
    pairs: tuple[Pair, ...]  # learned on top of that
    names: tuple[PairNames, ...]  # what each pair's two patterns are called
    memory: Memory  # the weights that recall uses
    earlier: tuple[Pair, ...] = ()  # the pairs behind `start`
    cues: tuple[Pattern, ...] = ()  # in a second layer: the inputs that recalled `pairs`
    taught: tuple[Pair, ...] = ()  # in a second layer: `pairs`, had layer 1 recalled as taught

    @staticmethod
    def from_blank(memory: Memory, pairs: Iterable[Pair], names: Iterable[PairNames]) -> "Layer":
        return Layer(blank(*memory.shape), tuple(pairs), tuple(names), memory)


@dataclass(frozen=True)
class Scene:
    layers: tuple[Layer, ...]
    cue: Pattern | None = None  # None: the question is about learning the last layer
    target: Pattern | None = None
    cue_name: Message | None = None
    last_step: Step = Step.COMPARE  # where stepping through the last layer's recall ends
    slack: int = 0  # how far the threshold lies below the number of active inputs

    @cached_property
    def recalls(self) -> tuple[RecallTrace, ...]:
        """The cue's way through each layer."""
        memories = [layer.memory for layer in self.layers]
        return recall_through(memories, self.cue, self.target, self.slack) if self.cue else ()


class TwoLayerKeys(NamedTuple):
    """The keys of a two-layer network in which each input is taught its own middle pattern."""

    matrices: tuple[str, str]
    inputs: tuple[str, ...]
    middles: tuple[str, ...]  # one for each input
    outputs: tuple[str, ...]  # one for each input


class XorKeys(NamedTuple):
    """The keys of an XOR task: A and B, and C and D."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


def counted(indices: Iterable[int]) -> list[int]:
    """Nodes as people count them, from 1."""
    return [index + 1 for index in indices]
