"""The app that the students' lab and the teacher's review both extend."""

import traceback
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import Any, ClassVar, cast

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from grader.i18n import LANGUAGES, Language, Message, plain
from tui.shell import palette, terminal
from tui.shell.screen_diff import ScreenDiff
from tui.shell.typeahead import Typeahead

STYLES = Path(__file__).parent.parent / "styles"

_SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
)


class BaseApp(App[None]):
    """Push a `Page` in `on_mount`, or return one from `get_default_screen`."""

    ENABLE_COMMAND_PALETTE = False  # it would write screenshots to the host's disk
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("L", "language", "shell.key_language", show=False),
        Binding("f2", "language", "shell.key_language", show=False, priority=True),
        Binding("ctrl+c", "quit", show=False),
    ]
    CSS_PATH: ClassVar[list[str | PurePath]] = [*sorted(STYLES.glob("*.tcss"))]

    shows_traceback = True

    def __init__(self, lang: Language = "en", ascii: bool = False) -> None:
        super().__init__(ansi_color=True)
        self.lang: Language = lang
        self.ascii = ascii or not terminal.speaks_unicode()
        self.glyph_filter = terminal.glyph_filter(self.ascii)
        self.animation_level = "none"  # every frame of an animation would cross the network
        self.register_theme(palette.COLOURLESS_THEME if self.no_color else palette.THEME)
        self.theme = palette.THEME.name
        self.typeahead = Typeahead(self)
        self._mirror = ScreenDiff()
        terminal.tolerate_stray_bytes()

    async def on_event(self, event: events.Event) -> None:
        typed = isinstance(event, events.Key | events.Paste) and not event.is_forwarded
        if typed and self.typeahead.holds(event):
            return
        paging = isinstance(event, events.Key) and event.key in ("pageup", "pagedown")
        if paging and self.focused and not self.focused.scrollable_content_region:
            return  # Textual's list would crash, when a tiny window leaves it no room
        await super().on_event(event)

    def say(self, message: Message | str, /, **values: object) -> str:
        """A message, or a message's id and values, as plain text in the current language."""
        if isinstance(message, str):
            message = Message(message, **values)
        text = message.text(self.lang)
        return text.translate(_SPELLED_OUT) if self.ascii and self.lang == "de" else text

    def action_language(self) -> None:
        """Switch to the next language, and call `reword()` on each screen or widget that has it."""
        self.lang = LANGUAGES[(LANGUAGES.index(self.lang) + 1) % len(LANGUAGES)]
        for screen in self.screen_stack:
            for node in screen.walk_children(with_self=True):
                if reword := getattr(node, "reword", None):
                    reword()

    def go_back(self) -> None:
        """What escape does on a page: return to the page under it, if there is one."""
        if sum(screen.id != "_default" for screen in self.screen_stack) > 1:
            self.pop_screen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self.glyph_filter] if self.glyph_filter else filters

    def open_url(self, url: str, *, new_tab: bool = True) -> None:
        """Never: over SSH, the browser would open on the host."""

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if isinstance(renderable, ChopsUpdate | LayoutUpdate):
            self._mirror.update, renderable = renderable, cast(RenderableType, self._mirror)
        super()._display(screen, renderable)

    def _fatal_error(self) -> None:
        # Textual's own report prints local variables, and with them people's answers.
        report = self.say("shell.crashed")
        if self.shows_traceback:
            cause = getattr(self._exception, "error", self._exception)  # a worker wraps its error
            report = f"{plain(''.join(traceback.format_exception(cause)))}\n{report}"
        self._exit_renderables.append(Text(report))
        self._close_messages_no_wait()
