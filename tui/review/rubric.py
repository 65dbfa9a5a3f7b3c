"""The rubric as a list to tick, and the dialogs that change its items."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from grader.i18n import Message, Refusal, number
from grader.questions.core.rubric import RubricItem, signed
from grader.record import tidy
from grader.review.answer import Judgement
from grader.review.progress import ticks_by_item
from tui.review.page import AskText, ReviewList, ReviewPage
from tui.shell import palette
from tui.shell.dialogs import Confirm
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


class RubricEditor:
    def __init__(self, page: ReviewPage, key: str) -> None:
        self._page, self._review, self._key = page, page.review, key

    def add(self, then: Callable[[], None]) -> None:
        def save(typed: TypedItem | None) -> None:
            if typed and self._set(None, typed.points, typed.text):
                then()

        self._page.app.push_screen(AskText(Message("review.ask_item"), self._read, ""), save)

    def edit(self, item: RubricItem) -> None:
        words = " ".join(say(item.text).split())

        def save(typed: TypedItem | None) -> None:
            if typed:  # words that are left alone keep their translations
                self._set(item.name, typed.points, None if typed.text == words else typed.text)

        question = Message("review.ask_edit", count=self._uses(item))
        text = f"{number(item.points, self._page.app.lang)} {words}"
        self._page.app.push_screen(AskText(question, self._read, text), save)

    def delete(self, item: RubricItem) -> None:
        def save(is_sure: bool | None) -> None:
            if is_sure:
                self._set(item.name, item.points, None, deleted=True)

        question = Message("review.ask_delete", text=item.text, count=self._uses(item))
        self._page.app.push_screen(Confirm(question), save)

    def _set(
        self, name: str | None, points: float, text: str | None, deleted: bool = False
    ) -> bool:
        change = partial(self._review.set_rubric_item, self._key, name, points, text, deleted)
        if done := self._page.saved(change):
            self._page.reword()
        return done

    def _read(self, text: str) -> TypedItem:
        return TypedItem.read(text, self._review.questions[self._key].points)

    def _uses(self, item: RubricItem) -> int:
        return ticks_by_item(self._review, self._key)[item.name]
