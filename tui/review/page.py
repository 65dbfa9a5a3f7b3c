"""What the review's pages share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from rich.style import Style
from rich.text import Text
from textual.binding import Binding, BindingType
from textual.visual import VisualType
from textual.widgets import Input, OptionList
from textual.widgets.input import Selection

from grader.common.messages import Message, Refusal, plain
from grader.handmark.presence import Presence
from grader.handmark.queue import Part
from grader.handmark.review import Answer, PointsGiven, Review
from grader.journal.hand_marks import WAITING, WHOLE
from tui.review.wording import mark_message
from tui.shell import palette
from tui.shell.dialogs import Ask
from tui.shell.page import Page

T = TypeVar("T")


@dataclass(frozen=True)
class Desk:
    """What one marker works with."""

    review: Review
    presence: Presence
    part: Part


class ReviewList(OptionList):
    def show(self, lines: Iterable[VisualType]) -> None:
        """A string is users' text. The cursor stays where it is."""
        place = self.highlighted or 0
        self.set_options([one_line(it) if isinstance(it, str) else it for it in lines])
        self.highlighted = min(place, self.option_count - 1) if self.option_count else None

    @property
    def place(self) -> int:
        return self.highlighted or 0


def one_line(text: str, style: Style = palette.PLAIN) -> Text:
    return Text.assemble((plain(text).replace("\n", " ").expandtabs(1), style))


class AskText(Ask[T]):
    """Typing adds to the text that is there, and the arrows bring back earlier texts.

    With `selected`, typing replaces that many characters at its start instead.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "earlier(1)", "review.key_earlier", key_display="↑↓"),
        Binding("down", "earlier(-1)", show=False),
    ]

    def __init__(
        self,
        question: Message,
        read: Callable[[str], T],
        text: str,
        earlier: Sequence[str] = (),
        selected: int = 0,
    ) -> None:
        texts = [one_line(it).plain for it in (text, *earlier)]  # a field would obey control codes
        super().__init__(question, read, texts[0])
        self._texts, self._at = texts, 0
        self._selected = selected

    def on_mount(self) -> None:
        field = self.query_one(Input)
        field.select_on_focus = False
        if self._selected:
            field.selection = Selection(self._selected, 0)  # the cursor keeps the start in view
        else:
            field.action_end()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "earlier" or len(self._texts) > 1

    def action_earlier(self, by: int) -> None:
        field = self.query_one(Input)
        self._texts[self._at] = field.value
        self._at = (self._at + by) % len(self._texts)
        field.value = self._texts[self._at]
        field.action_end()


def ask_points(
    question: Message,
    read: Callable[[str], PointsGiven],
    given: PointsGiven | None,
    earlier: Sequence[str] = (),
) -> AskText[PointsGiven]:
    """Typing replaces the points that were given, and leaves their comment."""
    text = str(given or "")
    return AskText(question, read, text, earlier, selected=len(text.partition(" ")[0]))


class ReviewPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.review = desk, desk.review
        self.title_bar.trail = [Message("review.title")]
        self.title_bar.file = self.review.marker

    def redraw(self) -> None:
        """Fill the page again from the review, in the current language."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called every few seconds, to show what colleagues have done."""
        try:
            if self.review.refresh():
                self.redraw()
        except Refusal as refusal:
            self.warn(refusal.message)

    def marked(self) -> None:
        """Called once `override` has saved a mark."""
        self.redraw()

    def action_open(self) -> None:
        """Not through the list's own event, which a key that is typed ahead would overtake."""
        if (place := self.query_one(ReviewList).highlighted) is not None:
            self.choose(place)

    def on_option_list_option_selected(self, event: ReviewList.OptionSelected) -> None:
        self.choose(event.option_index)

    def choose(self, place: int) -> None:
        """What a click on a line of the page's list does."""

    def saved(self, change: Callable[[], object]) -> bool:
        """Whether the change was saved. If not, the page says why."""
        try:
            change()
        except Refusal as refusal:
            self.warn(refusal.message)
            return False
        self.warn(None)
        return True

    def decide(self, change: Callable[[], object]) -> None:
        if self.saved(change):
            self.redraw()

    def override(self, answer: Answer) -> None:
        """Ask for points and, where they replace the grader's own, a reason."""
        points, given = answer.mark.points, self.review.judgement(answer)

        def read(text: str) -> PointsGiven:
            judgement = PointsGiven.read(text, points)
            if not judgement.comment and _needs_reason(answer):
                raise Refusal(Message("review.no_reason"))
            return judgement

        def save(judgement: PointsGiven | None) -> None:
            if judgement and self.saved(lambda: self.review.give([answer], judgement)):
                self.marked()

        question = Message("review.ask_points", points=float(points))
        if _needs_reason(answer):
            question = Message("review.ask_override", item=answer.mark.key, points=float(points))
        self.app.push_screen(ask_points(question, read, given), save)

    def mark_message(self, answer: Answer) -> Message | None:
        return mark_message(self.review, answer)


def _needs_reason(answer: Answer) -> bool:
    return answer.mark.key == WHOLE or answer.mark.status not in WAITING
