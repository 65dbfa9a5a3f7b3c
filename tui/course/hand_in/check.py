"""Check my work: the grader's marks, with a way into each."""

from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content

from grader.automark.student_view import readable
from grader.common.messages import Message, then
from grader.questions.core.mark import tidy
from tui.course.hand_in.points import SectionChart
from tui.course.home.path import numbered
from tui.course.model.course import FINE, is_mistake
from tui.course.page import CoursePage
from tui.course.widgets.text import BAD, Part, sign, styled, table
from tui.shell.sentence import Tone
from tui.shell.words import Panel
from tui.widgets.chooser import Menu

_HAND_IN = "hand in"  # no question's key has a space


class Check(CoursePage):
    HEADING = Message("check.title")
    ABOUT = Message("check.help")
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "next_open", "check.key_next")]

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._points = Menu(), SectionChart(self.course)

    def body(self) -> ComposeResult:
        with Horizontal():
            yield Panel(Message("check.your_work"), self._menu, id="work")
            if self.course.gives_feedback:
                yield Panel(Message("check.by_exercise"), self._points, id="points")

    def about(self) -> Message | None:
        return self.ABOUT if self.course.gives_feedback else Message("home.about_unmarked")

    @property
    def _open(self) -> list[str]:
        """Mistakes, then gaps, then handing in."""
        marks = self.course.marks
        items = [marks[key] for key in self.course.order if marks[key].status not in FINE]
        return [*(mark.key for mark in sorted(items, key=lambda it: not is_mistake(it))), _HAND_IN]

    @property
    def _short(self) -> list[str]:
        """The explanations that Hand in flags too."""
        return [mark.key for mark in self.course.short_explanations]

    def reload(self) -> None:
        at = self._menu.chosen
        self.redraw(at if at in self._open else self._open[0])

    def redraw(self, at: str | None = None) -> None:
        course = self.course
        rows: list[list[Part]] = []
        for key, mark in course.marks.items():
            status = styled(Message(f"common.{mark.status}"), BAD if is_mistake(mark) else "dim")
            if key in self._short:
                status = styled(Message("check.short"), "$warning")
            name = "check.points" if mark.automatic else "check.by_teacher"
            points = Message(name, score=float(mark.score), most=float(tidy(mark.points)))
            row: list[Part] = [" ", sign(mark), course.assignment.label(key), status]
            rows.append([*row, points] if course.gives_feedback else row)
        drawn = dict(zip(course.marks, table(rows).split("\n"), strict=True))
        entries: list[tuple[str | None, Content]] = []
        for section in course.assignment.sections:
            entries.append((None, styled(numbered(section.key, section.title), "bold")))
            entries += [(question.key, drawn[question.key]) for question in section.questions]
        entries.append((_HAND_IN, styled(Message("hand_in.title"), "bold")))
        self._menu.fill(entries, at)
        if course.gives_feedback:
            self._points.redraw()
            self.locate(Message("check.total", **course.totals))
            self.define(["carried"])
        self._describe()

    def _describe(self) -> None:
        mark = self.course.marks.get(self._menu.chosen or "")
        if mark is None:
            self.tell(*self._summary())
        elif mark.key in self._short:
            self.tell(then(self._too_short([mark.key]), Message("check.do_open")), "notice")
        else:
            self.tell(then(mark.message, Message("check.do_open")))

    def _summary(self) -> tuple[Message, Tone]:
        course, short, state = self.course, self._short, None
        if not course.gives_feedback:
            state = readable(
                replace(course.file.work.record(""), marks=tuple(course.marks.values()))
            )
        elif self._open == [_HAND_IN]:
            state = Message("check.all_points" if short else "check.all_fine")
        if short:
            return then(state, self._too_short(short), Message("check.do_lengthen")), "notice"
        done = state and course.gives_feedback
        return then(state, Message("check.do_hand_in")), "good" if done else "plain"

    def _too_short(self, keys: list[str]) -> Message:
        return Message(
            "check.too_short", sections=[self.course.questions[it].section for it in keys]
        )

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        if mark := self.course.marks.get(event.option_id or ""):
            self.app.open("exercise", mark.key, True)
        else:
            self.app.open("hand_in")

    def action_next_open(self) -> None:
        keys, at = [*self._open, *self._short], self._menu.chosen
        following = keys[(keys.index(at) + 1) % len(keys)] if at in keys else keys[0]
        self._menu.highlighted = self._menu.get_option_index(following)
