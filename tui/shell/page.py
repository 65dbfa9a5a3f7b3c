"""The screen that every other screen extends."""

from typing import Any, ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen

from grader.wording import Message
from tui.shell.base import BaseApp
from tui.shell.keys import KeyLine, active_keys
from tui.shell.lines import Sentence, TitleLine, Tone
from tui.shell.still import Box


class Page(Screen[Any]):
    """A title line, the body, a sentence and a key line.

        class Lesson(Page):
            HEADING = Message("lesson.title")
            ABOUT = Message("lesson.help")
            BINDINGS = [Binding("n", "next", "shell.key_next")]  # the description is a message id

            def body(self) -> ComposeResult:
                yield Panel(Message("lesson.network"), NetworkView())

            def action_next(self) -> None:
                self.tell(Message("lesson.done"), "good")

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

    def warn(self, message: Message | None) -> None:
        """Show a lasting problem, such as a failed save, until it is withdrawn with None."""
        self._alert.show(message, "bad")

    def locate(self, place: Message | None, heading: Message | None = None) -> None:
        """Set the right end of the title line ("Step 3 of 5"), and perhaps another heading."""
        self._title_line.show(heading or self._title_line.heading, place)

    def action_back(self) -> None:
        self.app.go_back()

    def action_help(self) -> None:
        from tui.shell.help import Help

        self.app.push_screen(Help(self.ABOUT, active_keys(self)))
