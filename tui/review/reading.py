"""The column in which a marker reads and ticks: the question, the answer and the rubric."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from grader.common.messages import Message, plain
from grader.handmark.review import PointsGiven
from grader.questions.core.question import Question
from grader.questions.core.rubric import RubricItem, signed
from tui.review.page import ReviewList
from tui.shell import palette
from tui.shell.words import Panel, Words, say

_FRAME_ROWS, _FRAME_COLUMNS = 2, 4  # of a panel
_ANSWER_ROWS, _MODEL_ROWS, _REMARK_ROWS = 6, 2, 2  # these go before an item's further lines


class RubricList(ReviewList):
    pass


class ReadingColumn(Vertical):
    """Every item has a line before anything has more, so that no tick is out of sight."""

    def __init__(self, question: Question[Any]) -> None:
        super().__init__(id="reading")
        self._question = question
        self._items: Sequence[RubricItem] = ()
        self._ticks: frozenset[str] = frozenset()
        self._is_saved = False
        self._remark: Message | None = None
        self._drawn: object = None

    def compose(self) -> ComposeResult:
        model = Words(getattr(self._question, "model_answer", None))
        with Panel(Message("review.model"), id="model"):
            yield VerticalScroll(Words(self._question.ask, id="ask"), model)
        yield Panel(Message("review.answer"), VerticalScroll(Words()), id="answer")
        yield Panel(Message("review.rubric"), RubricList(), Static(id="remark"), id="rubric")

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
        choices, has_model = self.query_one(RubricList), self.query_one("#model").display
        height = (self.size.height or self.app.size.height) - _FRAME_ROWS * (2 + has_model)
        width = max(20, self.size.width - _FRAME_COLUMNS - 1)  # one is for a scroll bar
        remark = self._wrapped(say(self._remark), width) if self._remark else []
        remark = _shortened(remark, _REMARK_ROWS, width)
        self.query_one("#remark", Static).update(Content("\n".join(remark)))
        self.query_one("#remark").display = bool(remark)
        height -= len(remark)

        starts = self._starts()
        room = width - max(map(len, starts), default=0)
        texts = [self._wrapped(say(mark.text), room) for mark in self._items]
        written = self.query_one("#answer Words", Words).message
        answer = len(self._wrapped(say(written), width)) if written else 1
        reading = min(answer, _ANSWER_ROWS) + _MODEL_ROWS * has_model
        rows = max(height - reading, min(len(texts), height - 1 - has_model), 1)
        counts = _line_counts(list(map(len, texts)), rows, first=choices.place)
        rows = min(rows, sum(counts))
        choices.styles.height = rows
        for_model = max(height - rows - answer, (height - rows) * 2 // 5)
        self.query_one("#model VerticalScroll").styles.max_height = max(1, for_model)

        ticked = [at for at, mark in enumerate(self._items, 1) if mark.name in self._ticks]
        hidden = say("review.ticked", numbers=ticked) if ticked and rows < len(texts) else ""
        self.query_one("#rubric").border_subtitle = Content(hidden)
        shown = [_shortened(text, count, room) for text, count in zip(texts, counts, strict=True)]
        # Filling the list moves its cursor, which leads here again.
        if (drawn := (starts, shown, self._is_saved)) != self._drawn:
            self._drawn = drawn
            choices.show(map(self._row, self._items, starts, shown))

    def _starts(self) -> list[Text]:
        """Each item's digit, tick and points. Ticks are green only once they are saved."""
        ticked = palette.filled(palette.GOOD_INK if self._is_saved else palette.CURSOR_INK)
        points = [say(signed(mark.points)) for mark in self._items]
        width, digits = max(map(len, points), default=0), len(str(len(points)))
        return [
            Text.assemble(
                (f"{at:>{digits}} ", palette.INPUT if at <= 9 else palette.FAINT),
                ("[✓]", ticked) if mark.name in self._ticks else ("[ ]", palette.FAINT),
                (f" {worth:{width}} ", palette.BAD if mark.points < 0 else palette.STRONG),
            )
            for at, (mark, worth) in enumerate(zip(self._items, points, strict=True), 1)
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
