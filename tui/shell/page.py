"""The screen that every other screen extends."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from grader.i18n import Message
from tui.shell.base_page import BasePage
from tui.shell.help import Help
from tui.shell.keys import active_keys


class Page(BasePage):
    """A title line, the body, a sentence and a key line, with help under `?`.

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

    ABOUT: ClassVar[Message | None] = None
    """What `?` explains, above the list of keys."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *BasePage.BINDINGS,  # repeated for pages that do not inherit, and list `Page.BINDINGS`
        # F1 is for when a text field has the focus and takes the question mark.
        Binding("question_mark,f1", "help", "shell.key_help"),
    ]

    def action_help(self) -> None:
        self.app.push_screen(Help(self.ABOUT, active_keys(self)))
