"""Proof that an assignment can be answered, or else all of its mistakes."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from grader.answers import synthetic
from grader.answers.template import template
from grader.assignment.load import read_assignment, try_drawing
from grader.assignment.model import Assignment
from grader.assignment.policy import read_policy
from grader.automark.marked_answers import grade, grade_file
from grader.automark.record import Record
from grader.common.messages import Message, Refusal
from grader.common.storage import blaming

STUDENTS = 20


@dataclass(frozen=True)
class Proof:
    reference: Record
    blank: Record


def load_checked(path: Path | None) -> Assignment:
    """Like `load_assignment`, but it also reports the policy's mistakes, and draws more often."""
    assignment, mistakes = read_assignment(path)
    for student in range(STUDENTS):
        if not mistakes.found:
            try_drawing(assignment, str(student), mistakes)
    with mistakes.noted():
        read_policy(assignment)
    mistakes.refuse_if_any()
    return assignment


def prove(assignment: Assignment, reference: Path | None = None) -> Proof:
    """Right answers must earn every automatic point, and a blank file none. Raises Refusal."""
    with blaming(assignment.path):
        read_policy(assignment)
        for seed in range(STUDENTS):
            text = synthetic.student(assignment, Random(seed))
            record = grade(assignment, text.encode(), assignment.path.name)
            _require_full_marks(assignment, record, in_answers=False)
        blank = grade(assignment, template(assignment, "en").encode(), assignment.path.name)
        if blank.score != 0 or not sum(mark.points for mark in blank.marks):
            raise Refusal(blank.message or Message("authoring.blank_passes"))
    if reference:
        with blaming(reference):
            record = grade_file(assignment, reference)
            _require_full_marks(assignment, record, in_answers=True)
    return Proof(record, blank)


def _require_full_marks(assignment: Assignment, record: Record, in_answers: bool) -> None:
    if record.message:
        raise Refusal(record.message)
    for mark in record.marks:
        if mark.automatic and mark.status != "correct":
            line = mark.line if in_answers else assignment.questions[mark.key].line
            raise Refusal(Message("authoring.fails", key=mark.key, reason=mark.message), line)
