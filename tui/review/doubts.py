"""Marks in doubt: answers that the grader could not read, and markers who disagree."""

from typing import ClassVar, NamedTuple

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from grader.common.messages import Message
from grader.common.text import read_lines
from grader.handmark.review import Answer, PointsGiven
from grader.journal.decision import Decision
from grader.journal.decisions import Topic
from tui.review.context import Context
from tui.review.page import ReviewPage, one_line
from tui.review.wording import (
    hand_mark_message,
    marker_name,
    out_of,
    outcome,
    right_answer,
    signature,
    subject,
    typed,
)
from tui.shell import palette
from tui.shell.words import Panel, Words, say

_LINES_SHOWN = 30  # of the file, from the answer on


class UnreadableAnswers(ReviewPage[Answer]):
    """A person reads each answer that the grader could not, and gives the points."""

    HEADING = Message("review.unreadable")
    ABOUT = Message("review.about_unreadable")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "score", "review.key_points", priority=True),
        Binding("plus", "full", "review.key_full"),
        Binding("0", "nothing", "review.key_nothing"),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def body(self) -> ComposeResult:
        yield Panel(Message("review.unreadable"), self.list, id="list")
        with Horizontal():
            with Vertical(id="reading"):
                parts = (Words(id=name) for name in ("typed", "reason", "ask", "lines"))
                yield Panel(Message("review.answer"), VerticalScroll(*parts))
            yield Panel(Message("review.network"), Words(id="right"), Context(), id="context")

    def on_mount(self) -> None:
        self.redraw()
        self.list.go_to(self._waits)

    def redraw(self) -> None:
        self.fill(self.review.unreadable_answers, self._line)

    def _waits(self, answer: Answer) -> bool:
        return not self.review.points_given(answer)

    def _line(self, answer: Answer) -> str:
        given, mark = self.review.points_given(answer), answer.mark
        score = out_of(given.score if given else None, mark.points, self.app.lang)
        return f"{'✓' if given else '!'} {mark.key:25}{score:>9}   {answer.submission.label}"

    def show_details(self) -> None:
        if not self.list.listed:  # a colleague has set the last such file aside
            self.app.go_back()
            return
        answer = self.list.current
        mark, work = answer.mark, self.review.work(answer.submission)
        self.write(typed=typed(answer), reason=mark.message, lines=_lines_from(answer))
        self.write(ask=work.assignment.questions[mark.key].ask, right=right_answer(work, mark.key))
        self.query_one(Context).show(work, mark.key)
        if any(map(self._waits, self.list.listed)):
            unmarked = Message("review.unmarked", points=mark.points)
            self.tell(hand_mark_message(self.review, answer) or unmarked)
        else:
            self.tell(Message("review.unreadable_done"), "good")

    def give(self, answer: Answer, given: PointsGiven | None) -> bool:
        if (is_saved := super().give(answer, given)) and given:
            self.list.go_to(self._waits)
        return is_saved

    def action_score(self) -> None:
        self.override(self.list.current)

    def action_full(self) -> None:
        self.give(self.list.current, PointsGiven(self.list.current.mark.points))

    def action_nothing(self) -> None:
        self.give(self.list.current, PointsGiven(0))

    def action_withdraw(self) -> None:
        self.give(self.list.current, None)


def _lines_from(answer: Answer) -> Message | None:
    """The cause may lie beside the answer, as when its key is written twice."""
    upload, line = answer.submission.upload, answer.mark.line
    if not upload or not line:
        return None
    lines = read_lines(upload.file.data)[line - 1 :][:_LINES_SHOWN]
    return Message("review.from_line", line=line, text="\n".join(lines).expandtabs(4))


class Dispute(NamedTuple):
    topic: Topic
    sides: list[Decision]


class Disagreements(ReviewPage[Dispute]):
    """Where markers decided differently without seeing each other, a person chooses."""

    HEADING = Message("review.disagreements")
    ABOUT = Message("review.about_disagreements")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(n), f"keep({n})", "review.key_keep", key_display="1-9")
            for n in range(1, 10)
        ),
        Binding("equals_sign", "points", "review.key_points", tooltip="review.do_points"),
    ]

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="reading"):
                with Panel(Message("review.question"), id="model"):
                    yield VerticalScroll(Words(id="ask"), Words(id="right"))
                with Panel(Message("review.answer"), id="answer"):
                    yield VerticalScroll(Words(id="typed"))
                yield Panel(
                    Message("review.sides"), VerticalScroll(Static(id="sides")), id="choice"
                )
            with Vertical(id="beside"):
                yield Panel(Message("review.disagreements"), self.list, id="list")
                yield Panel(Message("review.network"), Context(), id="work")

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        before = self.list.current.topic if self.list.listed else None
        disputes = [Dispute(topic, sides) for topic, sides in self.review.disagreements().items()]
        self.fill(disputes, self._line)
        # A colleague's decision must not put another dispute under the cursor.
        self.list.go_to(lambda dispute: dispute.topic == before)
        if self.list.listed:
            self.tell(Message("review.choose_side"))
        else:
            self.tell(Message("review.all_settled"), "good")

    def _line(self, dispute: Dispute) -> str:
        markers = ", ".join(say(marker_name(side.marker)) for side in dispute.sides)
        return f"{say(subject(dispute.sides[0]))}  {self._whom(dispute.sides[0]) or markers}"

    def _whom(self, decision: Decision) -> str:
        about = decision.about
        is_prose = about.get("item") in self.review.explanations  # these are read without names
        return "" if is_prose else about.get("name") or about.get("file", "")

    @property
    def _shown(self) -> tuple[Answer | None, list[Decision]]:
        if not self.list.listed:
            return None, []
        topic, decisions = self.list.current
        answer = self.review.answer_on(topic) if topic[0] == "mark" else None
        return answer, sorted(decisions, key=lambda decision: (decision.marker, decision.id))

    def show_details(self) -> None:
        answer, decisions = self._shown
        self.query_one("#answer").display = bool(answer)
        self.write(typed=typed(answer) if answer else None)
        question = self.review.questions.get(answer.mark.key) if answer else None
        for panel in self.query("#model, #work"):
            panel.display = bool(question)
        if answer and question:
            work = self.review.work(answer.submission)
            question = work.assignment.questions[question.key]
            self.write(ask=question.ask, right=right_answer(work, question.key))
            self.query_one(Context).show(work, question.key)
        sides = Table.grid(padding=(0, 1))
        if decisions and (whom := self._whom(decisions[0])):
            sides.add_row("", one_line(whom))
        for number, decision in enumerate(decisions, 1):
            decided, *ticks = say(outcome(self.review, decision)).split("\n")
            by = f"{say(signature(decision))}  ", palette.FAINT
            given = Text.assemble(by, (decided, palette.STRONG))
            sides.add_row(Text(str(number), palette.INPUT), given)
            for tick in ticks:
                sides.add_row("", Text(tick, no_wrap=True, overflow="ellipsis"))
        self.query_one("#sides", Static).update(sides)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "points":
            return bool(self._shown[0])
        return action != "keep" or bool(self.list.listed)

    def action_keep(self, number: int) -> None:
        if number <= len(decisions := self._shown[1]):
            self.decide(lambda: self.review.settle(decisions[number - 1]))

    def action_points(self) -> None:
        if answer := self._shown[0]:
            self.override(answer)
