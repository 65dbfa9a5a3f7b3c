"""Marking one question's explanations, one answer at a time and without names."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll

from grader.i18n import Message, number, verbatim
from grader.review.answer import Answer, Judgement
from grader.review.state import Review
from tui.review.context import Context
from tui.review.page import AskJudgement, ReviewList, ReviewPage
from tui.shell.words import Panel, Words


class Explanations(ReviewPage):
    ABOUT = Message("review.about_explanations")
    AUTO_FOCUS = "ReviewList"
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(n), f"score({n})", "review.key_points", key_display="0-9")
            for n in range(10)
        ),
        Binding("full_stop,comma", "decimals", show=False),
        Binding("c", "comment", "review.key_comment"),
        Binding("enter", "open", "review.key_reuse", priority=True),
        Binding("right,n", "browse(1)", "review.key_browse", key_display="←→", priority=True),
        Binding("left,b", "browse(-1)", show=False, priority=True),
        Binding("o", "other", "review.key_other"),
        Binding("u", "withdraw", "review.key_withdraw", show=False),
    ]

    def __init__(self, review: Review, key: str) -> None:
        super().__init__(review)
        self._question = review.batch.assignment.questions[key]
        self._groups = review.groups(key)
        self._comments: list[Judgement] = []
        self._at = next(iter(self._waiting()), 0)
        self._member = 0  # whose network is shown
        self._typed: tuple[int, int] | None = None  # the last digit key: (group, score)

    def body(self) -> ComposeResult:
        model = Words(getattr(self._question, "model_answer", None))
        with Horizontal():
            with Vertical(id="reading"):
                with Panel(Message("review.model"), id="model"):
                    yield VerticalScroll(model, Words(self._question.ask, id="ask"))
                yield Panel(Message("review.answer"), VerticalScroll(Words()), id="answer")
                yield Panel(Message("review.comments"), ReviewList(), id="comments")
            yield Panel(Message("review.network"), Context(), id="context")

    def on_mount(self) -> None:
        self.reword()

    @property
    def _group(self) -> list[Answer]:
        return self._groups[self._at]

    def _waiting(self) -> list[int]:
        return [
            at
            for at, group in enumerate(self._groups)
            if not all(map(self.review.judgement, group))
        ]

    def reword(self) -> None:
        group, key, count = self._group, self._question.key, len(self._group)
        answer = group[self._member]
        place = {"at": self._at + 1, "count": len(self._groups), "left": len(self._waiting())}
        self.locate(Message("review.place", **place), verbatim(key))
        self.query_one("#answer Words", Words).show(verbatim(answer.item.answer.expandtabs(4)))
        self.query_one("#answer VerticalScroll").scroll_home(animate=False)
        titles = Message("review.answer"), Message("review.network")
        if count > 1:
            which = Message("review.network_of", at=self._member + 1, count=count)
            titles = Message("review.shared_answer", count=count), which
        for panel, title in zip(("#answer", "#context"), titles, strict=True):
            self.query_one(panel, Panel).retitle(title)
        self.query_one(Context).show(self.review.work(answer.submission), key)
        self._comments = self.review.comments(key)
        lines = (f"{number(one.score, self.app.lang)}  {one.comment}" for one in self._comments)
        self.query_one(ReviewList).show(lines)
        unmarked = Message("review.unmarked", points=self._question.points)
        self.tell(
            self.mark_message(answer) or unmarked,
            "good" if self.review.judgement(answer) else "plain",
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"other": len(self._group) > 1, "open": bool(self._comments)}.get(action, True)

    def action_browse(self, by: int) -> None:
        self._at, self._member, self._typed = (self._at + by) % len(self._groups), 0, None
        self.reword()

    def action_other(self) -> None:
        self._member = (self._member + 1) % len(self._group)
        self.reword()

    def action_score(self, score: int) -> None:
        if self._question.points >= 10:  # a second digit must not mark the next answer
            self.action_comment(str(score))
        elif score > self._question.points:
            self.tell(Message("review.too_many", points=self._question.points), "bad")
        else:
            at, given = self._at, self.review.judgement(self._group[0])
            self._mark(Judgement(score, given.comment if given else ""))
            self._typed = at, score

    def action_decimals(self) -> None:
        """Someone is typing `1.5`, and the 1 has already moved on: go back for the rest."""
        if self._typed:
            at, score = self._typed
            self.action_browse(at - self._at)
            self.action_comment(f"{score}.")

    def action_comment(self, typed: str = "") -> None:
        points, given = self._question.points, self.review.judgement(self._group[0])
        read = partial(Judgement.read, points=points)
        ask = AskJudgement(
            Message("review.ask_comment", points=points), read, typed or str(given or "")
        )
        self.app.push_screen(ask, self._mark)

    def on_option_list_option_selected(self, event: ReviewList.OptionSelected) -> None:
        self._mark(self._comments[event.option_index])

    def action_withdraw(self) -> None:
        if self.give(self._group, None):
            self.reword()

    def _mark(self, judgement: Judgement | None) -> None:
        if not judgement or not self.give(self._group, judgement):
            return
        if waiting := self._waiting():
            self.action_browse(next((at for at in waiting if at > self._at), waiting[0]) - self._at)
        else:
            self.reword()
            self.tell(Message("review.question_done"), "good")
