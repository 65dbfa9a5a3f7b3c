"""The dialogs that change a rubric's items."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from grader.common.messages import Message, Refusal, number
from grader.handmark.review import ticks_by_item
from grader.questions.core.mark import tidy
from grader.questions.core.rubric import RubricItem
from tui.review.page import AskText, ReviewPage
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
        points = number(item.points, self._page.app.lang)
        ask = AskText(question, self._read, f"{points} {words}", selected=len(points))
        self._page.app.push_screen(ask, save)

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
            self._page.redraw()
        return done

    def _read(self, text: str) -> TypedItem:
        return TypedItem.read(text, self._review.questions[self._key].points)

    def _uses(self, item: RubricItem) -> int:
        return ticks_by_item(self._review, self._key)[item.name]
