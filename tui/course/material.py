"""What a question is worked out from: the givens and the student's own earlier answers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from textual.content import Content

from engine.memory import Memory
from engine.patterns import Pattern
from engine.xor import position_kinds
from grader.kinds.explanation import Explanation
from grader.kinds.matrix import Matrix
from grader.kinds.pattern import Pattern as Invented
from grader.kinds.range import Range
from grader.kinds.recall import Recall
from grader.kinds.verdict import Verdict
from grader.wording import Message
from tui.course.state import Course
from tui.course.task import Task
from tui.course.text import GOOD, INPUT, OUTPUT, Part, bits, lines, styled, table
from tui.widgets.narration import numbered


def material(task: Task, from_lab: Mapping[str, float]) -> Content:
    course, question = task.course, task.question
    known = [*task.section.given, *question.needs]
    if isinstance(question, Invented):
        blocks = _inventing(task, question)
    elif isinstance(question, Matrix):
        blocks = [_pairs(task, question), _weights(course, question.needs)]
    elif isinstance(question, Recall):
        cue = course.own.get(question.cue)
        blocks = [_patterns(course, known), _weights(course, question.needs, cue)]
    elif isinstance(question, Verdict):
        blocks = [_outcomes(course, [recall for recall, _ in question.checks])]
    elif isinstance(question, Range):
        blocks = [_lab(task, from_lab)]
    elif isinstance(question, Explanation):
        blocks = _evidence(course, question)
    else:
        blocks = [_patterns(course, known)]
    return Content("\n\n").join(block for block in blocks if block)


def _patterns(course: Course, keys: Iterable[str]) -> Content:
    own, label = course.own, course.assignment.label
    patterns = [key for key in dict.fromkeys(keys) if isinstance(own.get(key), Pattern)]
    return table([[label(key), bits(own[key])] for key in patterns])


def _inventing(task: Task, question: Invented) -> list[Content]:
    course = task.course
    invented = [other for other in course.questions.values() if isinstance(other, Invented)]
    for second in invented:
        for first in second.four_kinds_with:
            if task.key in (first, second.key):
                pair = (first, second.key)
                return [_patterns(course, pair), _checklist(course, *pair)]
    siblings = [other.key for other in invented if other.section == question.section]
    return [_patterns(course, [*task.section.given, *question.same_length_as, *siblings])]


def _checklist(course: Course, first: str, second: str) -> Content:
    a, b = (course.own.get(key, Pattern(0)) for key in (first, second))
    size, label = min(a.size, b.size), course.assignment.label
    rows: list[list[Part]] = []
    for kind, where in position_kinds(a.resized(size), b.resized(size)).items():
        name = Message(f"marking.kind_{kind}", first=label(first), second=label(second))
        at = Message("course.at", positions=numbered(where.active)) if where.mask else ""
        rows.append([styled("[✓]", GOOD) if where.mask else "[ ]", name, styled(at, "dim")])
    return lines([styled(Message("course.four_kinds"), "bold"), table(rows, gap=1)])


def _pairs(task: Task, question: Matrix) -> Content:
    own, label = task.course.own, question.label
    rows: list[list[Part]] = []
    for given, taught in question.pairs:
        if given in own and taught in own:
            rows.append(
                [label(given), bits(own[given], INPUT, ""), "→", bits(own[taught], OUTPUT, "")]
            )
            if len(question.pairs) < 3 or question.through:  # four middles' names would not fit
                rows[-1].append(label(taught))
    return (
        lines([styled(Message("course.to_learn"), "bold"), table(rows, gap=1)])
        if rows
        else Content()
    )


def _weights(course: Course, keys: Iterable[str], cue: Pattern | None = None) -> Content:
    """The student's matrices side by side, with the cue along the first."""
    columns: list[list[Part]] = []
    for key in keys:
        if isinstance(memory := course.own.get(key), Memory):
            rows = [bits(memory.row(node)) for node in range(memory.inputs)]
            if cue and not columns:
                sides = [
                    styled("1 → ", INPUT) if cue[n] else styled("0   ", "dim")
                    for n in range(len(rows))
                ]
                rows = [side + "│ " + row for side, row in zip(sides, rows, strict=True)]
            columns.append([styled(course.name(key), "bold"), *rows])
    return table(list(zip_longest(*columns, fillvalue="")), gap=3)


def _outcomes(course: Course, recalls: Sequence[Recall]) -> Content:
    own, label = course.own, course.assignment.label
    rows: list[list[Part]] = [
        ["", *(styled(Message(f"course.{w}"), "dim") for w in ("wanted", "yours"))]
    ]
    for recall in recalls:
        if recall.key in own and (target := recall.target) and target in own:
            wanted = styled(label(target)) + " " + bits(own[target], OUTPUT, "")
            rows.append([label(recall.cue), wanted, bits(own[recall.key], gap="")])
    return table(rows) if rows[1:] else Content()


def _evidence(course: Course, question: Explanation) -> list[Content]:
    """For a network: its outputs, and which cues share which rows. Else the measured figures."""
    subject = course.questions.get(question.about or "")
    if not isinstance(subject, Recall):
        return (
            [_patterns(course, subject.needs), _weights(course, [subject.key])]
            if subject
            else [_figures(course)]
        )
    recalls = [
        other
        for other in course.questions.values()
        if isinstance(other, Recall) and other.through == subject.through
    ]
    scenes = [(r.label(r.cue), scene) for r in recalls if (scene := r.scene(course.own))]
    if not scenes:
        return []
    cues = [(name, scene.recalls[-1].cue) for name, scene in scenes]
    memory = scenes[0][1].layers[-1].memory
    rows: list[list[Part]] = [
        [
            bits(memory.row(node)),
            Message("common.verbatim", text=[n for n, cue in cues if cue[node]]),
        ]
        for node in range(memory.inputs)
    ]
    heading = Message("course.used_by", matrix=subject.label(subject.through[-1].key))
    return [_outcomes(course, recalls), lines([styled(heading, "bold"), table(rows)])]


def _figures(course: Course) -> Content:
    by_units: dict[int, dict[str, str]] = {}
    for key, question in course.questions.items():
        if isinstance(question, Range) and question.units and question.measure:
            figure = course.file.text(key)[:6] if key in course.own else "·"
            by_units.setdefault(question.units, {})[question.measure[0].upper()] = figure
    measures = list(dict.fromkeys(letter for row in by_units.values() for letter in row))
    heading = [styled(part, "bold") for part in (Message("course.units"), *measures)]
    rows = [[str(units), *(row.get(m, "") for m in measures)] for units, row in by_units.items()]
    return table([heading, *rows]) if rows else Content()


def _lab(task: Task, from_lab: Mapping[str, float]) -> Content:
    rows: list[list[Part]] = [
        [q.label(q.key), Message("common.verbatim", text=from_lab.get(q.key, "·"))]
        for q in task.section.questions
        if isinstance(q, Range) and q.measure
    ]
    return lines([styled(Message("course.in_lab"), "bold"), table(rows)]) if rows else Content()
