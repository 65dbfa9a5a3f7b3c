"""A question's rubric: the column in which a marker reads and ticks, and changing its items."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content

from grader.common.messages import Message, Refusal, number, plain, verbatim
from grader.handmark.review import PointsGiven, ticks_by_item
from grader.questions.core.mark import tidy
from grader.questions.core.question import Question
from grader.questions.core.rubric import RubricItem, signed
from tui.review.page import AskText, ReviewList, ReviewPage
from tui.shell import palette
from tui.shell.dialogs import Confirm
from tui.shell.words import Panel, Words, say

_FRAME_ROWS, _FRAME_COLUMNS = 2, 4  # of a panel
_ANSWER_ROWS, _MODEL_ROWS, _REMARK_ROWS = 6, 2, 2  # kept free before an item gets a second line
_TYPED = re.compile(r"\s*([+-]?\d{1,4}(?:[.,]\d+)?)[\s:;]+(\S.*)")


class ReadingColumn(Vertical):
    """The question, the answer and the rubric.

    Each rubric item gets one line before anything gets more, so that every tick is in view.
    """

    def __init__(self, question: Question[Any], choices: ReviewList[RubricItem]) -> None:
        super().__init__(id="reading")
        self._question, self._choices = question, choices
        self._items: Sequence[RubricItem] = ()
        self._ticks: frozenset[str] = frozenset()
        self._is_saved = False
        self._remark: Message | None = None
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        model = Words(self._question.model_answer)
        with Panel(Message("review.model"), id="model"):
            yield VerticalScroll(Words(self._question.ask, id="ask"), model)
        yield Panel(Message("review.answer"), VerticalScroll(Words(id="typed")), id="answer")
        yield Panel(Message("review.rubric"), self._choices, Words(id="remark"), id="rubric")

    def show_rubric(
        self,
        items: Sequence[RubricItem],
        draft: PointsGiven | None,
        is_saved: bool,
        remark: Message | None,
    ) -> None:
        self._items, self._ticks = items, (draft and draft.ticks) or frozenset()
        self._is_saved, self._remark = is_saved, remark
        self._share_rows()

    def on_resize(self) -> None:
        self._share_rows()

    def on_option_list_option_highlighted(self) -> None:
        self._share_rows()

    def _share_rows(self) -> None:
        choices, has_model = self._choices, self.query_one("#model").display
        height = (self.size.height or self.app.size.height) - _FRAME_ROWS * (2 + has_model)
        width = max(20, self.size.width - _FRAME_COLUMNS - 1)  # one is for a scroll bar
        remark = self._wrapped(say(self._remark), width) if self._remark else []
        remark = _shortened(remark, _REMARK_ROWS, width)
        self.query_one("#remark", Words).show(verbatim("\n".join(remark)))
        self.query_one("#remark").display = bool(remark)
        height -= len(remark)

        starts = self._starts()
        room = width - max(map(len, starts), default=0)
        texts = [self._wrapped(say(item.text), room) for item in self._items]
        written = self.query_one("#typed", Words).message
        answer = len(self._wrapped(say(written), width)) if written else 1
        reading = min(answer, _ANSWER_ROWS) + _MODEL_ROWS * has_model
        rows = max(height - reading, min(len(texts), height - 1 - has_model), 1)
        counts = _line_counts(list(map(len, texts)), rows, first=choices.place)
        rows = min(rows, sum(counts))
        choices.styles.height = rows
        for_model = max(height - rows - answer, (height - rows) * 2 // 5)
        self.query_one("#model VerticalScroll").styles.max_height = max(1, for_model)

        ticked = [at for at, item in enumerate(self._items, 1) if item.name in self._ticks]
        hidden = say("review.ticked", numbers=ticked) if ticked and rows < len(texts) else ""
        if hidden != ((panel := self.query_one("#rubric")).border_subtitle or ""):
            panel.border_subtitle = Content(hidden)  # this repaints the whole panel
        shown = [_shortened(text, count, room) for text, count in zip(texts, counts, strict=True)]
        if (drawn := (self._items, starts, shown, self._is_saved)) != self._drawn:
            self._drawn = drawn
            choices.show(self._items, map(self._row, self._items, starts, shown))

    def _starts(self) -> list[Text]:
        """Each item's digit, tick and points. Ticks are green only once they are saved."""
        ticked = palette.filled(palette.GOOD_INK if self._is_saved else palette.CURSOR_INK)
        points = [say(signed(item.points)) for item in self._items]
        width, digits = max(map(len, points), default=0), len(str(len(points)))
        return [
            Text.assemble(
                (f"{at:>{digits}} ", palette.INPUT if at <= 9 else palette.FAINT),
                ("[✓]", ticked) if item.name in self._ticks else ("[ ]", palette.FAINT),
                (f" {worth:{width}} ", palette.BAD if item.points < 0 else palette.STRONG),
            )
            for at, (item, worth) in enumerate(zip(self._items, points, strict=True), 1)
        ]

    def _row(self, item: RubricItem, start: Text, lines: list[str]) -> Text:
        style = palette.PLAIN if item.name in self._ticks else palette.FAINT
        return Text.assemble(start, (f"\n{' ' * len(start)}".join(lines), style))

    def _wrapped(self, text: str, width: int) -> list[str]:
        lines = Text(plain(text).strip()).wrap(self.app.console, max(1, width))
        return [line.plain.rstrip() for line in lines]


def _line_counts(wanted: list[int], rows: int, first: int) -> list[int]:
    """A line each. Further rows go to the item at `first`, and then to all in turn."""
    counts = [1] * len(wanted)
    further = [(at != first, line, at) for at, most in enumerate(wanted) for line in range(1, most)]
    for _, _, at in sorted(further)[: max(0, rows - len(wanted))]:
        counts[at] += 1
    return counts


def _shortened(lines: list[str], count: int, width: int) -> list[str]:
    """An ellipsis shows that there is more."""
    if len(lines) <= count:
        return lines
    last = Text(f"{lines[count - 1]} {lines[count]}…")
    last.truncate(width, overflow="ellipsis")
    return [*lines[: count - 1], last.plain]


class RubricEditor:
    """The dialogs that change the items of one question's rubric."""

    def __init__(self, page: ReviewPage[RubricItem], key: str) -> None:
        self._page, self._review, self._key = page, page.review, key

    def add(self, then: Callable[[], None]) -> None:
        def save(written: tuple[float, str]) -> None:
            if self._set(None, *written):
                then()

        self._page.ask(AskText(Message("review.ask_item"), self._read, ""), save)

    def edit(self, item: RubricItem) -> None:
        words = " ".join(say(item.text).split())

        def save(written: tuple[float, str]) -> None:
            points, text = written  # words that are left alone keep their translations
            self._set(item.name, points, None if text == words else text)

        question = Message("review.ask_edit", count=self._uses(item))
        text = f"{number(item.points, self._page.app.lang)} {words}"
        self._page.ask(AskText(question, self._read, text, edits_points=True), save)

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
        return self._page.decide(change)

    def _read(self, text: str) -> tuple[float, str]:
        """An item's points and words, typed as in `1.5 Names the cause.`"""
        found, most = _TYPED.fullmatch(text), self._review.questions[self._key].points
        if not found or abs(points := float(found[1].replace(",", "."))) > most:
            raise Refusal(Message("review.bad_item", points=float(most)))
        return tidy(points), found[2].strip()

    def _uses(self, item: RubricItem) -> int:
        return ticks_by_item(self._review, self._key)[item.name]
