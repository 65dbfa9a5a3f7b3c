"""What all pages share, the help page included. Other screens extend `page.Page`."""

from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container

from grader.i18n import Message
from tui.shell.base import BaseApp
from tui.shell.keys import KeyLine
from tui.shell.lines import Sentence, TitleLine, Tone
from tui.shell.textual_patches import PatchedScreen


class BasePage(PatchedScreen):
    """A title line, the body, a sentence and a key line."""

    HEADING: ClassVar[Message | None] = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "shell.key_back"),
        # Ctrl+Q is for when a text field has the focus and takes the letter.
        Binding("q,ctrl+q", "app.quit", "shell.key_quit"),
    ]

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
        with Container(id="body"):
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

    def action_back(self) -> None:
        self.app.go_back()
