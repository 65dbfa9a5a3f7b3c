"""Finding a student, and that student's page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.console import Group
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, Static

from grader.automark.marked_answers import MarkedAnswers
from grader.common.messages import Message, then, verbatim
from grader.common.names import squashed, words
from grader.grades.student_grade import days_late
from grader.handmark.queue import MarkingQueue, Part
from grader.handmark.review import Answer
from grader.journal.hand_marks import LATENESS_WAIVED, REGRADE_ANSWERED, WAITING, WHOLE, excusal
from grader.submissions.submission import Submission
from tui.review.context import given_tables
from tui.review.explanations import Explanations
from tui.review.page import AskText, Desk, ReviewPage, one_line
from tui.review.wording import (
    hand_mark_message,
    history_text,
    out_of,
    typed,
    when,
    worth,
)
from tui.shell import palette
from tui.shell.words import Panel, say

_MOST_LISTED = 200  # typing a few letters finds the rest


class Students(ReviewPage[Submission]):
    """Finding a student by typing part of a name or an id."""

    AUTO_FOCUS = "Input"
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
        yield Panel(Message("grades.students"), self.list)

    def on_screen_resume(self) -> None:
        if self._has_opened:  # the next name is typed afresh
            self._has_opened = False
            self.query_one(Input).clear()
        self.redraw()

    def on_input_changed(self) -> None:
        self.list.highlighted = 0
        self.redraw()

    def redraw(self) -> None:
        wanted, changed = words(self.query_one(Input).value), self.review.changed()

        def fits(text: str) -> bool:
            return all(word in text for word in wanted)

        def line(one: Submission) -> Text:
            name = one_line(f"{'!' if one.key in changed else ' '} {one.label:40} ")
            return name + one_line(one.path or say("grades.missing"), palette.FAINT)

        # A file's name holds numbers and words such as `answers`, so it is the last resort.
        everyone = self.review.students
        found = [one for one in everyone if fits(squashed(one.label))]
        found = found or [one for one in everyone if fits(squashed(one.label + one.path))]
        self.fill(sorted(found, key=lambda one: one.key not in changed)[:_MOST_LISTED], line)
        self.tell(Message("review.find") if found else Message("review.nobody"))

    def action_move(self, by: int) -> None:
        (self.list.action_cursor_down if by > 0 else self.list.action_cursor_up)()

    def choose(self, entry: Submission) -> None:
        self._has_opened = True
        self.app.push_screen(StudentPage(self.desk, entry))


class Line(NamedTuple):
    """One thing that can be decided about the student."""

    sign: str
    title: str
    value: str
    details: Sequence[Message | None]
    change: Callable[[], object]
    withdraw: Callable[[], object] | None  # None while there is nothing to withdraw
    style: Style = palette.STRONG  # of the value


class StudentPage(ReviewPage[Line]):
    """One student's attempts, exceptions and marks, and all that was decided before."""

    ABOUT = Message("review.about_student")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_change", priority=True),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def __init__(self, desk: Desk, student: Submission) -> None:
        super().__init__(desk)
        self._student = student
        self._work: MarkedAnswers | None = None  # None without a file that can be read
        self.title_bar.trail = [Message("review.title"), Message("grades.students")]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(Message("grades.score"), self.list, id="lines")
            with Vertical():
                yield Panel(Message("review.details"), VerticalScroll(Static(id="details")))
                yield Panel(Message("review.history"), VerticalScroll(Static(id="history")))

    def on_mount(self) -> None:
        self.redraw()
        self.list.go_to(lambda line: line.sign == "!")

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self._find_again()
        student, review = self._student, self.review
        answers = review.answers(student)
        self._work = None if answers[0].mark.key == WHOLE else review.work(student)
        lines = [
            *self._attempts(),
            *self._partners(),
            *self._exceptions(),
            *map(self._mark, answers),
        ]
        self.fill(lines, _row)
        self.locate(None, verbatim(student.label[:40]))
        self._show_grade()
        self._show_history()

    def _find_again(self) -> None:
        """A decision on a file rebuilds every submission, so look this student up once more."""
        old, everyone = self._student, self.review.students
        same = [one for one in everyone if one.key == old.key and one.place == old.place]
        same += [one for one in everyone if old.student and one.student is old.student]
        self._student = next(iter(same), None) or next(
            (one for one in everyone if one.label == old.label), old
        )

    def _show_grade(self) -> None:
        grade = self.review.grade(self._student)
        standing = Message(f"grades.{grade.standing}")
        title = standing
        if grade.score is not None:
            title = Message(
                "review.standing", score=grade.score, total=grade.total, standing=standing
            )
        self.query_one("#lines", Panel).retitle(title)
        if grade.standing == "final":
            lead = Message("review.final", grade=grade.value, unit=self.review.batch.policy.unit)
        elif grade.unmarked:
            lead = Message("review.answers_wait", count=grade.unmarked)
        else:
            lead = Message("marks.excused") if grade.excused else Message("review.no_grade")
        is_settled = grade.standing in ("final", "excused")
        self.tell(
            then(lead, grade.reason, *grade.flags, *self.review.batch.policy.doubts.values()),
            "good" if is_settled else "plain",
        )

    def _show_history(self) -> None:
        history = history_text(self.review, self.review.history(self._student))
        self.query_one("#history", Static).update(history)

    def _attempts(self) -> Iterator[Line]:
        student, review = self._student, self.review
        attempts = sorted(review.attempts(student), key=lambda one: one.is_saved_work)
        for place, attempt in enumerate(attempts, 1):
            assert attempt.upload
            counts = attempt.path == student.path
            if not counts:
                advice = Message("review.choose_attempt")
            elif student.disputed and len(attempts) > 1 and not attempt.upload.chosen:
                advice = Message("review.keep_attempt")
            else:
                advice = Message("review.counts")
            title = f"{say('review.attempt')} {place}"
            yield Line(
                "●" if counts else "○",
                say("review.saved_work") if attempt.is_saved_work else title,
                when(attempt.time) if attempt.time else "",
                [worth(review, student, attempt), advice, verbatim(attempt.path)],
                partial(self._choose, attempt, len(attempts)),
                partial(review.choose_attempt, student, None) if attempt.upload.chosen else None,
            )

    def _choose(self, attempt: Submission, count: int) -> None:
        if count > 1 or attempt.superseded:
            self.decide(lambda: self.review.choose_attempt(self._student, attempt))

    def _partners(self) -> Iterator[Line]:
        student = self._student
        for one in self.review.students:
            if one.key == student.key and one.place != student.place:
                title = say("review.partner", name=one.label)
                details = [verbatim(one.label), Message("review.about_partner")]
                yield Line(" ", title, "", details, partial(self._turn_to, one), None)

    def _turn_to(self, partner: Submission) -> None:
        self._student = partner
        self.redraw()

    def _exceptions(self) -> Iterator[Line]:
        student, review = self._student, self.review
        if student.upload and student.upload.partners:
            agreed = student.upload.agreed
            names = [one.label for one in student.upload.partners]
            yield Line(
                "*" if agreed else " ",
                say("review.group"),
                say("review.agreed") if agreed else str(len(names)),
                [Message("review.about_group", names=names)],
                lambda: self.decide(lambda: review.agree_to_group(student, not agreed)),
                partial(review.agree_to_group, student, False) if agreed else None,
            )
        if days := days_late(review.batch.policy, student)[0]:
            late = Message("review.days", days=days), Message("review.waived")
            yield self._note(
                LATENESS_WAIVED, Message("review.lateness"), late, Message("review.ask_waive")
            )
        no_yes = Message("common.no"), Message("common.yes")
        yield self._note(
            excusal(student), Message("review.excused"), no_yes, Message("review.ask_excuse")
        )
        answered = verbatim("·"), Message("review.answered")
        yield self._note(
            REGRADE_ANSWERED, Message("review.regrade"), answered, Message("review.ask_regrade")
        )

    def _note(
        self, topic: str, title: Message, values: tuple[Message, Message], question: Message
    ) -> Line:
        text = self.review.note(self._student, topic)
        is_set, set_note = text is not None, partial(self.review.set_note, self._student, topic)

        def save(note: str) -> None:
            if note or topic != REGRADE_ANSWERED:
                self.decide(lambda: set_note(note))

        return Line(
            "*" if is_set else " ",
            say(title),
            say(values[is_set]),
            [verbatim(text) if text else None, None if is_set else question],
            lambda: self.ask(AskText(question, str.strip, text or ""), save),
            partial(set_note, None) if is_set else None,
        )

    def _mark(self, answer: Answer) -> Line:
        review, mark = self.review, answer.mark
        if not review.counts(mark.key):
            return self._same_for_all(answer)
        given, hand_mark = review.points_given(answer), hand_mark_message(review, answer)
        score = given.score if given else mark.score
        waits = mark.status in WAITING and not given
        if mark.key == WHOLE:
            title = say("review.whole")
            details = [hand_mark, mark.message, Message("review.about_whole")]
        else:
            title, ask = mark.key, review.questions[mark.key].ask
            reason = None if mark.status == "review" else mark.message
            details = [typed(answer) if mark.answer else None, hand_mark, reason, ask]
        return Line(
            "*" if given else "!" if hand_mark else " ",
            title,
            out_of(None if waits else score, mark.points, self.app.lang),
            details,
            partial(self._change_mark, answer),
            partial(review.give, [answer], None) if hand_mark else None,
            palette.NOTICE if waits else palette.BAD if score < mark.points else palette.FAINT,
        )

    def _same_for_all(self, answer: Answer) -> Line:
        mark = self.review.batch.policy.after_hand_marks(answer.mark)
        why = Message("adjust.note", subject=mark.key, what=mark.message)
        details = [typed(answer) if mark.answer else None, why, self.review.questions[mark.key].ask]
        earned = out_of(mark.score, mark.points, self.app.lang)
        refuse = partial(self.tell, then(why, Message("adjust.no_hand_mark")))
        return Line("*", mark.key, earned, details, refuse, None, palette.FAINT)

    def _change_mark(self, answer: Answer) -> None:
        if answer.mark.status == "review":
            queue = MarkingQueue(self.review, [answer], self.desk.presence, Part())
            self.app.push_screen(Explanations(self.desk, queue))
        else:
            self.override(answer)

    def show_details(self) -> None:
        texts = [Text(say(part)) for part in self.list.current.details if part]
        for text in texts[:1]:
            text.stylize(palette.STRONG)
        key, work = self.list.current.title, self._work
        given = given_tables(work, key) if work and key in self.review.questions else []
        self.query_one("#details", Static).update(Group(Text("\n\n").join(texts), "", *given))
        self.refresh_bindings()

    def choose(self, entry: Line) -> None:
        entry.change()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "withdraw" or bool(self.list.listed and self.list.current.withdraw)

    def action_withdraw(self) -> None:
        if withdraw := self.list.current.withdraw:
            self.decide(withdraw)


def _row(line: Line) -> Table:
    row = Table.grid(expand=True, padding=(0, 1))
    row.add_column(width=1)
    row.add_column(ratio=1, no_wrap=True)
    row.add_column(justify="right", no_wrap=True)
    sign = Text(line.sign, palette.BAD if line.sign == "!" else palette.GOOD)
    row.add_row(sign, one_line(line.title), Text(line.value, line.style))
    return row
