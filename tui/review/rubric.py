"""The rubric as a list to tick, and an item as a marker types it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from grader.i18n import Message, Refusal
from grader.questions.core.rubric import RubricItem, signed
from grader.record import tidy
from grader.review.answer import Judgement
from tui.review.page import ReviewList
from tui.shell import palette
from tui.shell.words import say

_TYPED = re.compile(r"\s*([+-]?\d{1,4}(?:[.,]\d+)?)[\s:;]+(\S.*)")


class TypedItem(NamedTuple):
    points: float
    text: str

    @staticmethod
    def read(text: str, most: float) -> "TypedItem":
        found = _TYPED.fullmatch(text)
        if not found or abs(points := float(found[1].replace(",", "."))) > most:
            raise Refusal(Message("review.bad_item", points=float(most)))
        return TypedItem(tidy(points), found[2].strip())


class RubricList(ReviewList):
    def tick(self, items: Sequence[RubricItem], draft: Judgement | None, is_saved: bool) -> None:
        """Saved ticks are green. Those that are only on offer, or being changed, are not."""
        ticks, rows = (draft and draft.ticks) or frozenset(), []
        ticked = palette.filled(palette.GOOD_INK if is_saved else palette.CURSOR_INK)
        points = [say(signed(item.points)) for item in items]
        for at, item in enumerate(items):
            row = Table.grid(padding=(0, 1))
            for width in (1, 3, max(map(len, points))):
                row.add_column(width=width, no_wrap=True)
            row.add_row(
                Text(str(at + 1) if at < 9 else "", palette.INPUT),
                Text("[✓]", ticked) if item.name in ticks else Text("[ ]", palette.FAINT),
                Text(points[at], palette.BAD if item.points < 0 else palette.STRONG),
                Text(say(item.text), palette.PLAIN if item.name in ticks else palette.FAINT),
            )
            rows.append(row)
        self.show(rows)
