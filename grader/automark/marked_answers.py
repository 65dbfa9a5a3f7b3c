"""From an answer file to a record, with the first tries that the file keeps."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from grader.assignment.fingerprints import other_problems
from grader.assignment.model import Assignment
from grader.automark.marking_run import IncrementalMarking, MarkingRun, best_mending
from grader.automark.record import JudgedTry, Record
from grader.common.messages import Message, Refusal, at_line
from grader.common.names import same_student
from grader.common.storage import read_limited
from grader.common.text import MAX_BYTES, read_lines
from grader.questions.core.ledger import Values
from grader.questions.core.mark import Mark
from grader.questions.core.scene import Scene
from grader.reading.first_tries import FirstTry
from grader.reading.header import several_ids
from grader.reading.keys import DRAWN_FOR, FINGERPRINTS, IDENTITY
from grader.reading.sheet import Field, Sheet, read_sheet


class MarkedAnswers:
    """One student's answers, marked, and the networks that they make.

    Personal problems are those of `student_id`, or else of the id that the file gives.
    While work is `in_progress`, a pattern of the wrong length is left for the student to mend.
    """

    def __init__(
        self,
        assignment: Assignment,
        sheet: Sheet,
        student_id: str | None = None,
        in_progress: IncrementalMarking | None = None,
        given: dict[str, Any] | None = None,  # where no id is left to draw them from
    ) -> None:
        drawn_for = student_id or sheet.drawn_for
        self.stale = stale_answers(assignment, sheet, drawn_for)
        self.given = given = given or assignment.given(drawn_for)
        assignment = assignment.version(given)
        self.assignment, self.sheet = assignment, (sheet := _set_aside(sheet, self.stale))
        self.notices = list(sheet.notices)
        self.name, self.id = map(sheet.identity, IDENTITY)
        for field in map(sheet.fields.get, IDENTITY):
            if field and field.problem:
                self.notices.append(at_line(field.line, field.problem))
        claimed = map(same_student, [self.id or "", *several_ids(self.id or "")])
        claims_other = student_id and self.id and same_student(student_id) not in claimed
        if assignment.personal and claims_other:
            self.notices.append(Message("marking.other_id", claimed=self.id, id=student_id))
        for key, field in sheet.fields.items():
            question = assignment.questions.get(key)
            if question and question.by_hand and field.problem and field.text:
                self.notices.append(at_line(field.line, field.problem))  # a person still reads it
        mark = partial(MarkingRun, assignment, sheet, given)
        marked = in_progress.run(assignment, sheet, given) if in_progress else best_mending(mark)
        self.marks, self._ledger = marked.marks, marked.ledger
        if marked.mended:
            # A mending is chosen by its score. If it decided which answers can be read, a test
            # would give marks away.
            for key, as_typed in mark({}).marks.items():
                self.marks[key].unclear = as_typed.unclear

    @staticmethod
    def read(assignment: Assignment, data: bytes, student_id: str | None = None) -> "MarkedAnswers":
        """Raises Refusal if the file cannot be read.

        If partners' file does not record whose problems it was given, they are those of the whole
        `id` line or of one id in it, whichever the answers fit best.
        """
        sheet = read_sheet(read_lines(data), assignment.keys)
        ids = several_ids(sheet.identity("id") or "") if assignment.personal else []
        readings = [student_id] if student_id or sheet.text(DRAWN_FOR) else [None, *ids]
        marked = (MarkedAnswers(assignment, sheet, id) for id in readings)
        return max(marked, key=lambda one: sum([mark.score for mark in one.marks.values()]))

    @property
    def values(self) -> Values:
        """The given and invented patterns, and all that the rules make of them, by key."""
        return self._ledger.truth

    def scene(self, key: str) -> Scene | None:
        """The network that this answer was marked against, with the student's own slips in it."""
        return self.assignment.questions[key].scene(self._ledger.basis.get(key, self.values))

    def record(self, file: str) -> Record:
        marks, notices, stale = (*self.marks.values(),), (*self.notices,), (*self.stale,)
        return Record(file, "graded", self.name, self.id, marks, notices=notices, stale=stale)

    def first_tries(self) -> dict[str, JudgedTry]:
        tries = {key: first for key, (first, _) in self.sheet.tries.read().items()}
        judged = judge_tries(self.assignment, self.given, tries, self.marks)
        return {k: JudgedTry(mark, tries[k].shown, tries[k].earlier) for k, mark in judged.items()}


def stale_answers(assignment: Assignment, sheet: Sheet, student_id: str) -> list[str]:
    """The keys of the questions for which this file was given another problem, or none.

    A file without fingerprints is taken at its word, and so are the personal answers in one that
    was begun without an id.
    """
    if not (record := "".join(sheet.text(FINGERPRINTS).lower().split())):
        return []
    return other_problems(assignment, student_id if sheet.text(DRAWN_FOR) else "", record)


def _set_aside(sheet: Sheet, stale: list[str]) -> Sheet:
    """No machine can mark these answers, so they go the way of those that cannot be read."""
    fields = {key: sheet.fields.get(key) or Field("", 0) for key in stale}
    problem = Message("marking.other_problem")
    fields = {key: replace(field, problem=problem) for key, field in fields.items()}
    return replace(sheet, fields=sheet.fields | fields) if stale else sheet


def grade(
    assignment: Assignment,
    data: bytes,
    file: str,
    student_id: str | None = None,
    first_tries: bool = False,
) -> Record:
    """A file that cannot be read gives an `unreadable` record, never an exception or a zero."""
    try:
        marked = MarkedAnswers.read(assignment, data, student_id)
    except Refusal as refusal:
        return unreadable(file, refusal)
    record = marked.record(file)
    return replace(record, first_tries=marked.first_tries()) if first_tries else record


def grade_file(assignment: Assignment, path: Path, student_id: str | None = None) -> Record:
    try:
        return grade(assignment, read_limited(path, MAX_BYTES), path.name, student_id)
    except Refusal as refusal:
        return unreadable(path.name, refusal)


def unreadable(file: str, refusal: Refusal) -> Record:
    return Record(file, "unreadable", message=refusal.message, line=refusal.line)


def judge_try(assignment: Assignment, given: Values, first: FirstTry) -> Mark:
    assignment, texts = assignment.version(given), {**first.earlier, first.key: first.text}
    sheet = Sheet({key: Field(text, 0, evident=text) for key, text in texts.items()})
    asked = [key for key in texts if key in assignment.questions]
    needed = set(asked).union(*map(assignment.rests_on, asked))
    return MarkingRun(assignment, sheet, given, {}, only=needed).marks[first.key]


def judge_tries(
    assignment: Assignment,
    given: Values,
    tries: Mapping[str, FirstTry],
    marks: Mapping[str, Mark],
) -> dict[str, Mark]:
    """By key. `marks` are today's marks: a try that was right and still stands needs no other."""

    def stands(one: FirstTry) -> bool:
        texts = {**one.earlier, one.key: one.text}
        same = all(key in marks and marks[key].answer == text for key, text in texts.items())
        return same and marks[one.key].status == "correct"

    return {
        key: marks[key] if stands(one) else judge_try(assignment, given, one)
        for key, one in tries.items()
        if key in marks
    }


def as_first_try(
    assignment: Assignment, given: Values, key: str, marks: Mapping[str, Mark]
) -> FirstTry:
    """Today's answer, with as few of the earlier ones as give it the same mark.

    Right answers follow from the invented patterns, so those and the mistakes are mostly enough.
    """
    questions, mark = assignment.version(given).questions, marks[key]
    above = list(questions)[: list(questions).index(key)]
    every = {k: marks[k].answer for k in above if marks[k].answer and not questions[k].by_hand}
    behind = set(assignment.rests_on(key))
    if questions[key].invented:  # its constraints may name any pattern beside it
        behind |= {k for k in above if questions[k].section == questions[key].section}
    few = {
        k: text
        for k, text in every.items()
        if k in behind and (questions[k].invented or marks[k].status != "correct")
    }
    first = FirstTry(key, mark.answer, earlier=few)
    judged = judge_try(assignment, given, first)
    same = (judged.status, judged.diagnosis) == (mark.status, mark.diagnosis)
    return first if same else replace(first, earlier=every)
