"""The end of an exercise: what it showed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll

from grader.assignment.model import Section
from grader.i18n import Message
from tui.course.model.path import section_stop
from tui.course.screens.page import CoursePage
from tui.shell.words import Panel, Words


class Closing(CoursePage):
    """It lies on top of what comes next, so going on is going back."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", "course.key_proceed")]

    def __init__(self, section: Section) -> None:
        super().__init__()
        self._section = section
        self.stand_at(section_stop(section), "hand_in")

    def body(self) -> ComposeResult:
        yield Panel(Message("course.showed"), VerticalScroll(Words(self._section.closing)))

    def reword(self) -> None:
        section = self._section
        self.locate(None, Message("course.heading", key=section.key, title=section.title))
        self.tell(Message("course.do_next"))
