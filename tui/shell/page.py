"""The screen that every other screen extends."""

import asyncio
from functools import cached_property
from typing import Any, ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import UPDATE_PERIOD, Screen
from textual.timer import Timer

from grader.i18n import Message
from tui.shell.base import BaseApp
from tui.shell.keys import KeyLine, active_keys
from tui.shell.lines import Sentence, TitleLine, Tone
from tui.shell.still import Box


class Page(Screen[Any]):
    """A title line, the body, a sentence and a key line.

        class Lesson(Page):
            HEADING = Message("workbench.title")
            ABOUT = Message("workbench.about")
            BINDINGS = [Binding("n", "next", "shell.key_next")]  # the description is a message id

            def body(self) -> ComposeResult:
                yield Panel(Message("workbench.example"), NetworkView())

            def action_next(self) -> None:
                self.tell(Message("workbench.all_learned"), "good")

    Whatever is given as a `Message` follows a switch of language. If you call `say` yourself, do so
    in a method `reword()` of the screen or widget: it is called at each switch.
    """

    HEADING: ClassVar[Message | None] = None
    ABOUT: ClassVar[Message | None] = None
    """What `?` explains, above the list of keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "shell.key_back"),
        # The second key of each is for when a text field has the focus and takes the first.
        Binding("question_mark,f1", "help", "shell.key_help"),
        Binding("q,ctrl+q", "app.quit", "shell.key_quit"),
    ]
    DEFAULT_CSS = """
    Page { overflow: hidden; }
    Page > #alert { min-height: 0; }
    """

    BLANK = True

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self._title_line = TitleLine()
        self._title_line.heading = self.HEADING
        self._alert = Sentence(id="alert")
        self.sentence = Sentence(id="sentence")

    def body(self) -> ComposeResult:
        """The page's own widgets, one under another."""
        yield from ()

    def compose(self) -> ComposeResult:
        yield self._title_line
        with Box(id="body"):
            yield from self.body()
        yield self._alert
        yield self.sentence
        yield KeyLine()

    def tell(self, message: Message | None, tone: Tone = "plain") -> None:
        """Say what just happened or what to do next, above the key line."""
        self.sentence.show(message, tone)

    def warn(self, message: Message | None, tone: Tone = "bad") -> None:
        """Show a lasting problem, such as a failed save, until it is withdrawn with None."""
        self._alert.show(message, tone)

    def locate(self, place: Message | None, heading: Message | None = None) -> None:
        """Set the right end of the title line ("Step 3 of 5"), and perhaps another heading."""
        self._title_line.show(heading or self._title_line.heading, place)

    @cached_property
    def _update_timer(self) -> Timer:
        return self.set_interval(UPDATE_PERIOD, self._paint, pause=True)

    async def _paint(self) -> None:
        """Let messages under way arrive first, where Textual would paint at the first change.

        So an edit is saved before it is seen, and all that a key does is in one frame.
        """
        for _ in range(50):
            if not any(node.message_queue_size for node in (self.app, *self.app._registry)):
                break
            await asyncio.sleep(0)
        self._on_timer_update()

    def action_back(self) -> None:
        self.app.go_back()

    def action_help(self) -> None:
        from tui.shell.help import Help

        self.app.push_screen(Help(self.ABOUT, active_keys(self)))
