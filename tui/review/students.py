"""Finding a student by typing part of a name or an id."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from grader.common.messages import Message
from grader.common.names import squashed, words
from grader.submissions.submission import Submission
from tui.review.page import ReviewList, ReviewPage, one_line
from tui.review.student import StudentPage
from tui.shell import palette
from tui.shell.words import Panel, say

_MOST_LISTED = 200  # typing a few letters finds the rest


class Students(ReviewPage):
    HEADING = Message("grades.students")
    ABOUT = Message("review.about_student")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_open", priority=True),
        Binding("down", "move(1)", "review.key_choose", key_display="↑↓", priority=True),
        Binding("up", "move(-1)", show=False, priority=True),
    ]
    _has_opened = False

    def body(self) -> ComposeResult:
        search = Input(max_length=100)
        search.cursor_blink = False
        yield search
        yield Panel(Message("grades.students"), ReviewList())

    def on_screen_resume(self) -> None:
        if self._has_opened:  # the next name is typed afresh
            self._has_opened = False
            self.query_one(Input).clear()
        self.redraw()

    def on_input_changed(self) -> None:
        self.query_one(ReviewList).highlighted = 0
        self.redraw()

    def redraw(self) -> None:
        wanted, changed = words(self.query_one(Input).value), self.review.changed()

        def fits(text: str) -> bool:
            return all(word in text for word in wanted)

        # A file's name holds numbers and words such as `answers`, so it is the last resort.
        everyone = self.review.students
        found = [one for one in everyone if fits(squashed(one.label))]
        found = found or [one for one in everyone if fits(squashed(one.label + one.path))]
        self._listed = sorted(found, key=lambda one: one.key not in changed)[:_MOST_LISTED]
        self.query_one(ReviewList).show(
            one_line(f"{'!' if one.key in changed else ' '} {one.label:40} ")
            + one_line(_file(one), palette.FAINT)
            for one in self._listed
        )
        self.tell(Message("review.find") if found else Message("review.nobody"))

    def action_move(self, by: int) -> None:
        choices = self.query_one(ReviewList)
        (choices.action_cursor_down if by > 0 else choices.action_cursor_up)()

    def choose(self, place: int) -> None:
        self._has_opened = True
        self.app.push_screen(StudentPage(self.desk, self._listed[place]))


def _file(student: Submission) -> str:
    return student.path or say("grades.missing")
