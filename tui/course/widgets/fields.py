"""The fields for a number, a yes or no, and prose."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message as Event
from textual.widget import Widget
from textual.widgets import Input, TextArea

from grader.i18n import plain
from tui.shell.words import say

MOST_PROSE = 20_000  # characters: ten pages, and far below the size at which a file is refused


class Edited(Event):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class NumberInput(Input):
    """Leaves letters to the page's keys."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character) and str(character) in "0123456789.,% -"

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class YesOrNo(Widget, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,y,j", "choose(True)", "common.yes"),
        Binding("right,n", "choose(False)", "common.no"),
    ]
    DEFAULT_CSS = "YesOrNo { height: 1; }"

    choice: bool | None = None

    def render(self) -> Content:
        return Content("   ").join(
            Content.styled(f"(x) {say(word)}", "bold reverse")
            if self.choice is value
            else Content(f"( ) {say(word)}")
            for value, word in ((True, "common.yes"), (False, "common.no"))
        )

    def on_click(self, event: events.Click) -> None:
        self.action_choose(event.x < len(say("common.yes")) + 6)

    def action_choose(self, choice: bool) -> None:
        self.choice = choice
        self.post_message(Edited(say("common.yes" if choice else "common.no")))


class Prose(TextArea):
    def on_paste(self, event: events.Paste) -> None:
        event.text = plain(event.text.replace("\r\n", "\n").replace("\r", "\n"))
        if len(self.text) + len(event.text) > MOST_PROSE:
            event.prevent_default().stop()
            self.notify(say("course.too_long", limit=MOST_PROSE), severity="warning", markup=False)
