"""What the review's pages share."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual.widgets import Input, OptionList

from grader.batch.grading.student_grade import WHOLE
from grader.i18n import Message, Refusal, plain
from tui.review.state import Answer, Judgement, Review
from tui.shell.dialogs import Ask
from tui.shell.page import Page


class ReviewList(OptionList):
    DEFAULT_CSS = """
    Choices, Choices:focus { border: none; padding: 0; height: 1fr; max-height: 100%; }
    ReviewList { text-wrap: nowrap; text-overflow: ellipsis; }
    ReviewList > .option-list--option-highlighted { color: $primary; text-style: reverse; }
    """

    def show(self, lines: Iterable[str]) -> None:
        """Lines are users' text. The cursor stays where it is."""
        place = self.highlighted or 0
        self.set_options([Text(plain(line).replace("\n", " ")) for line in lines])
        self.highlighted = min(place, self.option_count - 1) if self.option_count else None


class AskVerdict(Ask[Judgement]):
    """Typing goes on after the text that is there."""

    def on_mount(self) -> None:
        field = self.query_one(Input)
        field.select_on_focus = False
        field.action_end()


class DeskPage(Page):
    def __init__(self, desk: Review) -> None:
        super().__init__()
        self.desk = desk

    def reword(self) -> None:
        """Show the desk as it is now."""
        raise NotImplementedError

    def marked(self) -> None:
        """`override` has saved a mark."""
        self.reword()

    def action_open(self) -> None:
        self.query_one(ReviewList).action_select()

    def saved(self, change: Callable[[], None]) -> bool:
        """Whether the change was saved. If not, the page says why."""
        try:
            change()
        except Refusal as refusal:
            self.warn(refusal.message)
            return False
        self.warn(None)
        return True

    def give(self, answers: list[Answer], verdict: Judgement | None) -> bool:
        return self.saved(lambda: self.desk.give(answers, verdict))

    def override(self, answer: Answer) -> None:
        """Ask for points and, where they replace the grader's own, a reason."""
        points, given = answer.item.points, self.desk.verdict(answer)

        def read(text: str) -> Judgement:
            verdict = Judgement.read(text, points)
            if not verdict.comment and _needs_reason(answer):
                raise Refusal(Message("review.no_reason"))
            return verdict

        def save(verdict: Judgement | None) -> None:
            if verdict and self.give([answer], verdict):
                self.marked()

        question = Message("review.ask_comment", points=float(points))
        if _needs_reason(answer):
            question = Message("review.ask_override", item=answer.item.key, points=float(points))
        self.app.push_screen(AskVerdict(question, read, str(given or "")), save)

    def standing(self, answer: Answer) -> Message | None:
        """What a person has said of this answer, or of the one that it replaces."""
        if verdict := self.desk.verdict(answer):
            return Message("review.marked", score=verdict.score, comment=verdict.comment)
        if old := self.desk.stale(answer):
            before = " ".join(old.answer.split())[:120]
            return Message("review.stale", score=old.score, answer=before)
        return None


def _needs_reason(answer: Answer) -> bool:
    return answer.item.key == WHOLE or answer.item.status not in ("review", "unreadable")
