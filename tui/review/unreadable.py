"""Answers that the grader could not read: a person reads each one, and gives the points."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll

from grader.automark.marked_answers import MarkedAnswers
from grader.common.messages import Message, number, verbatim
from grader.common.text import read_lines
from grader.handmark.review import Answer, PointsGiven
from grader.questions.showing import right_answer
from tui.review.context import Context
from tui.review.page import ReviewList, ReviewPage
from tui.shell.words import Panel, Words

_LINES_SHOWN = 30  # of the file, from the answer on


class UnreadableAnswers(ReviewPage):
    HEADING = Message("review.unreadable")
    ABOUT = Message("review.about_unreadable")
    AUTO_FOCUS = "ReviewList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "score", "review.key_points", priority=True),
        Binding("plus", "full", "review.key_full"),
        Binding("0", "nothing", "review.key_nothing"),
        Binding("u", "withdraw", "review.key_withdraw"),
    ]

    def body(self) -> ComposeResult:
        yield Panel(Message("review.unreadable"), ReviewList(), id="list")
        with Horizontal():
            with Vertical(id="reading"):
                parts = (Words(id=name) for name in ("typed", "reason", "ask", "lines"))
                yield Panel(Message("review.answer"), VerticalScroll(*parts))
            yield Panel(Message("review.network"), Words(id="right"), Context(), id="context")

    def on_mount(self) -> None:
        self.redraw()
        self._go_to_waiting()

    @property
    def _answer(self) -> Answer:
        return self.review.unreadable_answers[self.query_one(ReviewList).highlighted or 0]

    def redraw(self) -> None:
        self.query_one(ReviewList).show(map(self._row, self.review.unreadable_answers))
        self.on_option_list_option_highlighted()

    def _row(self, answer: Answer) -> str:
        judgement, mark, lang = self.review.judgement(answer), answer.mark, self.app.lang
        score = (
            f"{number(judgement.score, lang) if judgement else '?'} / {number(mark.points, lang)}"
        )
        return f"{'✓' if judgement else '!'} {mark.key:25}{score:>9}   {answer.submission.label}"

    def on_option_list_option_highlighted(self) -> None:
        if not self.review.unreadable_answers:  # a colleague has set the last such file aside
            self.app.go_back()
            return
        answer = self._answer
        mark, work = answer.mark, self.review.work(answer.submission)
        shown = {
            "typed": verbatim(mark.answer.expandtabs(4)),
            "reason": mark.message,
            "ask": self.review.batch.assignment.questions[mark.key].ask,
            "lines": _lines_from(answer),
            "right": self._right_answer(work, mark.key),
        }
        for name, message in shown.items():
            self.query_one(f"#{name}", Words).show(message)
        self.query_one(Context).show(work, mark.key)
        if all(map(self.review.judgement, self.review.unreadable_answers)):
            self.tell(Message("review.unreadable_done"), "good")
        else:
            self.tell(self.mark_message(answer) or Message("review.unmarked", points=mark.points))

    def _right_answer(self, work: MarkedAnswers, key: str) -> Message | None:
        """None where many answers are right, as for a pattern that the student invents."""
        right = right_answer(work.assignment.questions[key], work.values)
        return Message("review.right", answer=right) if right else None

    def action_score(self) -> None:
        self.override(self._answer)

    def action_full(self) -> None:
        self._settle(self._answer.mark.points)

    def action_nothing(self) -> None:
        self._settle(0)

    def action_withdraw(self) -> None:
        self.decide(lambda: self.review.give([self._answer], None))

    def _settle(self, score: float) -> None:
        if self.saved(lambda: self.review.give([self._answer], PointsGiven(score))):
            self.marked()

    def marked(self) -> None:
        self.redraw()
        self._go_to_waiting()

    def _go_to_waiting(self) -> None:
        choices, answers = self.query_one(ReviewList), self.review.unreadable_answers
        here = choices.highlighted or 0
        waiting = [at for at, answer in enumerate(answers) if not self.review.judgement(answer)]
        choices.highlighted = min(waiting, key=lambda at: (at < here, at), default=here)


def _lines_from(answer: Answer) -> Message | None:
    """The cause may lie beside the answer, as when its key is written twice."""
    upload, line = answer.submission.upload, answer.mark.line
    if not upload or not line:
        return None
    lines = read_lines(upload.file.data)[line - 1 :][:_LINES_SHOWN]
    return Message("review.from_line", line=line, text="\n".join(lines).expandtabs(4))
