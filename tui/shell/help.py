"""What `?` shows: the page explained, its terms, and every key that works on it."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from grader.common.messages import Message
from tui.shell.base_page import BasePage
from tui.shell.glossary import Glossary, definitions
from tui.shell.keys import Key
from tui.shell.words import Panel, Words, say


class KeyTable(Widget):
    def __init__(self, keys: list[Key]) -> None:
        super().__init__()
        self._keys = keys

    def redraw(self) -> None:
        self.refresh(layout=True)

    def _lines(self, width: int) -> list[Content]:
        entries = [(" ".join(key.names), say(key.explanation)) for key in self._keys]
        return definitions(entries, width, "bold $primary")

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        return Content("\n").join(self._lines(self.size.width))


class Help(BasePage):
    HEADING = Message("shell.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(1)", "shell.key_scroll", key_display="↑↓"),
        Binding("up", "scroll(-1)", show=False),
        Binding("question_mark,f1,enter", "back", show=False),
    ]
    AUTO_FOCUS = ""

    def __init__(
        self, about: Sequence[Message], keys: list[Key], terms: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self._about, self._keys, self._terms = about, keys, terms

    def body(self) -> ComposeResult:
        about = [Panel(Message("shell.about"), *map(Words, self._about))] if self._about else []
        terms = [Panel(Message("shell.terms"), Glossary(self._terms))] if self._terms else []
        keys = Panel(Message("shell.keys"), KeyTable(self._keys))
        panels: list[Widget]
        if self.has_class("-broad") and (about or terms):
            panels = [Container(*about, *terms, id="words"), keys]
        else:
            panels = [*about, keys, *terms]
        yield VerticalScroll(Container(*panels, id="columns"))

    def action_scroll(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=3 * lines, animate=False)

    def key_pagedown(self) -> None:
        self.action_scroll(6)

    def key_pageup(self) -> None:
        self.action_scroll(-6)
