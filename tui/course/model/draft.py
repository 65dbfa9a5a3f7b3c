"""An answer as it stands in an editor. It need not come from an answer file."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.patterns import Pattern
from grader.i18n import Message
from grader.marking.single import mark_answer
from grader.questions.core.base import Question
from grader.questions.core.ledger import Values
from grader.record import Grid, Item


@dataclass(frozen=True)
class Draft:
    question: Question[Any]
    values: Values  # what the question builds on, as the student has it
    text: str
    item: Item  # the mark for this text
    judged: bool = False  # whether the wrong cells may be shown
    pair: int = 0  # counts up as the student turns through a matrix's pairs
    guided: bool = True  # whether the editor may help, by laying a pair along a matrix

    @staticmethod
    def of(
        question: Question[Any], values: Values, text: str = "", judged: bool = False
    ) -> "Draft":
        """A draft that is marked by itself, on these values."""
        return Draft(question, values, text, mark_answer(question, text, values), judged)

    @property
    def grid(self) -> Grid:
        return self.item.grid or ()

    @property
    def wrong(self) -> tuple[tuple[int, int], ...]:
        return self.item.wrong if self.judged else ()

    @cached_property
    def shape(self) -> tuple[int, int] | None:
        return self.question.shape(self.values)

    @property
    def rows(self) -> list[Pattern]:
        """The answer as bits, cut or filled up with zeros to the shape that it must have."""
        height, width = self.shape or (1, 1)
        padded = [*self.grid, *[()] * height][:height]
        return [Pattern([cell > 0 for cell in row]).resized(width) for row in padded]

    @property
    def length(self) -> int | None:
        """How long a one-row answer must be, unless the student is free to choose."""
        return self.shape[1] if not self.question.multiline and self.shape else None

    @property
    def surplus(self) -> int:
        """How many cells a row has too many; negative while places are open."""
        return len(self.grid[0]) - self.length if self.grid and self.length else 0

    @property
    def complete(self) -> bool:
        return bool(self.text) and self.surplus >= 0

    @property
    def why_incomplete(self) -> Message:
        return Message("course.not_finished" if self.text else "course.predict_first")
