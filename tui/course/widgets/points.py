"""The automatic points of each section, as bars."""

from textual.content import Content

from grader.i18n import Message
from tui.course.model.course import Course
from tui.course.widgets.text import Part, styled, table
from tui.shell.title import progress_bar

_BAR = 10  # cells


def points_chart(course: Course) -> Content:
    rows: list[list[Part]] = []
    for key, section in course.sections.items():
        items = [it for asked in section.questions if (it := course.items[asked.key]).automatic]
        score, most = float(sum(it.score for it in items)), float(sum(it.points for it in items))
        if most:
            points = styled(Message("check.points", score=score, most=most), "dim")
            rows.append([key, progress_bar(score, most, _BAR), points])
    return table(rows, gap=1)
