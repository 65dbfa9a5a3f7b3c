"""Check my work: the grader's marks, with a way into each."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content

from grader.i18n import Message, then
from grader.marking.student_view import readable
from grader.record import tidy
from tui.course.model.course import FINE, is_mistake
from tui.course.screens.page import CoursePage
from tui.course.widgets.menu import Menu
from tui.course.widgets.points import points_chart
from tui.course.widgets.text import BAD, Block, Part, sign, styled, table
from tui.shell.words import Panel

_HAND_IN = "hand in"  # no question's key has a space


class Check(CoursePage):
    HEADING = Message("check.title")
    ABOUT = Message("check.help")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "next_open", "check.key_next")]

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._points = Menu(), Block()

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self.course.assignment.title, self._menu)
            points = VerticalScroll(self._points, can_focus=False)
            if self.course.gives_feedback:
                yield Panel(Message("check.by_exercise"), points, id="points")

    def about(self) -> Message | None:
        return self.ABOUT if self.course.gives_feedback else Message("home.about_unmarked")

    @property
    def _open(self) -> list[str]:
        """Mistakes, then gaps, then handing in."""
        marks = self.course.items
        items = [marks[key] for key in self.course.order if marks[key].status not in FINE]
        return [*(item.key for item in sorted(items, key=lambda it: not is_mistake(it))), _HAND_IN]

    def reload(self) -> None:
        at = self._menu.chosen
        self.reword(at if at in self._open else self._open[0])

    def reword(self, at: str | None = None) -> None:
        course = self.course
        rows: list[list[Part]] = []
        for key, item in course.items.items():
            status = styled(Message(f"common.{item.status}"), BAD if is_mistake(item) else "dim")
            name = "check.points" if item.automatic else "check.by_teacher"
            points = Message(name, score=float(item.score), most=float(tidy(item.points)))
            row: list[Part] = [" ", sign(item), course.assignment.label(key), status]
            rows.append([*row, points] if course.gives_feedback else row)
        drawn = dict(zip(course.items, table(rows).split("\n"), strict=True))
        entries: list[tuple[str | None, Content]] = []
        for section in course.assignment.sections:
            heading = Message("course.heading", key=section.key, title=section.title)
            entries.append((None, styled(heading, "bold")))
            entries += [(question.key, drawn[question.key]) for question in section.questions]
        entries.append((_HAND_IN, styled(Message("hand_in.title"), "bold")))
        self._menu.fill(entries, at)
        if course.gives_feedback:
            self._points.show(points_chart(course))
            self.locate(Message("check.total", **course.totals))
            self.define(["carried"])
        self._describe()

    def _describe(self) -> None:
        item = self.course.items.get(self._menu.chosen or "")
        if item is None and not self.course.gives_feedback:
            self.tell(then(readable(self.course.file.work.record("")), Message("check.do_hand_in")))
        elif item is None:
            done = Message("check.all_fine") if self._open == [_HAND_IN] else None
            self.tell(then(done, Message("check.do_hand_in")), "good" if done else "plain")
        else:
            self.tell(then(item.message, Message("check.do_open")))

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if item := self.course.items.get(event.option_id or ""):
            self.app.open("exercise", item.key, True)
        else:
            self.app.open("hand_in")

    def action_next_open(self) -> None:
        keys, at = self._open, self._menu.chosen
        following = keys[(keys.index(at) + 1) % len(keys)] if at in keys else keys[0]
        self._menu.highlighted = self._menu.get_option_index(following)
