"""What a picture of a network shows, whichever kind of trace it comes from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.lesions import Damage
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace, RecallTrace, SignedRecall, Step
from grader.common.messages import Message
from tui.widgets.cells import Cell

Recall = RecallTrace | SignedRecall
Shown = Memory | LearningTrace | Recall


@dataclass(frozen=True)
class Names:
    """Words for the nodes, in place of their numbers. `caption` stands beside the output."""

    inputs: Sequence[str | Message] = ()
    outputs: Sequence[str | Message] = ()
    caption: str | Message = ""


@dataclass(frozen=True)
class Diagram:
    shown: Shown
    step: int = Step.COMPARE
    marked: frozenset[Cell] = frozenset()
    damage: Damage = field(default_factory=Damage)
    names: Names = field(default_factory=Names)

    @cached_property
    def recall(self) -> Recall | None:
        return self.shown if isinstance(self.shown, RecallTrace | SignedRecall) else None

    @cached_property
    def learning(self) -> LearningTrace | None:
        return self.shown if isinstance(self.shown, LearningTrace) else None

    @cached_property
    def weights(self) -> NDArray[np.bool_ | np.int_]:
        shown = self.shown
        if isinstance(shown, SignedRecall):
            return np.array(shown.weights)
        if isinstance(shown, LearningTrace):
            return (shown.after if self.step else shown.before).weights
        return (shown.memory if isinstance(shown, RecallTrace) else shown).weights

    @cached_property
    def given(self) -> Pattern | None:
        """The state of the input nodes."""
        if self.learning:
            return self.learning.pair[0]
        return self.recall.cue if self.recall else None

    @cached_property
    def output(self) -> Pattern | None:
        """The state of the output nodes, once it is known."""
        if self.learning:
            return self.learning.pair[1]
        return self.recall.output if self.recall and self.step >= Step.FIRE else None

    @cached_property
    def divides(self) -> bool:
        """Whether sums are written as fractions. A fixed threshold is met by the sum itself."""
        fixed = isinstance(self.shown, SignedRecall) and self.shown.fixed is not None
        return self.recall is not None and not fixed

    @cached_property
    def sources(self) -> list[int | None]:
        """For each column, the first row at which activity enters it."""
        rows, columns = self.weights.shape
        if self.given is None or not rows:
            return [None] * columns
        entering = self.given.bits[:, None] & (
            self.learning.pair[1].bits if self.learning else self.weights != 0
        )
        firsts = enumerate(entering.argmax(axis=0).tolist())
        return [row if entering[row, column] else None for column, row in firsts]
