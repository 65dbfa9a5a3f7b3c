"""What the review's pages share."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual.widgets import Input, OptionList

from grader.batch.marks.decided import WHOLE
from grader.i18n import Message, Refusal, plain
from grader.review.answer import Answer, Judgement
from grader.review.state import Review
from tui.shell.dialogs import Ask
from tui.shell.page import Page


class ReviewList(OptionList):
    def show(self, lines: Iterable[str]) -> None:
        """Lines are users' text. The cursor stays where it is."""
        place = self.highlighted or 0
        self.set_options([Text(plain(line).replace("\n", " ")) for line in lines])
        self.highlighted = min(place, self.option_count - 1) if self.option_count else None


class AskJudgement(Ask[Judgement]):
    """Starts with the cursor at the end, so that typing adds to the text that is there."""

    def on_mount(self) -> None:
        field = self.query_one(Input)
        field.select_on_focus = False
        field.action_end()


class ReviewPage(Page):
    def __init__(self, review: Review) -> None:
        super().__init__()
        self.review = review

    def reword(self) -> None:
        """Fill the page again from the review, in the current language."""
        raise NotImplementedError

    def marked(self) -> None:
        """Called once `override` has saved a mark."""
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

    def give(self, answers: list[Answer], judgement: Judgement | None) -> bool:
        return self.saved(lambda: self.review.give(answers, judgement))

    def override(self, answer: Answer) -> None:
        """Ask for points and, where they replace the grader's own, a reason."""
        points, given = answer.item.points, self.review.judgement(answer)

        def read(text: str) -> Judgement:
            judgement = Judgement.read(text, points)
            if not judgement.comment and _needs_reason(answer):
                raise Refusal(Message("review.no_reason"))
            return judgement

        def save(judgement: Judgement | None) -> None:
            if judgement and self.give([answer], judgement):
                self.marked()

        question = Message("review.ask_comment", points=float(points))
        if _needs_reason(answer):
            question = Message("review.ask_override", item=answer.item.key, points=float(points))
        self.app.push_screen(AskJudgement(question, read, str(given or "")), save)

    def mark_message(self, answer: Answer) -> Message | None:
        """The teacher's mark for this answer, or for the student's earlier answer."""
        if judgement := self.review.judgement(answer):
            return Message("review.marked", score=judgement.score, comment=judgement.comment)
        if old := self.review.stale(answer):
            before = " ".join(old.answer.split())[:120]
            return Message("review.stale", score=old.score, answer=before)
        return None


def _needs_reason(answer: Answer) -> bool:
    return answer.item.key == WHOLE or answer.item.status not in ("review", "unreadable")
