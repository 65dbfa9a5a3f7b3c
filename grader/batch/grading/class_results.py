"""What a batch found. The lists, the class report and the summary are all drawn from this."""

from collections import Counter
from dataclasses import dataclass, field

from grader.batch.grading.similarity import Hint
from grader.batch.grading.student_grade import Grade, Standing
from grader.batch.identity.submission import Skipped, Submission
from grader.i18n import Message


@dataclass(frozen=True, slots=True)
class StudentResult:
    """One entry of the grade list."""

    submission: Submission
    grade: Grade
    page: str  # the name of the feedback page; empty if there is none

    @property
    def label(self) -> str:
        return self.submission.label

    @property
    def remarks(self) -> list[Message]:
        return [*filter(None, [self.grade.reason]), *self.grade.flags]


@dataclass(frozen=True, slots=True)
class Change:
    entry: StudentResult
    score: float | None  # before this batch
    grade: float | None


@dataclass
class ClassResults:
    title: str
    points: dict[str, float]  # by item
    skipped: list[Skipped]
    entries: list[StudentResult] = field(default_factory=list)
    hints: list[Hint] = field(default_factory=list)  # students by their place in `entries`
    changes: list[Change] | None = None  # None: there was no earlier batch
    notices: list[Message] = field(default_factory=list)  # about the batch as a whole
    gradebook: Message | None = None  # what was filled in

    @property
    def graded(self) -> list[Grade]:
        return [entry.grade for entry in self.entries if entry.grade.status == "graded"]

    @property
    def counts(self) -> Counter[Standing]:
        return Counter(entry.grade.standing for entry in self.entries)

    @property
    def attention(self) -> list[StudentResult]:
        """Unreadable files first, then flagged work, then the missing."""
        order = {"unreadable": 0, "graded": 1, "missing": 2}
        entries = [one for one in self.entries if one.grade.status in order and one.remarks]
        return sorted(entries, key=lambda entry: order[entry.grade.status])
