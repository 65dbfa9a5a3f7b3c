"""From an answer file to a record."""

from pathlib import Path
from typing import Any

from grader.assignment.model import Assignment, same_student
from grader.questions.base import Question
from grader.questions.ledger import Ledger, Values
from grader.questions.scene import Scene
from grader.reading.keys import IDENTITY
from grader.reading.sheet import Field, Sheet, read_sheet
from grader.reading.text import MAX_BYTES, read_lines
from grader.record import Item, Record
from grader.storage import read_limited
from grader.wording import Message, Refusal, at_line

_BLANK = Message("marking.blank")


class Work:
    """One student's answers, marked, and the networks that they make.

    `student_id` is the id that a login or roster established; without it the file's own counts.
    """

    def __init__(self, assignment: Assignment, sheet: Sheet, student_id: str | None = None) -> None:
        self.assignment, self.sheet = assignment, sheet
        self.notices = list(sheet.notices)
        self.name, self.id = map(sheet.identity, IDENTITY)
        for field in map(sheet.fields.get, IDENTITY):
            if field and field.problem:
                self.notices.append(at_line(field.line, field.problem))
        self._ledger = Ledger(dict(assignment.given(student_id or self.id or "")))
        if assignment.personal:
            self._ledger.lacking.update(dict.fromkeys(assignment.scope.givens, ("id",)))
            if student_id and self.id and same_student(student_id) != same_student(self.id):
                self.notices.append(Message("marking.other_id", claimed=self.id, id=student_id))
        self.items = {key: self._mark(question) for key, question in assignment.questions.items()}

    @staticmethod
    def read(assignment: Assignment, data: bytes, student_id: str | None = None) -> "Work":
        """Raises Refusal if the file cannot be read."""
        return Work(assignment, read_sheet(read_lines(data), assignment.keys), student_id)

    @property
    def values(self) -> Values:
        """The given and invented patterns, and all that the rules make of them, by key."""
        return self._ledger.truth

    def scene(self, key: str) -> Scene | None:
        """The network that this answer was marked against, with the student's own slips in it."""
        return self.assignment.questions[key].scene(self._ledger.basis.get(key, self.values))

    def record(self, file: str) -> Record:
        items = tuple(self.items.values())
        return Record(file, "graded", self.name, self.id, items, notices=tuple(self.notices))

    def _mark(self, question: Question[Any]) -> Item:
        field = self.sheet.fields.get(question.key)
        try:
            if field and (field.text or field.problem):
                item = question.mark(self._answer(question, field), self._ledger)
            else:
                question.skip(item := question.item("missing", _BLANK), self._ledger)
        except Refusal as refusal:
            item = question.item("unreadable", refusal.reason)
            if not (field and field.problem and self._build_on(question, field.evident)):
                question.skip(item, self._ledger)
        if field:
            item.line, item.answer = field.line, field.text
        return item

    def _build_on(self, question: Question[Any], text: str) -> bool:
        """Let later questions use an answer that costs its own points only for how it is typed."""
        try:
            return question.form != "prose" and bool(
                question.mark(question.read(text), self._ledger)
            )
        except Refusal:
            return False

    def _answer(self, question: Question[Any], field: Field) -> Any:
        if field.problem:
            if question.form != "prose" or not field.text:
                raise Refusal(field.problem)
            self.notices.append(at_line(field.line, field.problem))  # a person can still read it
        return question.read(field.text)


def grade(assignment: Assignment, data: bytes, file: str, student_id: str | None = None) -> Record:
    """A file that cannot be read gives an `unreadable` record, never an exception or a zero."""
    try:
        return Work.read(assignment, data, student_id).record(file)
    except Refusal as refusal:
        return unreadable(file, refusal)


def grade_file(assignment: Assignment, path: Path, student_id: str | None = None) -> Record:
    try:
        return grade(assignment, read_limited(path, MAX_BYTES), path.name, student_id)
    except Refusal as refusal:
        return unreadable(path.name, refusal)


def unreadable(file: str, refusal: Refusal) -> Record:
    return Record(file, "unreadable", message=refusal.message, line=refusal.line)
