"""For an assignment's author: proof that it can be answered, and a copy that is fit to hand out."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import yaml

from grader.answers import synthetic
from grader.answers.template import template
from grader.assignment.load import blaming
from grader.assignment.model import Assignment
from grader.batch.grading.policy import read_policy
from grader.i18n import Loader, Message, Refusal
from grader.marking.automatic import grade, grade_file
from grader.reading.text import decode
from grader.record import Record

STUDENTS = 20


@dataclass(frozen=True)
class Proof:
    reference: Record
    blank: Record


def prove(assignment: Assignment, reference: Path | None = None) -> Proof:
    """Right answers must earn every automatic point, and a blank file none. Raises Refusal."""
    with blaming(assignment.path):
        read_policy(assignment)
        for seed in range(STUDENTS):
            text = synthetic.student(assignment, Random(seed))
            record = grade(assignment, text.encode(), assignment.path.name)
            _require_full_marks(assignment, record, in_answers=False)
        blank = grade(assignment, template(assignment, "en").encode(), assignment.path.name)
        if blank.score != 0 or not sum(item.points for item in blank.items):
            raise Refusal(blank.message or Message("authoring.blank_passes"))
    if reference:
        with blaming(reference):
            record = grade_file(assignment, reference)
            _require_full_marks(assignment, record, in_answers=True)
    return Proof(record, blank)


def _require_full_marks(assignment: Assignment, record: Record, in_answers: bool) -> None:
    if record.message:
        raise Refusal(record.message)
    for item in record.items:
        if item.automatic and item.status != "correct":
            line = item.line if in_answers else assignment.questions[item.key].line
            raise Refusal(Message("authoring.fails", key=item.key, reason=item.message), line)


def handout(assignment: Assignment) -> str:
    """The assignment less its comments, model answers, rubrics and policy, which names students."""
    root = yaml.compose(decode(assignment.path.read_bytes()), Loader)
    assert root is not None, "the assignment was loaded from this file"
    _drop(root, "policy")
    _drop(root, "shared")  # what is used is written out where it is first used
    for _, section in _member(root, "sections").value:
        for _, question in _member(section, "questions").value:
            _drop(question, "model_answer")
            _drop(question, "rubric")
    return str(yaml.serialize(root, Dumper=yaml.BaseDumper, allow_unicode=True, width=100))


def _member(mapping: yaml.Node, name: str) -> yaml.Node:
    node: yaml.Node = next(value for key, value in mapping.value if key.value.strip() == name)
    return node


def _drop(mapping: yaml.Node, name: str) -> None:
    mapping.value = [(key, value) for key, value in mapping.value if key.value.strip() != name]
