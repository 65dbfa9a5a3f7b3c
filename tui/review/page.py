"""What the review's pages share: a list with details, dialogs, and saving a decision."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, Generic, TypeVar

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
from tui.shell import palette
from tui.shell.dialogs import Ask
from tui.shell.page import Page
from tui.shell.words import Words

T = TypeVar("T")
Entry = TypeVar("Entry")


@dataclass(frozen=True)
class Desk:
    """What one marker works with."""

    review: Review
    presence: Presence
    part: Part


class ReviewList(OptionList, Generic[Entry]):
    """A line for each of some entries, such as files or students."""

    listed: Sequence[Entry] = ()

    def show(self, listed: Sequence[Entry], lines: Iterable[VisualType]) -> None:
        """A string is users' text. The cursor stays where it is, and no event is posted."""
        self.listed, place = listed, self.place
        with self.prevent(self.OptionHighlighted):
            self.set_options([one_line(it) if isinstance(it, str) else it for it in lines])
            self.highlighted = min(place, len(listed) - 1) if listed else None

    @property
    def place(self) -> int:
        return self.highlighted or 0

    @property
    def current(self) -> Entry:
        return self.listed[self.place]

    def go_to(self, is_wanted: Callable[[Entry], object]) -> None:
        """Move to the first such entry from the cursor on, or else from the top, if any."""
        places = [at for at, one in enumerate(self.listed) if is_wanted(one)]
        self.highlighted = min(places, key=lambda at: (at < self.place, at), default=self.place)


def one_line(text: str, style: Style = palette.PLAIN) -> Text:
    return Text.assemble((plain(text).replace("\n", " ").expandtabs(1), style))


class AskText(Ask[T]):
    """Typing adds to the text that is there, and the arrows bring back earlier texts.

    With `edits_points`, typing replaces the points at its start instead, and leaves the rest.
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
        edits_points: bool = False,
    ) -> None:
        texts = [one_line(it).plain for it in (text, *earlier)]  # a field would obey control codes
        super().__init__(question, read, texts[0])
        self._texts, self._at = texts, 0
        self._selected = len(text.partition(" ")[0]) if edits_points else 0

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


class ReviewPage(Page, Generic[Entry]):
    """A page with one list, and the details of the entry under its cursor."""

    AUTO_FOCUS = "ReviewList"

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.review = desk, desk.review
        self.list = ReviewList[Entry]()
        self.title_bar.trail = [Message("review.title")]
        self.title_bar.file = self.review.marker

    def redraw(self) -> None:
        """Fill the page again from the review, in the current language."""
        raise NotImplementedError

    def show_details(self) -> None:
        """Show what belongs to the list's current entry."""

    def choose(self, entry: Entry) -> None:
        """What a click on a line of the list does."""

    def fill(self, listed: Sequence[Entry], line: Callable[[Entry], VisualType]) -> None:
        self.list.show(listed, map(line, listed))
        self.show_details()

    def on_option_list_option_highlighted(self) -> None:
        self.show_details()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.choose(self.list.listed[event.option_index])

    def action_open(self) -> None:
        """Not through the list's own event, which a key that is typed ahead would overtake."""
        if self.list.listed:
            self.choose(self.list.current)

    def write(self, **messages: Message | None) -> None:
        """Show each message in the paragraph that has its name as an id."""
        for name, message in messages.items():
            self.query_one(f"#{name}", Words).show(message)

    def catch_up(self) -> None:
        """Called every few seconds, to show what colleagues have done."""
        try:
            if self.review.refresh():
                self.redraw()
        except Refusal as refusal:
            self.warn(refusal.message)

    def saved(self, change: Callable[[], object]) -> bool:
        """Whether the change was saved. If not, the page says why."""
        try:
            change()
        except Refusal as refusal:
            self.warn(refusal.message)
            return False
        self.warn(None)
        return True

    def decide(self, change: Callable[[], object]) -> bool:
        """Like `saved`, and the page then shows the decision."""
        if is_saved := self.saved(change):
            self.redraw()
        return is_saved

    def ask(self, dialog: Ask[T], then: Callable[[T], object]) -> None:
        """Pass the answer on, unless the dialog is cancelled."""

        def answered(answer: T | None) -> None:
            if answer is not None:
                then(answer)

        self.app.push_screen(dialog, answered)

    def give(self, answer: Answer, given: PointsGiven | None) -> bool:
        """Save a hand mark, or withdraw it with None."""
        return self.decide(lambda: self.review.give([answer], given))

    def override(self, answer: Answer) -> None:
        """Ask for points and, where they replace the grader's own, a reason."""
        key, points = answer.mark.key, float(answer.mark.points)
        needs_reason = key == WHOLE or answer.mark.status not in WAITING

        def read(text: str) -> PointsGiven:
            given = PointsGiven.read(text, points)
            if needs_reason and not given.comment:
                raise Refusal(Message("review.no_reason"))
            return given

        question = Message("review.ask_points", points=points)
        if needs_reason:
            question = Message("review.ask_override", item=key, points=points)
        text = str(self.review.points_given(answer) or "")
        self.ask(AskText(question, read, text, edits_points=True), partial(self.give, answer))
