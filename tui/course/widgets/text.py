"""Patterns, marks and small tables as text."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from textual.content import Content
from textual.widgets import Static

from engine.patterns import Pattern
from grader.common.messages import Message
from grader.questions.core.mark import Mark
from tui.course.home.path import state_of
from tui.course.widgets.signs import state_sign
from tui.shell.words import say

INPUT, OUTPUT, GOOD, BAD = "bold $primary", "bold $accent", "bold $success", "bold $error"
Part = Content | Message | str
_MOST_AS_CELLS = 6  # bits
_MOST_SPACED = 12  # bits; a longer pattern is packed, to stay in view


class Block(Static):
    """Text that is laid out and sent again only when it has changed."""

    def show(self, text: Content) -> None:
        if not (isinstance(self.content, Content) and text.is_same(self.content)):
            self.update(text)


def styled(part: Part, style: str = "") -> Content:
    if isinstance(part, Content):
        return part
    return Content.styled(say(part) if isinstance(part, Message) else part, style)


def lines(parts: Iterable[Part]) -> Content:
    return Content("\n").join(map(styled, parts))


def table(rows: Sequence[Sequence[Part]], gap: int = 2) -> Content:
    cells = [[styled(part) for part in row] for row in rows]
    columns = zip_longest(*cells, fillvalue=Content())
    widths = [max(cell.cell_length for cell in column) + gap for column in columns]
    return lines(
        Content()
        .join(cell.pad_right(widths[at] - cell.cell_length) for at, cell in enumerate(row))
        .rstrip()
        for row in cells
    )


def headed(heading: Message, rows: Sequence[Sequence[Part]], gap: int = 2) -> Content:
    """A table under a heading; nothing at all if it has no rows."""
    return lines([styled(heading, "bold"), table(rows, gap)]) if rows else Content()


def bits(pattern: Pattern, style: str = "bold", gap: str = " ") -> Content:
    if not pattern.size:
        return styled(Message("course.none"), "dim")
    if gap and pattern.size <= _MOST_AS_CELLS:
        cells = (" 0 ", "dim on $panel"), (" 1 ", f"{style} on $panel")
        return Content.assemble(*(cells[bit] for bit in pattern))
    gap = gap if pattern.size <= _MOST_SPACED else ""
    return Content(gap).join(styled("1", style) if bit else styled("0", "dim") for bit in pattern)


def tick(good: bool) -> Content:
    return styled("✓", GOOD) if good else styled("✗", BAD)


def tally(results: Sequence[bool]) -> Content:
    """A dot for each input, filled for those that come out right."""
    right, count = sum(results), len(results)
    dots = styled("● " * right, GOOD) + styled("○ " * (count - right), "dim")
    return dots + styled(Message("xor.tally", right=right, count=count), "bold")


def sign(mark: Mark) -> Content:
    """One character for where an answer stands."""
    return state_sign(state_of(mark))
