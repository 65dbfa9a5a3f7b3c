"""Where each section stands: its automatic points as a bar, and more where there is room."""

from textual.containers import VerticalScroll

from grader.assignment.model import Section
from grader.common.messages import Message
from tui.course.home.path import numbered, state_of
from tui.course.model.course import Course
from tui.course.widgets.signs import tally
from tui.course.widgets.text import Block, Part, styled, table
from tui.shell.title import progress_bar

_SHORTEST_BAR, _LONGEST_BAR = 10, 40  # cells
_MOST_SIGNS = 16  # a section with more questions gets a count


class SectionChart(VerticalScroll, can_focus=False):
    def __init__(self, course: Course) -> None:
        self._course, self._text = course, Block()
        super().__init__(self._text)

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        course, (width, height) = self._course, self.size
        sections = course.assignment.sections
        keys: list[Part] = [it.key for it in sections]
        titles: list[Part] = [numbered(it.key, it.title) for it in sections]
        signs: list[Part] = [
            tally([state_of(course.marks[asked.key]) for asked in it.questions], _MOST_SIGNS)
            for it in sections
        ]
        for columns in ([titles, signs], [titles], [keys]):  # the first that leaves room for bars
            gap = 1 if columns[0] is keys else 2
            spare = width - _width(self._rows(columns, 0), gap) - 1
            if spare >= _SHORTEST_BAR:
                break
        rows = self._rows(columns, max(_SHORTEST_BAR, min(spare, _LONGEST_BAR)))
        if height >= 2 * len(rows):
            rows = [line for row in rows for line in (row, [])][:-1]
        self._text.show(table(rows, gap))

    def _rows(self, columns: list[list[Part]], bar: int) -> list[list[Part]]:
        sections = self._course.assignment.sections
        return [
            [*lead, *self._points(it, bar)] for it, *lead in zip(sections, *columns, strict=True)
        ]

    def _points(self, section: Section, bar: int) -> list[Part]:
        course = self._course
        marks = [it for asked in section.questions if (it := course.marks[asked.key]).automatic]
        score, most = float(sum(it.score for it in marks)), float(sum(it.points for it in marks))
        if not most:
            return []
        points = styled(Message("check.points", score=score, most=most), "dim")
        return [progress_bar(score, most, bar) if bar else "", points]


def _width(rows: list[list[Part]], gap: int) -> int:
    return max(line.cell_length for line in table(rows, gap).split("\n"))
