"""A network on the workbench, and its pairs as people type them."""

from dataclasses import dataclass
from functools import cached_property

from assignments import worked_example
from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import LearningTrace, trace_learning
from grader.common.messages import Message, Refusal, verbatim

MOST_NODES = 512
MOST_PAIRS = 500
MOST_NETWORKS = 20
LONGEST_NAME = 40


@dataclass(frozen=True)
class Network:
    name: str  # empty for the worked example, which is named in the user's language
    inputs: int
    outputs: int
    pairs: tuple[Pair, ...] = ()

    def __post_init__(self) -> None:
        if not (0 < self.inputs <= MOST_NODES and 0 < self.outputs <= MOST_NODES):
            raise Refusal(Message("workbench.bad_size", limit=MOST_NODES))
        if len(self.pairs) > MOST_PAIRS:
            raise Refusal(Message("workbench.too_many_pairs", limit=MOST_PAIRS))
        for pair in self.pairs:
            self.check(pair)

    def check(self, pair: Pair) -> None:
        given, taught = pair
        if (given.size, taught.size) != (self.inputs, self.outputs):
            found, wanted = f"{given.size} → {taught.size}", f"{self.inputs} → {self.outputs}"
            raise Refusal(Message("workbench.misfit", found=found, wanted=wanted))

    @property
    def title(self) -> Message:
        if self.name:
            return verbatim(self.name)
        return Message("workbench.example")

    @cached_property
    def memory(self) -> Memory:
        return Memory.blank(self.inputs, self.outputs).learn_pairs(self.pairs)

    @cached_property
    def learning(self) -> tuple[LearningTrace, ...]:
        return trace_learning(Memory.blank(self.inputs, self.outputs), self.pairs)

    @cached_property
    def lines(self) -> list[str]:
        return [f"{given} -> {taught}" for given, taught in self.pairs]

    def resized(self, inputs: int, outputs: int) -> "Network":
        pairs = tuple((a.resized(inputs), b.resized(outputs)) for a, b in self.pairs)
        return Network(self.name, inputs, outputs, pairs)


EXAMPLE = Network(
    "",
    6,
    6,
    tuple((Pattern(given), Pattern(taught)) for given, taught in worked_example.PAIRS),
)
