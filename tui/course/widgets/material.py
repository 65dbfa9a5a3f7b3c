"""What a question is worked out from: the givens and the student's own earlier answers."""

from collections.abc import Iterable
from itertools import zip_longest

from textual.content import Content

from engine.memory import Memory
from engine.patterns import Pattern
from engine.xor import position_kinds
from grader.i18n import Message
from grader.questions.explanation import ExplanationQuestion
from grader.questions.matrix import MatrixQuestion
from grader.questions.pattern import PatternQuestion
from grader.questions.range import RangeQuestion
from grader.questions.recall import RecallQuestion
from grader.questions.verdict import VerdictQuestion
from tui.course.model.course import Course
from tui.course.model.task import Task
from tui.course.widgets import results
from tui.course.widgets.text import GOOD, INPUT, OUTPUT, Part, bits, headed, sign, styled, table
from tui.widgets.narration import numbered


def material(task: Task) -> Content:
    course, question = task.course, task.question
    known = [*task.section.given, *question.needs]
    if isinstance(question, PatternQuestion):
        blocks = _inventing(task, question)
    elif isinstance(question, MatrixQuestion):
        pairs = task.pairs
        at = pairs[task.pair % len(pairs)] if pairs else None
        cue = course.own[at[0]] if at and task.relayed else None
        through = [question.through.key] if question.through else []
        blocks = [
            _pairs(task, question, at),
            _weights(course, dict.fromkeys([*through, *question.needs]), cue),
        ]
    elif isinstance(question, RecallQuestion):
        cue = course.own.get(question.cue)
        blocks = [_patterns(course, known), _weights(course, question.needs, cue)]
    elif isinstance(question, VerdictQuestion):
        blocks = [results.outcomes(course, [recall for recall, _ in question.checks])]
    elif isinstance(question, RangeQuestion):
        blocks = [results.lab(task)]
    elif isinstance(question, ExplanationQuestion):
        subject = course.questions.get(question.about or "")
        about = [*subject.needs, subject.key] if subject else known
        blocks = results.evidence(course, question) or [
            _patterns(course, about),
            _weights(course, about),
        ]
    else:
        blocks = [_patterns(course, known)]
    return Content("\n\n").join(block for block in blocks if block)


def outline(task: Task) -> Content:
    """The section's questions. The current one has no sign yet: it would undo the predicting."""
    rows: list[list[Part]] = []
    for question in task.section.questions:
        current, label = question is task.question, question.label(question.key)
        mark = sign(task.course.items[question.key])
        pointer = styled("►", INPUT) if current and not task.judged else mark
        rows.append([pointer, styled(label, "bold" if current else "")])
    return table(rows, gap=1)


def _patterns(course: Course, keys: Iterable[str]) -> Content:
    own, label = course.own, course.assignment.label
    patterns = [key for key in dict.fromkeys(keys) if isinstance(own.get(key), Pattern)]
    return table([[label(key), bits(own[key])] for key in patterns])


def _inventing(task: Task, question: PatternQuestion) -> list[Content]:
    course = task.course
    invented = [other for other in course.questions.values() if isinstance(other, PatternQuestion)]
    for second in invented:
        for first in second.four_kinds_with:
            if task.key in (first, second.key):
                pair = (first, second.key)
                return [_patterns(course, pair), _checklist(course, *pair)]
    siblings = [other.key for other in invented if other.section == question.section]
    return [_patterns(course, [*task.section.given, *question.same_length_as, *siblings])]


def _checklist(course: Course, first: str, second: str) -> Content:
    a, b = (course.own.get(key, Pattern.zeros(0)) for key in (first, second))
    size, label = min(a.size, b.size), course.assignment.label
    rows: list[list[Part]] = []
    for kind, where in position_kinds(a.resized(size), b.resized(size)).items():
        name = Message(f"marking.kind_{kind}", first=label(first), second=label(second))
        at = Message("course.at", positions=numbered(where.active)) if where.count else ""
        rows.append([styled("[✓]", GOOD) if where.count else "[ ]", name, styled(at, "dim")])
    return headed(Message("course.four_kinds"), rows, gap=1)


def _pairs(task: Task, question: MatrixQuestion, current: tuple[str, str] | None) -> Content:
    own, label = task.course.own, question.label
    rows: list[list[Part]] = [
        [
            styled("►" if (given, taught) == current else " ", INPUT) + styled(label(given)),
            bits(own[given], INPUT, ""),
            "→",
            bits(own[taught], OUTPUT, ""),
            label(taught) if len(question.pairs) < 3 or task.relayed else "",  # as room allows
        ]
        for given, taught in question.pairs
        if given in own and taught in own
    ]
    return headed(Message("course.to_learn"), rows, gap=1)


def _weights(course: Course, keys: Iterable[str], cue: Pattern | None = None) -> Content:
    """The student's matrices side by side, with the cue along the first."""
    columns: list[list[Part]] = []
    for key in keys:
        if isinstance(memory := course.own.get(key), Memory):
            rows = [bits(Pattern(memory.weights[node])) for node in range(memory.inputs)]
            if cue and not columns:
                sides = [
                    styled("1 → ", INPUT) if cue[n] else styled("0   ", "dim")
                    for n in range(len(rows))
                ]
                rows = [side + "│ " + row for side, row in zip(sides, rows, strict=True)]
            columns.append([styled(course.name(key), "bold"), *rows])
    return table(list(zip_longest(*columns, fillvalue="")), gap=3)
