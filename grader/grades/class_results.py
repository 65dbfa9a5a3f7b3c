"""What a batch found. The lists, the class report and the summary are all drawn from this."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from grader.assignment.model import Assignment
from grader.assignment.policy import Policy
from grader.common.messages import Message
from grader.grades.copying_hints import Hint
from grader.grades.reliability import (
    Reliability,
    SkillResult,
    is_near_pass_mark,
    reliability,
    skill_results,
)
from grader.grades.student_grade import Grade, Standing
from grader.journal.decision import Decision
from grader.submissions.submission import Skipped, Submission


@dataclass(frozen=True, slots=True)
class StudentResult:
    """One line of the grade list."""

    submission: Submission
    grade: Grade
    page: str  # the name of the feedback page; empty if there is none
    send_by_hand: bool = False  # the LMS cannot take that page

    @property
    def label(self) -> str:
        return self.submission.label

    @property
    def remarks(self) -> list[Message]:
        return [*filter(None, [self.grade.reason]), *self.grade.flags]


@dataclass(frozen=True, slots=True)
class Change:
    result: StudentResult
    score: float | None  # weighted, and before this batch
    grade: float | None


@dataclass
class ClassResults:
    assignment: Assignment
    policy: Policy
    skipped: list[Skipped]
    students: list[StudentResult] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)  # students by their place in `students`
    changes: list[Change] | None = None  # None: there was no earlier batch
    notices: list[Message] = field(default_factory=list)  # about the batch as a whole
    gradebook: Message | None = None  # what was filled in
    hosted: bool = False  # a server gives the feedback back, and no LMS could match it
    gradebook_excuses: bool = False  # whether that file can tell the LMS who is excused
    adjusting: list[Decision] = field(default_factory=list)  # the adjustments that count

    @property
    def points(self) -> dict[str, float]:
        """By item, without weights."""
        return self.policy.points(self.assignment)

    @cached_property
    def reliability(self) -> Reliability:
        return reliability(self.assignment, self.policy, self.pieces_of_work)

    @cached_property
    def skills(self) -> list[SkillResult]:
        return skill_results(self.assignment, self.policy, self.pieces_of_work)

    @cached_property
    def near_pass_mark(self) -> list[StudentResult]:
        """With the lowest score first."""
        rules = self.assignment, self.policy
        near = [one for one in self.students if is_near_pass_mark(*rules, one.grade)]
        return sorted(near, key=lambda one: one.grade.share)

    @property
    def graded(self) -> list[Grade]:
        return [result.grade for result in self.students if result.grade.status == "graded"]

    @property
    def pieces_of_work(self) -> list[Grade]:
        """Like `graded`, but a group counts once, and excused students do not count."""
        work: dict[tuple[str, str], Grade] = {}
        for result in self.students:
            if result.grade.status == "graded" and not result.grade.excused:
                work.setdefault((result.submission.key, result.submission.path), result.grade)
        return list(work.values())

    @property
    def excused_by_upload(self) -> list[StudentResult]:
        return [one for one in self.students if one.grade.excused and self._upload_excuses(one)]

    @property
    def to_excuse_by_hand(self) -> list[StudentResult]:
        return [one for one in self.students if one.grade.excused and not self._upload_excuses(one)]

    @property
    def to_send_by_hand(self) -> list[StudentResult]:
        return [one for one in self.students if one.send_by_hand]

    def _upload_excuses(self, result: StudentResult) -> bool:
        student = result.submission.student
        return self.gradebook_excuses and bool(student and student.line)

    @property
    def counts(self) -> Counter[Standing]:
        return Counter(result.grade.standing for result in self.students)

    @property
    def attention(self) -> list[StudentResult]:
        """Unreadable files first, then flagged work, then the missing."""
        order = {"unreadable": 0, "graded": 1, "missing": 2}
        students = [one for one in self.students if one.grade.status in order and one.remarks]
        return sorted(students, key=lambda result: order[result.grade.status])
