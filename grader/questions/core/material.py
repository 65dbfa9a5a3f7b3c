"""What a question shows beside its editor. A kind chooses the content, and an app draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.lesions import Damage
from engine.memory import Memory
from engine.patterns import Pattern
from grader.common.messages import Message


class GivenNetwork(NamedTuple):
    """What a table of weights stands for, so that an app with room can draw it as wiring."""

    memory: Memory
    cue: Pattern | None = None
    damage: Damage = Damage()


class ValueTable(NamedTuple):
    """Words, figures and patterns in columns. Nothing is drawn if it has no rows."""

    rows: Sequence[Sequence[Message | Pattern | str]]
    heading: Message | None = None
    column_names: Sequence[Message | str] = ()
    network: GivenNetwork | None = None


class WeightMatrices(NamedTuple):
    """Named matrices side by side, with a cue along the first."""

    matrices: Sequence[tuple[Message, Memory]]
    cue: Pattern | None = None


class NamedPair(NamedTuple):
    given_name: Message
    given: Pattern
    taught_name: Message | None
    taught: Pattern
    current: bool  # whether the student is working on this pair


class PairsToLearn(NamedTuple):
    pairs: Sequence[NamedPair]


class FourKinds(NamedTuple):
    """A checklist of the four kinds of position that two patterns must have between them."""

    names: tuple[Message, Message]
    patterns: tuple[Pattern, Pattern]


class RecallResult(NamedTuple):
    cue_name: Message
    target_name: Message
    target: Pattern
    output: Pattern


class RecallResults(NamedTuple):
    """The outputs that the student found, beside the wanted ones."""

    results: Sequence[RecallResult]


Material = ValueTable | WeightMatrices | PairsToLearn | FourKinds | RecallResults
