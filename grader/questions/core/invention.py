"""Rows of bits that the student invents. They are marked by running them, so any that work pass."""

from abc import abstractmethod
from random import Random

from engine.patterns import Pattern
from grader.common.grids import Grid, as_grid, is_binary, spaced
from grader.common.messages import Message, Refusal
from grader.questions.core.ledger import Ledger, Values
from grader.questions.core.mark import Mark
from grader.questions.core.question import RIGHT, Question
from grader.reading.matrices import read_grid

Rows = tuple[Pattern, ...]


def read_named_rows(text: str, shape: tuple[int, int] | None, names: list[Message]) -> Grid:
    """The question states the size, so another one is a slip of writing, not a wrong idea."""
    grid = read_grid(text, shape, labels=names)
    if shape and ((len(grid), len(grid[0])) != shape or not is_binary(grid)):
        raise Refusal(Message("problems.shape", rows=shape[0], columns=shape[1], names=names))
    return grid


class InventionQuestion(Question[Grid]):
    """What the student invented stands in the values under this question's key, as `Rows`."""

    form = "rows"
    multiline = True

    @abstractmethod
    def size(self, values: Values) -> tuple[int, int]:
        """The rows and columns of an answer. The values hold all that the question needs."""

    @abstractmethod
    def fault(self, rows: Rows, values: Values) -> Message | None:
        """Run these rows, and say what they do that they should not."""

    @abstractmethod
    def example(self, values: Values) -> Rows | None:
        """Rows that work; None if none can."""

    def is_ready(self, values: Values) -> bool:
        return all(key in values for key in self.needs)

    def shape(self, values: Values) -> tuple[int, int] | None:
        return self.size(values) if self.is_ready(values) else None

    def read(self, text: str, ledger: Ledger) -> Grid:
        return read_named_rows(text, self.shape(ledger.truth), self.row_names(ledger.truth))

    def mark(self, answer: Grid, ledger: Ledger) -> Mark:
        values = ledger.truth
        if absent := ledger.gaps(self.needs):
            return self.new_mark("unreadable", Message("marking.waits", keys=absent))
        if not self.is_ready(values):
            return self.new_mark("unreadable", Message("marking.misfit", keys=list(self.needs)))
        values[self.key] = tuple(map(Pattern, answer))
        fault = self.fault(values[self.key], values)
        mark = self.new_mark("wrong", fault) if fault else self.new_mark("correct", RIGHT)
        mark.grid = answer
        if fault:
            self.skip(mark, ledger)
        return mark

    def _known_example(self, values: Values) -> Rows | None:
        return self.example(values) if self.is_ready(values) else None

    def skip(self, mark: Mark, ledger: Ledger) -> None:
        if rows := self._known_example(ledger.truth):
            mark.expected = as_grid(rows)

    def solve(self, ledger: Ledger, rng: Random) -> str | None:
        return spaced(as_grid(rows)) if (rows := self._known_example(ledger.truth)) else None

    def flaw(self, values: Values) -> Message | None:
        unsolvable = self.is_ready(values) and self.example(values) is None
        return Message("authoring.no_answer") if unsolvable else None
