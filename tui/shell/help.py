"""What `?` shows: the page explained, and every key that works on it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget

from grader.i18n import Message
from tui.shell.base_page import BasePage
from tui.shell.keys import Key
from tui.shell.words import Words, say


class KeyTable(Widget):
    def __init__(self, keys: list[Key]) -> None:
        super().__init__()
        self._keys = keys

    def reword(self) -> None:
        self.refresh(layout=True)

    def render(self) -> Content:
        names = [" ".join(key.names) for key in self._keys]
        width = max(map(len, names), default=0)
        return Content("\n").join(
            Content.assemble((name.rjust(width), "bold $primary"), "  ", say(key.explanation))
            for name, key in zip(names, self._keys, strict=True)
        )


class Help(BasePage):
    HEADING = Message("shell.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(1)", "shell.key_scroll", key_display="↑↓"),
        Binding("up", "scroll(-1)", show=False),
        Binding("question_mark,f1,enter", "back", show=False),
    ]
    AUTO_FOCUS = ""

    def __init__(self, about: Message | None, keys: list[Key]) -> None:
        super().__init__()
        self._about, self._keys = about, keys

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="panel"):
            if self._about:
                yield Words(self._about)
            yield KeyTable(self._keys)

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=3 * lines, animate=False)

    def key_pagedown(self) -> None:
        self.action_scroll(6)

    def key_pageup(self) -> None:
        self.action_scroll(-6)
