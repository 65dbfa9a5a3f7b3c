"""The student's name and id, where no login has given them."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from grader.common.messages import Message, plain, then
from grader.reading.keys import IDENTITY
from tui.course.page import CoursePage
from tui.shell.words import Panel, Words


class Identity(CoursePage):
    HEADING = Message("hand_in.identity")
    ABOUT = Message("home.about_identity")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "accept", "shell.key_accept", priority=True),
        Binding("tab,down,up", "app.focus_next", "hand_in.key_field"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.stand_at("hand_in", "hand_in")
        self._fields = {key: Input(name=key, max_length=200) for key in IDENTITY}

    def body(self) -> ComposeResult:
        with Panel(Message("hand_in.identity")):
            yield Words(self.ABOUT, id="why")
            for key, field in self._fields.items():
                field.cursor_blink = False  # an idle app sends nothing
                yield Words(Message(f"hand_in.ask_{key}"))
                yield field

    def reload(self) -> None:
        with self.prevent(Input.Changed):
            for key, field in self._fields.items():
                field.value = plain(" ".join(self.course.identity(key).split()))
        self.redraw()

    def redraw(self) -> None:
        personal = Message("hand_in.personal") if self.course.assignment.personal else None
        self.tell(then(personal, Message("hand_in.do_identity")))

    def on_input_changed(self, event: Input.Changed) -> None:
        key = event.input.name or ""
        if event.input.has_focus and not self.save({key: event.value}) and not self.course.unsaved:
            self.reload()  # it was changed on disk meanwhile

    def action_accept(self) -> None:
        if self._fields["name"].has_focus:
            self.set_focus(self._fields["id"])
        else:
            self.action_back()
