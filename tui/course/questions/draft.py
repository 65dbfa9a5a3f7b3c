"""An answer as it stands in an editor. It need not come from an answer file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from engine.patterns import Pattern
from grader.automark.marking_run import mark_answer
from grader.common.grids import Grid
from grader.common.messages import Message
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import Question
from tui.course.model.unfinished import OPEN, is_unfinished, open_if_unfinished, places


@dataclass(frozen=True)
class Draft:
    question: Question[Any]
    values: Values  # what the question builds on, as the student has it
    text: str
    mark: Mark  # the mark for this text
    judged: bool = False  # whether the wrong cells may be shown
    pair: int = 0  # counts up as the student turns through a matrix's pairs
    guided: bool = True  # whether the editor may help, by laying a pair along a matrix
    locked: bool = False  # whether the student is done with it, so that typing must not change it

    @staticmethod
    def of(
        question: Question[Any], values: Values, text: str = "", judged: bool = False
    ) -> "Draft":
        """A draft that is marked by itself, on these values."""
        mark = open_if_unfinished(question, mark_answer(question, text, values))
        return Draft(question, values, text, mark, judged)

    @property
    def grid(self) -> Grid:
        return self.mark.grid or ()

    @property
    def wrong(self) -> tuple[tuple[int, int], ...]:
        return self.mark.wrong if self.judged else ()

    @cached_property
    def shape(self) -> tuple[int, int] | None:
        return self.question.shape(self.values)

    @property
    def unfinished(self) -> bool:
        return is_unfinished(self.question, self.text)

    @property
    def places(self) -> list[list[str]]:
        """What stands in each place, row by row: as it was read, or else as it was typed."""
        return [list(map(str, row)) for row in self.grid] or places(self.text)

    @property
    def typed(self) -> list[str]:
        """A one-row answer, up to its first open place."""
        return list(takewhile(lambda place: place != OPEN, next(iter(self.places), [])))

    @property
    def pattern(self) -> Pattern:
        """The same as bits. It has no nodes if anything else is among them."""
        return Pattern("".join(self.typed) if {"0", "1"}.issuperset(self.typed) else "")

    def is_shown_by(self, row: Sequence[str]) -> bool:
        """Whether a single row with these places holds all that the answer has."""
        filled = [place for places in self.places for place in places if place != OPEN]
        return bool(row) and list(row) == filled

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
        return bool(self.text) and self.surplus >= 0 and not self.unfinished

    @property
    def why_incomplete(self) -> Message:
        return Message("course.not_finished" if self.text else "course.predict_first")
