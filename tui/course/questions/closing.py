"""The end of an exercise: what it showed."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content

from grader.assignment.model import Section
from grader.common.messages import Message
from tui.course.home.path import numbered, section_stop
from tui.course.page import CoursePage
from tui.course.widgets.text import Block
from tui.shell.words import Panel, say


class Closing(CoursePage):
    """It lies on top of what comes next, so going on is going back."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", "course.key_proceed")]

    def __init__(self, section: Section) -> None:
        super().__init__()
        self._section, self._text = section, Block()
        self.stand_at(section_stop(section), "hand_in")

    def body(self) -> ComposeResult:
        yield Panel(Message("course.showed"), VerticalScroll(self._text))

    def redraw(self) -> None:
        section = self._section
        self.locate(None, numbered(section.key, section.title))
        text = say(section.closing) if section.closing else ""
        self._text.show(Content(text).stylize("bold $accent", 0, len(text.partition("\n")[0])))
        self.tell(Message("course.do_next"))
