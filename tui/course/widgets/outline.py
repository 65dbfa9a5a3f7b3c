"""The list of a section's questions, beside the exercise."""

from textual.content import Content

from tui.course.model.task import Task
from tui.course.widgets.text import INPUT, Part, sign, styled, table


def outline(task: Task) -> Content:
    """The current question has no sign until it is judged, or guessing would show the answer."""
    rows: list[list[Part]] = []
    for question in task.section.questions:
        current, label = question is task.question, question.label(question.key)
        mark = sign(task.course.items[question.key])
        pointer = styled("►", INPUT) if current and not task.judged else mark
        rows.append([pointer, styled(label, "bold" if current else "")])
    return table(rows, gap=1)
