"""Asking for the room's code, with which a student starts a sitting."""

import asyncio
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input

from grader.common.messages import Message, Refusal
from tui.app import LabPage
from tui.shell.words import Panel, Words


class RoomCode(LabPage):
    HEADING = Message("sitting.title")
    ABOUT = Message("sitting.about")
    WITH_SIDEBAR = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "sitting.key_start", priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._field = Input(max_length=40)
        self._field.cursor_blink = False  # an idle app sends nothing
        self._checking = False

    def body(self) -> ComposeResult:
        with Panel(Message("sitting.title")):
            yield Words(self.ABOUT, id="why")
            yield Words(Message("sitting.ask_code"))
            yield self._field

    def on_mount(self) -> None:
        self.tell(Message("sitting.do_code"))

    def action_start(self) -> None:
        if self._field.value.strip() and not self._checking:
            self._checking = True
            self.run_worker(self._check(self._field.value))
            self._field.clear()

    async def _check(self, code: str) -> None:
        """After the right code, the server puts the test in the place of this app."""
        hosting = self.app.settings.hosting
        assert hosting and hosting.door
        try:
            while wait := hosting.door.seconds_to_wait():
                self.tell(Message("sitting.checking"))
                await asyncio.sleep(wait)
            hosting.door.start(code)
        except Refusal as refusal:
            self.tell(refusal.message, "bad")
        except OSError as error:
            self.tell(Message("server.failed", reason=error.strerror), "bad")
        else:
            self.tell(Message("sitting.starting"), "good")
            return
        self._checking = False

    def action_back(self) -> None:
        self.app.leave_room_code()
