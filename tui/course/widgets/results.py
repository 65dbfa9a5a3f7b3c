"""What the student has found so far, as tables to judge and to explain from."""

from collections.abc import Sequence

from textual.content import Content

from engine.patterns import Pattern
from grader.i18n import Message, verbatim
from grader.questions.explanation import ExplanationQuestion
from grader.questions.range import RangeQuestion
from grader.questions.recall import RecallQuestion
from tui.course.model.course import Course
from tui.course.model.task import Task
from tui.course.widgets.text import OUTPUT, Part, bits, headed, styled, table


def outcomes(course: Course, recalls: Sequence[RecallQuestion]) -> Content:
    own, label = course.own, course.assignment.label
    rows: list[list[Part]] = [
        ["", *(styled(Message(f"course.{w}"), "dim") for w in ("wanted", "yours"))]
    ]
    for recall in recalls:
        if recall.key in own and (target := recall.target) and target in own:
            wanted = styled(label(target)) + " " + bits(own[target], OUTPUT, "")
            rows.append([label(recall.cue), wanted, bits(own[recall.key], gap="")])
    return table(rows) if rows[1:] else Content()


def evidence(course: Course, question: ExplanationQuestion) -> list[Content]:
    """For a network: its outputs, and which cues share which rows. Else the measured figures."""
    subject = course.questions.get(question.about or "")
    if subject is None:
        return [_figures(course)]
    if not isinstance(subject, RecallQuestion):
        return []
    recalls = [
        other
        for other in course.questions.values()
        if isinstance(other, RecallQuestion) and other.through == subject.through
    ]
    scenes = [(r.label(r.cue), scene) for r in recalls if (scene := r.scene(course.own))]
    if not scenes:
        return []
    cues = [(name, scene.recalls[-1].cue) for name, scene in scenes]
    memory = scenes[0][1].layers[-1].memory
    rows: list[list[Part]] = [
        [
            bits(Pattern(memory.weights[node])),
            verbatim([n for n, cue in cues if cue[node]]),
        ]
        for node in range(memory.inputs)
    ]
    heading = Message("course.used_by", matrix=subject.label(subject.through[-1].key))
    return [outcomes(course, recalls), headed(heading, rows)]


def _figures(course: Course) -> Content:
    by_units: dict[int, dict[str, str]] = {}
    for key, question in course.questions.items():
        if isinstance(question, RangeQuestion) and question.units and question.measure:
            figure = course.file.text(key)[:6] if key in course.own else "·"
            by_units.setdefault(question.units, {})[question.measure[0].upper()] = figure
    measures = list(dict.fromkeys(letter for row in by_units.values() for letter in row))
    heading = [styled(Message("course.units"), "bold"), *(styled(m, "bold") for m in measures)]
    rows = [[str(units), *(row.get(m, "") for m in measures)] for units, row in by_units.items()]
    return table([heading, *rows]) if rows else Content()


def lab(task: Task) -> Content:
    rows: list[list[Part]] = [
        [q.label(q.key), verbatim(task.from_lab.get(q.key, "·"))]
        for q in task.section.questions
        if isinstance(q, RangeQuestion) and q.measure
    ]
    return headed(Message("course.in_lab"), rows)
