"""Marking one question's explanations, one answer at a time and without names."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from grader.common.messages import Message, then, verbatim
from grader.handmark.queue import MarkingQueue
from grader.handmark.review import Answer, PointsGiven
from grader.questions.core.rubric import RubricItem, items_that_earn, rubric_score
from tui.review.context import Context
from tui.review.page import AskText, Desk, ReviewPage
from tui.review.rubric import ReadingColumn, RubricEditor
from tui.review.wording import (
    hand_mark_message,
    typed,
)
from tui.shell.page import ROOMY
from tui.shell.words import Panel, say


class Explanations(ReviewPage[RubricItem]):
    """Keys change a draft, which starts from the last hand mark. Only Enter saves it."""

    ABOUT = Message("review.about_explanations")
    BINDINGS: ClassVar[list[BindingType]] = [
        *(
            Binding(str(n), f"digit({n})", "review.key_tick", key_display="1-9")
            for n in range(1, 10)
        ),
        Binding("enter", "save", "review.key_save", priority=True),
        Binding("C", "comment", "review.key_comment"),
        Binding("a", "add_item", "review.key_add", tooltip="review.do_add"),
        Binding("right", "browse(1)", "review.key_browse", key_display="←→", priority=True),
        Binding("left", "browse(-1)", show=False, priority=True),
        Binding("0", "digit(0)", "review.key_nothing", show=False),
        Binding("plus", "everything", "review.key_full", show=False),
        Binding("space", "toggle_item", "review.do_toggle", show=False),
        Binding("equals_sign", "points", "review.do_points", show=False),
        Binding("e", "edit_item", "review.do_edit", show=False),
        Binding("d", "delete_item", "review.do_delete", show=False),
        Binding("s", "model", "review.do_model", show=False),
        Binding("greater_than_sign", "other", "review.do_other", key_display=">", show=False),
        Binding("u", "undo", "review.do_undo", show=False),
        Binding("backspace", "withdraw", "review.key_withdraw", show=False),
    ]

    def __init__(self, desk: Desk, queue: MarkingQueue) -> None:
        super().__init__(desk)
        self._queue, self._question = queue, self.review.questions[queue.groups[0][0].mark.key]
        self._editor = RubricEditor(self, self._question.key)
        self._offer: PointsGiven | None = None
        self._saves: list[tuple[int, PointsGiven | None, PointsGiven]] = []  # (place, old, new)
        self._turn_to(queue.hand_out() or 0)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield ReadingColumn(self._question, self.list)
            yield Panel(Message("review.network"), Context(), id="context")

    def on_mount(self) -> None:
        self.query_one("#model").display = self.app.size.height >= ROOMY.height or not self._rubric
        self.redraw()

    @property
    def _group(self) -> list[Answer]:
        return self._queue.groups[self._at]

    @property
    def _rubric(self) -> list[RubricItem]:
        return self.review.rubric(self._question.key)

    def _turn_to(self, at: int) -> None:
        self._at, self._member = at, 0  # the member whose network is shown
        self._seen = self.review.seen(self._group)
        self._draft = self.review.points_given(self._group[0])
        self._why_offered: str | None = None  # the id of the message that says so
        if not self._seen and (given := self._queue.given_to_equal(at)):
            self._draft, self._why_offered = replace(given, comment=""), "review.equal_on_offer"
        elif not self._seen and self._offer:
            self._draft, self._why_offered = self._offer, "review.on_offer"
        self._queue.hold(at)

    def redraw(self) -> None:
        group, queue, count = self._group, self._queue, len(self._group)
        place = Message("review.place", at=self._at + 1, count=len(queue.groups), left=queue.left)
        self.locate(place, verbatim(self._question.key))
        answer = group[self._member]
        self.write(typed=typed(answer))
        titles = Message("review.answer"), Message("review.network")
        if count > 1:
            which = Message("review.network_of", at=self._member + 1, count=count)
            titles = Message("review.shared_answer", count=count), which
        for panel, title in zip(("#answer", "#context"), titles, strict=True):
            self.query_one(panel, Panel).retitle(title)
        hint = "" if self.query_one("#model").display else say("review.model")
        self.query_one("#answer").border_subtitle = Content(hint)
        self.query_one(Context).show(self.review.work(answer.submission), self._question.key)
        self._show_draft()

    def _show_draft(self) -> None:
        if self._draft and self._draft.ticks is not None:  # an item's points may have changed
            self._draft = self._ticked(self._draft.ticks)
        draft, answer, points = self._draft, self._group[0], self._question.points
        is_saved = bool(draft) and draft == self.review.points_given(answer)
        title = Message("review.rubric_score", score=draft.score if draft else "?", points=points)
        self.query_one("#rubric", Panel).retitle(title)
        remark = (
            Message("review.comment", comment=draft.comment) if draft and draft.comment else None
        )
        remark = remark or (None if self._rubric else Message("review.no_rubric"))
        self.query_one(ReadingColumn).show_rubric(self._rubric, draft, is_saved, remark)
        given = hand_mark_message(self.review, answer)
        if is_saved:
            self.tell(given, "good")
        elif readers := self._queue.readers(self._at):
            self.tell(Message("review.being_read", markers=readers), "notice")
        else:
            self.tell(then(given, self._advice()), "notice" if given else "plain")
        self.refresh_bindings()

    def _advice(self) -> Message:
        if not self._draft:
            unmarked = Message("review.unmarked", points=self._question.points)
            return Message("review.tick_or_none") if self._rubric else unmarked
        return Message(self._why_offered or "review.not_saved", score=self._draft.score)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("toggle_item", "edit_item", "delete_item"):
            return bool(self._rubric)
        if action == "digit" and self._rubric:
            return parameters[0] in range(len(self._rubric) + 1)
        return action != "other" or len(self._group) > 1

    # Changing the draft

    def _ticked(self, names: Iterable[str]) -> PointsGiven:
        wanted = set(names)
        items = [item for item in self._rubric if item.name in wanted]
        score, comment = rubric_score(items, self._question.points), self._comment
        return PointsGiven(score, comment, frozenset(item.name for item in items))

    @property
    def _comment(self) -> str:
        return self._draft.comment if self._draft else ""

    def _change(self, draft: PointsGiven) -> None:
        self._draft, self._why_offered = draft, None
        self._show_draft()

    def _toggle(self, at: int) -> None:
        if at < len(self._rubric):
            self.list.highlighted = at
            ticks = (self._draft and self._draft.ticks) or frozenset()
            self._change(self._ticked(ticks ^ {self._rubric[at].name}))

    def action_digit(self, digit: int) -> None:
        if not self._rubric:
            self.action_points(str(digit))
        elif digit:
            self._toggle(digit - 1)
        else:
            self._change(self._ticked(()))

    def action_toggle_item(self) -> None:
        self._toggle(self.list.place)

    def choose(self, entry: RubricItem) -> None:
        self._toggle(self.list.listed.index(entry))

    def action_everything(self) -> None:
        if self._rubric:
            self._change(self._ticked(item.name for item in items_that_earn(self._rubric)))
        else:
            self._change(PointsGiven(self._question.points, self._comment))

    def _commented(self) -> list[PointsGiven]:
        """The hand marks with a comment on this question, the latest first."""
        answers = (group[0] for group in self._queue.groups)
        found = [(it, one.mark) for one in answers for it in self.review.hand_marks(one)]
        found.sort(key=lambda pair: pair[0].decision.time, reverse=True)
        return [PointsGiven.of(hand_mark, mark) for hand_mark, mark in found if hand_mark.comment]

    def action_comment(self) -> None:
        def keep(comment: str) -> None:
            self._change(replace(self._draft or self._ticked(()), comment=comment))

        if not self._rubric:
            self.action_points(str(self._draft or ""))
            return
        earlier = list(dict.fromkeys(one.comment for one in self._commented()))
        self.ask(AskText(Message("review.ask_comment"), str.strip, self._comment, earlier), keep)

    def action_points(self, start: str | None = None) -> None:
        """Typing goes on after `start`. Without that, it replaces the draft's points."""

        def save(given: PointsGiven) -> None:
            self._change(given)
            self.action_save()

        question = Message("review.ask_points", points=self._question.points)
        read = partial(PointsGiven.read, points=self._question.points)
        text = str(self._draft or "") if start is None else start
        earlier = list(dict.fromkeys(map(str, self._commented())))
        self.ask(AskText(question, read, text, earlier, edits_points=start is None), save)

    # Saving and moving

    def _give_group(self, given: PointsGiven | None) -> bool:
        def save() -> None:
            self.review.refresh()
            self.review.give(self._group, given, self._seen)

        return self.saved(save)

    def action_save(self) -> None:
        if not (draft := self._draft):
            self.tell(self._advice(), "notice")
            return
        before = self.review.points_given(self._group[0])
        if any(self.review.points_given(one) != draft for one in self._group):
            if not self._give_group(draft):
                return
            self._saves.append((self._at, before, draft))
        self._offer = replace(draft, comment="")
        if not all(map(self.review.points_given, self._group)):  # a colleague marked it meanwhile
            self._seen = self.review.seen(self._group)
            self.redraw()
        elif (at := self._queue.hand_out(self._at)) is not None:
            self._go_to(at)
        else:
            self._go_to(self._at)
            self.tell(self._ending(), "good")

    def _ending(self) -> Message:
        if self._queue.left:
            return Message("review.rest_is_taken")
        if self.review.unmarked(self._question.key):
            return Message("review.part_done")
        return Message("review.question_done")

    def _go_to(self, at: int) -> None:
        self._turn_to(at)
        self.query_one("#answer VerticalScroll").scroll_home(animate=False)
        self.redraw()

    def action_browse(self, by: int) -> None:
        self._go_to((self._at + by) % len(self._queue.groups))

    def action_other(self) -> None:
        self._member = (self._member + 1) % len(self._group)
        self.redraw()

    def action_model(self) -> None:
        model = self.query_one("#model")
        model.display = not model.display
        self.redraw()

    def action_withdraw(self) -> None:
        if self._seen and self._give_group(None):
            self._go_to(self._at)

    def action_undo(self) -> None:
        if not self._saves:
            self.tell(Message("review.nothing_to_undo"), "notice")
            return
        at, before, given = self._saves[-1]
        self._turn_to(at)
        own = (it for one in self._group for it in self.review.decisions.current(one.topic))
        self._seen = {decision.id for decision in own if decision.marker == self.review.marker}
        if self._give_group(before):
            self._saves.pop()
            self._offer = given
        self._go_to(at)

    # Changing the rubric

    def action_add_item(self) -> None:
        self._editor.add(then=lambda: self._toggle(len(self._rubric) - 1))

    def action_edit_item(self) -> None:
        self._editor.edit(self.list.current)

    def action_delete_item(self) -> None:
        self._editor.delete(self.list.current)
