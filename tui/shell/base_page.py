"""What all pages share, the help page included. Other screens extend `page.Page`."""

from collections.abc import Sequence
from typing import ClassVar

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.geometry import Size

from grader.common.messages import Message
from tui.shell.base_app import BaseApp
from tui.shell.glossary import Glossary
from tui.shell.keys import KeyLine
from tui.shell.sentence import Sentence, Tone
from tui.shell.textual_patches import PatchedScreen
from tui.shell.title import TitleBar
from tui.shell.words import RefusalLine

ROOMY = Size(120, 30)  # from here on, the frame has margins and the course stands at the side


class BasePage(PatchedScreen):
    """A title bar, the body, a sentence, a glossary if there is room, and a key line."""

    HEADING: ClassVar[Message | None] = None
    TERMS: ClassVar[Sequence[str]] = ()
    """Names in `messages/glossary.yaml`. Call `define` where they change."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "shell.key_back"),
        # Ctrl+Q is for when a text field has the focus and takes the letter.
        Binding("q,ctrl+q", "app.quit", "shell.key_quit"),
    ]

    app = getters.app(BaseApp)

    def __init__(self) -> None:
        super().__init__()
        self.title_bar = TitleBar()
        self.title_bar.heading = self.HEADING
        self.glossary = Glossary(self.TERMS, id="glossary")
        self._alert = Sentence(id="alert")
        self.sentence = Sentence(id="sentence")

    def body(self) -> ComposeResult:
        """The page's own widgets, one under another."""
        yield from ()

    def compose(self) -> ComposeResult:
        self.fit(self.app.size)
        yield self.title_bar
        yield KeyLine()
        with Container(id="body"):
            yield from self.body()
        yield self._alert
        yield self.sentence
        yield self.glossary
        yield RefusalLine()

    def on_resize(self) -> None:
        self.fit(self.size)

    def fit(self, size: Size) -> None:
        """Use the room that there is. The glossary takes only lines beyond those of `ROOMY`."""
        self.set_class(size.width >= ROOMY.width, "-broad")
        self.set_class(size.height >= ROOMY.height, "-high")
        terms = len(self.glossary.terms)
        spare = size.height - ROOMY.height
        self.glossary.display = size.width >= ROOMY.width and 0 < terms < spare - 1

    def define(self, terms: Sequence[str]) -> None:
        """Name the terms that are on screen now."""
        self.glossary.show(terms)
        self.fit(self.app.size)

    def tell(self, message: Message | None, tone: Tone = "plain") -> None:
        """Say what just happened or what to do next, above the key line."""
        self.sentence.show(message, tone)

    def warn(self, message: Message | None, tone: Tone = "bad") -> None:
        """Show a lasting problem, such as a failed save, until it is withdrawn with None."""
        self._alert.show(message, tone)

    def locate(self, place: Message | None, heading: Message | None = None) -> None:
        """Set the right end of the title bar ("Step 3 of 5"), and perhaps another heading."""
        bar = self.title_bar
        if (heading or bar.heading, place) != (bar.heading, bar.place):
            bar.heading, bar.place = heading or bar.heading, place
            bar.refresh()

    def action_back(self) -> None:
        self.app.go_back()
