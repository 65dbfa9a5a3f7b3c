"""Overriding any score: choose the student, then the question, and give points and a reason."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input

from grader.batch.identity.submission import Submission
from grader.batch.names import squashed, words
from grader.i18n import Message, number, verbatim
from grader.review.answer import Answer
from grader.review.state import Review
from tui.review.page import ReviewList, ReviewPage
from tui.shell.words import Panel, Words

_MOST_LISTED = 500  # typing a few letters finds the rest


class Students(ReviewPage):
    HEADING = Message("review.override")
    ABOUT = Message("review.about_overrides")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_open", priority=True),
        Binding("down", "move(1)", "review.key_choose", key_display="↑↓", priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
    ]

    def body(self) -> ComposeResult:
        search = Input(max_length=100)
        search.cursor_blink = False
        yield search
        yield Panel(Message("grades.students"), ReviewList())

    def on_screen_resume(self) -> None:
        self.tell(Message("review.find"))
        self.reword()

    def on_input_changed(self) -> None:
        self.query_one(ReviewList).highlighted = 0
        self.reword()

    def reword(self) -> None:
        wanted, changed = words(self.query_one(Input).value), self.review.changed()
        found = [
            one
            for one in self.review.students
            if all(word in squashed(_line(one)) for word in wanted)
        ]
        self._listed = sorted(found, key=lambda one: one.key not in changed)[:_MOST_LISTED]
        lines = (f"{'!' if one.key in changed else ' '} {_line(one)}" for one in self._listed)
        self.query_one(ReviewList).show(lines)

    def action_move(self, by: int) -> None:
        choices = self.query_one(ReviewList)
        (choices.action_cursor_down if by > 0 else choices.action_cursor_up)()

    def on_option_list_option_selected(self, event: ReviewList.OptionSelected) -> None:
        self.app.push_screen(Scores(self.review, self._listed[event.option_index]))


class Scores(ReviewPage):
    HEADING = Message("review.override")
    ABOUT = Message("review.about_overrides")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "override", "review.key_override", priority=True),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def __init__(self, review: Review, student: Submission) -> None:
        super().__init__(review)
        self._student, self._answers = student, review.answers(student)

    def body(self) -> ComposeResult:
        parts = (Words(id=name) for name in ("ask", "typed", "reason", "by-hand"))
        with Horizontal():
            yield Panel(Message("grades.score"), ReviewList(), id="items")
            yield Panel(Message("review.answer"), VerticalScroll(*parts))

    def on_mount(self) -> None:
        self.locate(verbatim(self._student.label[:40]))
        self.tell(Message("review.legend"))
        self.reword()
        stale = [at for at, answer in enumerate(self._answers) if self.review.stale(answer)]
        self.query_one(ReviewList).highlighted = stale[0] if stale else 0

    @property
    def _answer(self) -> Answer:
        return self._answers[self.query_one(ReviewList).highlighted or 0]

    def reword(self) -> None:
        self.query_one(ReviewList).show(map(self._row, self._answers))
        self.on_option_list_option_highlighted()

    def _row(self, answer: Answer) -> str:
        item, judgement, lang = answer.item, self.review.judgement(answer), self.app.lang
        sign = "*" if judgement else "!" if self.review.stale(answer) else " "
        score = number(judgement.score if judgement else item.score, lang)
        score = "?" if item.status in ("review", "unreadable") and not judgement else score
        return f"{sign} {item.key:25}{score:>4} / {number(item.points, lang)}"

    def on_option_list_option_highlighted(self) -> None:
        answer = self._answer
        shown = {
            "ask": self.review.batch.assignment.questions[answer.item.key].ask,
            "typed": verbatim(answer.item.answer),
            "reason": answer.item.message,
            "by-hand": self.mark_message(answer),
        }
        for name, message in shown.items():
            self.query_one(f"#{name}", Words).show(message)

    def action_override(self) -> None:
        self.override(self._answer)

    def action_withdraw(self) -> None:
        if self.give([self._answer], None):
            self.reword()


def _line(student: Submission) -> str:
    return f"{student.label:40} {student.path}"
