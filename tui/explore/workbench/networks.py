"""A network on the workbench, and reading what people type or paste to change it.

Each reader raises Refusal with how to write what it wants.
"""

import re
from dataclasses import dataclass
from functools import cached_property

from assignments import worked_example
from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import LearningTrace, trace_learning
from grader.common.messages import Message, Refusal, verbatim
from grader.reading.patterns import read_pattern

MOST_NODES = 512
MOST_PAIRS = 500
MOST_NETWORKS = 20
LONGEST_NAME = 40
_BETWEEN_HALVES = re.compile(r"->|=>|[→⇒>:=]")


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


def read_pair(text: str, network: Network) -> Pair:
    """`101 -> 01`, `101 01`, or as many bits as both layers have, however they are spaced."""
    halves = _BETWEEN_HALVES.split(text.replace("-->", ">"))
    if len(halves) == 1:
        halves = re.findall(r"[^\s,;|/]+", text)
    if len(halves) == 2 and all(map(str.strip, halves)):
        return read_pattern(halves[0], most=MOST_NODES), read_pattern(halves[1], most=MOST_NODES)
    bits = "" if _BETWEEN_HALVES.search(text) else str(read_pattern(text, most=2 * MOST_NODES))
    if len(bits) != network.inputs + network.outputs:
        raise Refusal(Message("workbench.not_a_pair"))
    return Pattern(bits[: network.inputs]), Pattern(bits[network.inputs :])


def holds_pairs(text: str) -> bool:
    """Whether pasted text is whole pairs, and not just bits for the cursor's place."""
    words = text.split()
    two_patterns = len(words) == 2 and min(map(len, words)) > 1
    return two_patterns or bool(_BETWEEN_HALVES.search(text)) or len(text.strip().splitlines()) > 1


def read_pairs(text: str, network: Network) -> list[Pair]:
    """One pair on each line."""
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    if len(lines) > MOST_PAIRS:
        raise Refusal(Message("workbench.too_many_pairs", limit=MOST_PAIRS))
    pairs = []
    for number, line in lines:
        try:
            pairs.append(read_pair(line, network))
            if not network.pairs:  # an empty network takes the size of its first pair
                network = network.resized(pairs[0][0].size, pairs[0][1].size)
            network.check(pairs[-1])
        except Refusal as refusal:
            raise Refusal(refusal.reason, number if len(lines) > 1 else None) from None
    return pairs


def read_cue(text: str, network: Network) -> Pattern:
    cue = read_pattern(text, most=MOST_NODES) if text.strip() else Pattern.zeros(network.inputs)
    if cue.size != network.inputs:
        raise Refusal(Message("workbench.cue_misfit", found=cue.size, wanted=network.inputs))
    return cue


def read_size(text: str) -> tuple[int, int]:
    """`8 x 4`, `8 4`, or `8` for both layers."""
    found = re.fullmatch(r"(\d{1,4})(?:[\sx×*,;→]+(\d{1,4}))?", text.strip().lower())
    sizes = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not all(0 < size <= MOST_NODES for size in sizes):
        raise Refusal(Message("workbench.bad_size", limit=MOST_NODES))
    return sizes


def read_name(text: str) -> str:
    name = " ".join(text.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(Message("workbench.bad_name", limit=LONGEST_NAME))
    return name
