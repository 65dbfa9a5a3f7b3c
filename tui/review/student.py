"""One student's page: their attempts, exceptions and marks, and all that was decided before."""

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
from textual.widgets import Static

from grader.common.messages import Message, number, then, verbatim
from grader.grades.student_grade import days_late
from grader.handmark.queue import MarkingQueue, Part
from grader.handmark.review import Answer
from grader.journal.hand_marks import LATENESS_WAIVED, REGRADE_ANSWERED, WAITING, WHOLE, excusal
from grader.questions.core.mark import tidy
from grader.submissions.submission import Submission
from tui.review.context import given_tables
from tui.review.explanations import Explanations
from tui.review.page import AskText, Desk, ReviewList, ReviewPage, one_line
from tui.review.wording import outcome, signature, subject, when, worth
from tui.shell import palette
from tui.shell.words import Panel, say


class Line(NamedTuple):
    """One thing that can be decided about the student."""

    sign: str
    title: str
    value: str
    details: Sequence[Message | None]
    change: Callable[[], object]
    withdraw: Callable[[], object] | None  # None while there is nothing to withdraw
    style: Style = palette.STRONG  # of the value


class StudentPage(ReviewPage):
    ABOUT = Message("review.about_student")
    AUTO_FOCUS = "ReviewList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "review.key_change", priority=True),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def __init__(self, desk: Desk, student: Submission) -> None:
        super().__init__(desk)
        self._student = student
        self._lines: list[Line] = []
        self.title_bar.trail = [Message("review.title"), Message("grades.students")]

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(Message("grades.score"), ReviewList(), id="lines")
            with Vertical():
                yield Panel(Message("review.details"), VerticalScroll(Static(id="details")))
                yield Panel(Message("review.history"), VerticalScroll(Static(id="history")))

    def on_mount(self) -> None:
        self.redraw()
        changed = (at for at, line in enumerate(self._lines) if line.sign == "!")
        self.query_one(ReviewList).highlighted = next(changed, 0)

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self._find_again()
        student, review = self._student, self.review
        self._lines = [
            *self._attempts(),
            *self._partners(),
            *self._exceptions(),
            *map(self._mark, review.answers(student)),
        ]
        self.query_one(ReviewList).show(map(_row, self._lines))
        self.locate(None, verbatim(student.label[:40]))
        self._show_grade()
        self._show_history()
        self.on_option_list_option_highlighted()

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
        self.tell(then(lead, grade.reason, *grade.flags), "good" if is_settled else "plain")

    def _show_history(self) -> None:
        parts, replaced = [], self.review.decisions.journal.replaced
        for entry in self.review.history(self._student):
            what = f"{say(subject(entry))}: {say(outcome(self.review, entry))}"
            counts = entry.id not in replaced
            sign = ("● ", palette.GOOD) if counts else ("○ ", palette.FAINT)
            text = what, palette.PLAIN if counts else palette.FAINT
            parts.append(Text.assemble(sign, (say(signature(entry)), palette.FAINT), "\n", text))
        nothing = Text(say("review.no_history"), palette.FAINT)
        self.query_one("#history", Static).update(Text("\n").join(parts or [nothing]))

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

        def save(typed: str | None) -> None:
            if typed or (typed is not None and topic != REGRADE_ANSWERED):
                self.decide(lambda: set_note(typed))

        return Line(
            "*" if is_set else " ",
            say(title),
            say(values[is_set]),
            [verbatim(text) if text else None, None if is_set else question],
            lambda: self.app.push_screen(AskText(question, str.strip, text or ""), save),
            partial(set_note, None) if is_set else None,
        )

    def _mark(self, answer: Answer) -> Line:
        review, mark, lang = self.review, answer.mark, self.app.lang
        judgement, given = review.judgement(answer), self.mark_message(answer)
        earned = judgement.score if judgement else mark.score
        score, style = (
            number(tidy(earned), lang),
            palette.BAD if earned < mark.points else palette.FAINT,
        )
        if mark.status in WAITING and not judgement:
            score, style = "?", palette.NOTICE
        if mark.key == WHOLE:
            title, details = (
                say("review.whole"),
                [given, mark.message, Message("review.about_whole")],
            )
        else:
            reason = None if mark.status == "review" else mark.message
            typed = verbatim(mark.answer.expandtabs(4)) if mark.answer else None
            title, details = mark.key, [typed, given, reason, review.questions[mark.key].ask]
        return Line(
            "*" if judgement else "!" if given else " ",
            title,
            f"{score} / {number(mark.points, lang)}",
            details,
            partial(self._change_mark, answer),
            partial(review.give, [answer], None) if given else None,
            style,
        )

    def _change_mark(self, answer: Answer) -> None:
        if answer.mark.status == "review":
            pile = MarkingQueue(self.review, [answer], self.desk.presence, Part())
            self.app.push_screen(Explanations(self.desk, pile))
        else:
            self.override(answer)

    @property
    def _line(self) -> Line:
        return self._lines[self.query_one(ReviewList).place]

    def on_option_list_option_highlighted(self) -> None:
        texts = [Text(say(part)) for part in self._line.details if part]
        for text in texts[:1]:
            text.stylize(palette.STRONG)
        key, given = self._line.title, []
        if key in self.review.questions:
            given = given_tables(self.review.work(self._student), key)
        self.query_one("#details", Static).update(Group(Text("\n\n").join(texts), "", *given))
        self.refresh_bindings()

    def choose(self, place: int) -> None:
        self._lines[place].change()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "withdraw" or bool(self._lines and self._line.withdraw)

    def action_withdraw(self) -> None:
        if withdraw := self._line.withdraw:
            self.decide(withdraw)


def _row(line: Line) -> Table:
    row = Table.grid(expand=True, padding=(0, 1))
    row.add_column(width=1)
    row.add_column(ratio=1, no_wrap=True)
    row.add_column(justify="right", no_wrap=True)
    sign = Text(line.sign, palette.BAD if line.sign == "!" else palette.GOOD)
    row.add_row(sign, one_line(line.title), Text(line.value, line.style))
    return row
