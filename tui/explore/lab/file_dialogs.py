"""The lab's dialogs for taking other data and for saving results.

Only these reach the disk, and on a server they offer nothing that does.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import OptionList

from grader.common.messages import Message, Refusal
from tui.app import LabApp
from tui.shell.dialogs import Ask, Dialog
from tui.shell.keys import KeyLine
from tui.shell.words import Words, say
from tui.training.data_file import load
from tui.training.data_sets import BUILT_IN, built_in, chosen_letters
from tui.training.state import Lab


class DataChooser(Dialog[int | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "shell.key_accept", priority=True),
        Binding("escape", "dismiss(None)", "shell.key_cancel"),
    ]

    def __init__(self, titles: list[Message]) -> None:
        super().__init__()
        self._titles = titles

    def compose(self) -> ComposeResult:
        options = OptionList(*(Content(say(title)) for title in self._titles))
        yield Vertical(Words(Message("lab.which_data")), options)
        yield KeyLine()

    def action_accept(self) -> None:
        self.dismiss(self.query_one(OptionList).highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


def choose_data(app: LabApp, lab: Lab, taken: Callable[[], None]) -> None:
    """`taken` is called once the lab has other data."""

    def ask(question: Message, read: Callable[[str], None]) -> None:
        app.push_screen(Ask(question, read))

    def take_built_in(name: str) -> None:
        lab.take(built_in(name))
        taken()

    def take_letters(text: str) -> None:
        # Spaces that merely part the letters, as in "a e i", do not choose the space.
        lab.take(chosen_letters(text if text.count(" ") == 1 else text.replace(" ", "")))
        taken()

    def take_file(text: str) -> None:
        lab.take(load(_file_name(text)))
        taken()

    ways = [(built_in(name).title, partial(take_built_in, name)) for name in BUILT_IN]
    letters = partial(ask, Message("lab.which_letters"), take_letters)
    ways.append((Message("lab.some_letters"), letters))
    if not app.settings.hosting:
        own_file = partial(ask, Message("lab.which_file", folder=Path.cwd()), take_file)
        ways.append((Message("lab.own_file"), own_file))
    chooser = DataChooser([title for title, _ in ways])
    app.push_screen(chooser, lambda at: None if at is None else ways[at][1]())


def save_results(app: LabApp, lab: Lab, tell: Callable[[Message], None]) -> None:
    if app.settings.hosting:
        return
    from tui.training import export  # it loads the library for workbooks

    def save(text: str) -> Path:
        if not (name := _file_name(text)):
            raise Refusal(Message("lab.needs_name"))
        try:
            path = Path(name).expanduser()
            export.save_results(path, lab.data, lab.seed, {lab.recipe: lab.shown.weights})
        except (OSError, RuntimeError, ValueError):  # too long, or ~ before an unknown user
            raise Refusal(Message("lab.needs_name")) from None
        return path.absolute()

    suggested = f"pm-{lab.recipe.method}-{lab.recipe.units}-{lab.seed}.xlsx"
    app.push_screen(
        Ask(Message("lab.where_to_save"), save, suggested),
        lambda path: tell(Message("lab.saved", file=path)) if path else None,
    )


def _file_name(text: str) -> str:
    """A path that is copied or dragged into a terminal often comes in quotation marks."""
    return text.strip().strip("\"'")
