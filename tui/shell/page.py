"""The screen that every other screen extends."""

from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from grader.common.messages import Message
from tui.shell.base_page import BasePage
from tui.shell.help import Help
from tui.shell.keys import active_keys
from tui.shell.sentence import Sentence
from tui.shell.words import refuse, say


class Page(BasePage):
    """A title bar, the body, a sentence and a key line, with help under `?`.

        class Lesson(Page):
            HEADING = Message("workbench.title")
            ABOUT = Message("workbench.about")
            TERMS = ("weight", "cue")  # explained below the sentence, and in the help
            BINDINGS = [Binding("n", "next", "shell.key_next")]  # the description is a message id

            def body(self) -> ComposeResult:
                yield Panel(Message("workbench.example"), NetworkView())

            def action_next(self) -> None:
                self.tell(Message("workbench.all_learned"), "good")

    Whatever is given as a `Message` follows a switch of language. If you call `say` yourself, do so
    in a method `redraw()` of the screen or widget: it is called at each switch.
    """

    ABOUT: ClassVar[Message | None] = None
    """What `?` explains, above the list of keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *BasePage.BINDINGS,  # repeated for pages that do not inherit, and list `Page.BINDINGS`
        # F1 is for when a text field has the focus and takes the question mark.
        Binding("question_mark,f1", "help", "shell.key_help"),
    ]

    def about(self) -> Message | None:
        """Override it where the explanation depends on what the page shows."""
        return self.ABOUT

    def on_key(self, event: events.Key) -> None:
        """No character is dropped in silence: one that gets this far must be one of the keys."""
        if event.is_printable and event.key not in self.active_bindings:
            name = say("shell.space") if event.character == " " else event.character
            refuse(self.why_refused() or Message("shell.stray_key", key=name))

    def why_refused(self) -> Message | None:
        """Override it where there is more to say than that nothing takes what was typed."""
        return None

    def action_help(self) -> None:
        cut = [card.message for card in self.query(Sentence) if card.display and card.is_cut]
        texts = [text for text in (*cut, self.about()) if text]
        page = Help(texts, active_keys(self), self.glossary.terms)
        page.title_bar.trail = [heading] if (heading := self.title_bar.heading) else []
        self.app.push_screen(page)
