"""The page on which a teacher adjusts a question or the pass mark for the whole class."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from grader.common.messages import Message, Refusal, one_below_another, then
from grader.grades.analysis import QuestionAnalysis, analyse_questions
from grader.handmark.adjusting import (
    DROPPED,
    GRANTED,
    class_grades,
    option_lines,
    preview,
    read_accepted,
    read_pass_mark,
    standing,
)
from grader.journal.adjustments import PASS_MARK, subject_words, value_words, values_of
from grader.journal.decision import Value
from tui.review.page import AskText, Desk, ReviewPage, one_line
from tui.review.wording import history_text
from tui.shell import palette
from tui.shell.dialogs import Confirm
from tui.shell.words import Panel, Words, say


class Adjustments(ReviewPage[str]):
    """Its entries are the subjects: the pass mark, and then each question's key."""

    HEADING = Message("adjust.title")
    ABOUT = Message("adjust.about")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "pass_mark", "review.key_change", priority=True),
        Binding("d", "drop", "adjust.key_drop"),
        Binding("plus", "grant", "adjust.key_grant", tooltip="adjust.do_grant"),
        Binding("a", "accept", "adjust.key_accept", tooltip="adjust.do_accept"),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._analyses: dict[str, QuestionAnalysis] = {}

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(Message("adjust.title"), self.list, id="subjects")
            with Vertical():
                details = VerticalScroll(Words(id="details"))
                yield Panel(Message("review.details"), details, id="about")
                yield Panel(Message("review.history"), VerticalScroll(Static(id="history")))

    def on_mount(self) -> None:
        self.redraw()
        self.list.go_to(self.review.batch.policy.doubts.__contains__)

    def redraw(self) -> None:
        batch = self.review.batch
        grades = list(class_grades(self.review, batch.policy).values())
        analyses = analyse_questions(batch.policy.points(batch.assignment), grades)
        self._analyses = {one.key: one for one in analyses}
        self.fill([PASS_MARK, *self.review.questions], self._line)
        self.tell(then(standing(batch.policy, grades), Message("adjust.advice")))

    def _line(self, subject: str) -> Text:
        policy, analysis = self.review.batch.policy, self._analyses.get(subject)
        state, sign = "", "* " if self._decided(subject) else "  "
        if subject == PASS_MARK:
            state = (
                say("adjust.short_percent", percent=float(policy.pass_mark))
                if policy.pass_mark
                else ""
            )
        elif policy.ignores_answers(subject):
            state = say("common.dropped" if subject in policy.dropped else "common.granted")
        elif analysis and analysis.difficulty is not None:
            state = f"{analysis.difficulty:.0%}"
        name = one_line(f"{say(subject_words(subject)):20} ")
        lead = ("! ", palette.BAD) if subject in policy.doubts else (sign, palette.GOOD)
        return Text.assemble(lead, name, (state, palette.FAINT))

    def _decided(self, subject: str) -> list[Value]:
        return values_of(self.review.batch.adjusting).get(subject, [])

    def show_details(self) -> None:
        review, subject = self.review, self.list.current
        lines = [review.batch.policy.doubts.get(subject)]
        lines += [_note(subject, value) for value in self._decided(subject)]
        if subject == PASS_MARK:
            lines.append(Message("adjust.about_pass_mark"))
        else:
            lines += [review.questions[subject].ask, *option_lines(review, subject)]
            lines.append(self._figures(subject))
        self.write(details=one_below_another(*filter(None, lines)))
        topics = review.decisions.topics.items()
        made = [one for topic, all in topics if topic[0] == "adjustment" for one in all]
        made.sort(key=lambda one: one.time, reverse=True)
        self.query_one("#history", Static).update(history_text(review, made))
        self.refresh_bindings()

    def _figures(self, key: str) -> Message | None:
        found = self._analyses.get(key)
        if not found or found.difficulty is None or not self.review.counts(key):
            return None
        correlation = "–" if found.discrimination is None else round(found.discrimination, 2)
        percent = round(100 * found.difficulty)
        return Message("adjust.figures", percent=percent, correlation=correlation)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        subject = self.list.current if self.list.listed else PASS_MARK
        offered = {
            "pass_mark": subject == PASS_MARK,
            "drop": subject != PASS_MARK,
            "grant": subject != PASS_MARK,
            "accept": subject != PASS_MARK and bool(self.review.questions[subject].options),
            "withdraw": bool(self._decided(subject)),
        }
        return offered.get(action, True)

    def action_pass_mark(self) -> None:
        dialog = AskText(Message("adjust.ask_pass_mark"), read_pass_mark, "")
        self.ask(dialog, partial(self._propose, PASS_MARK))

    def action_drop(self) -> None:
        self._propose(self.list.current, DROPPED)

    def action_grant(self) -> None:
        self._propose(self.list.current, GRANTED)

    def action_accept(self) -> None:
        key = self.list.current
        if options := option_lines(self.review, key):
            question = one_below_another(*options, Message("adjust.ask_letters"))
            dialog = AskText(question, partial(read_accepted, self.review, key), "")
            self.ask(dialog, partial(self._propose, key))
        else:
            self.tell(Message("adjust.drawn_options"), "notice")

    def action_withdraw(self) -> None:
        self._propose(self.list.current, None)

    def _propose(self, subject: str, value: Value | None) -> None:
        """Nothing is decided until the teacher has seen what it would do."""
        try:
            effects = preview(self.review, subject, value)
        except Refusal as refusal:
            self.tell(refusal.message, "notice")
            return

        def answered(agreed: bool | None) -> None:
            if agreed:
                self.decide(lambda: self.review.adjust(subject, value))

        lines = [_note(subject, value), *effects, Message("adjust.confirm")]
        self.app.push_screen(Confirm(one_below_another(*lines)), answered)


def _note(subject: str, value: Value | None) -> Message:
    what = value_words(subject, value) if value else Message("adjust.withdrawn")
    return Message("adjust.note", subject=subject_words(subject), what=what)
