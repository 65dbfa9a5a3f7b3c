"""Text in the app's current language. None of it is ever read as markup."""

from typing import cast

from textual.content import Content
from textual.timer import Timer
from textual.widget import Widget

from grader.common.messages import Message
from tui.shell.base_app import BaseApp
from tui.shell.textual_patches import running_app


def say(message: Message | str, /, **values: object) -> str:
    """`say("widgets.divide", count=3)` or `say(message)`, anywhere in a running app.

    The result may hold users' text: give it to a widget as `Content(text)`, not as a string.
    """
    return cast(BaseApp, running_app()).say(message, **values)


class Words(Widget):
    """A wrapped paragraph that follows the language."""

    def __init__(
        self, message: Message | None = None, *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.message = message

    def show(self, message: Message | None) -> None:
        if message != self.message:
            self.message = message
            self.redraw()

    def redraw(self) -> None:
        self.refresh(layout=True)

    def render(self) -> Content:
        return Content(say(self.message) if self.message else "")


class RefusalLine(Words):
    """Covers the title bar for a while, so that it outlasts the keys that follow a refused one."""

    SECONDS = 5
    _timer: Timer | None = None

    def flash(self, reason: Message) -> None:
        if self._timer:
            self._timer.stop()
        self.show(reason)
        self.display = True
        self._timer = self.set_timer(self.SECONDS, self._hide)

    def _hide(self) -> None:
        self.display = False


def refuse(reason: Message) -> None:
    """Say on the open page why a key or a paste was not taken."""
    for line in running_app().screen.query(RefusalLine):
        line.flash(reason)


class Panel(Widget):
    """A shade with a title that follows the language, and lights up while it holds the focus.

    `Panel(heading, child)`, or `with Panel(...):` in `body`. It fills the room it gets.
    """

    DEFAULT_CLASSES = "panel"

    def __init__(self, heading: Message, *children: Widget, id: str | None = None) -> None:
        super().__init__(*children, id=id)
        self.heading = heading

    def on_mount(self) -> None:
        self.redraw()

    def retitle(self, heading: Message) -> None:
        if heading != self.heading:
            self.heading = heading
            self.redraw()

    def redraw(self) -> None:
        self.border_title = Content(say(self.heading))
