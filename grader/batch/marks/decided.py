"""What the entries come to: rulings on files, and each student's marks and exceptions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.batch.identity.submission import Submission
from grader.batch.marks.entry import MarksEntry
from grader.questions.core.rubric import RubricItem
from grader.record import Item, tidy

WHOLE = "total"  # the key of the one item of a student who is graded by hand as a whole
WAITING = ("review", "unreadable")  # only a person can say what these items are worth
LATENESS_WAIVED, REGRADE_ANSWERED = "lateness waived", "regrade answered"


def excusal(submission: Submission) -> str:
    """A group shares its marks and its deadline, but each member is excused alone."""
    return f"excused {submission.id or submission.name}" if submission.members else "excused"


@dataclass(frozen=True, slots=True)
class Ruling:
    """What markers decided about a file. It lapses when the file's content changes."""

    file: str
    checksum: str
    id: str | None = None  # whose it is; empty: the file does not count
    chosen: bool = False  # it counts, even if there is a later attempt
    group_agreed: bool = False  # its students may share it, though they are more than allowed


@dataclass(frozen=True, slots=True)
class Mark:
    entry: MarksEntry
    answer: str
    score: float  # with the rubric as it is now
    out_of: float
    comment: str
    ticks: tuple[RubricItem, ...] | None  # None: the points were typed
    rubric_disputed: bool = False  # markers disagree on an item that is ticked here

    def concerns(self, item: Item) -> bool:
        """Overruling the grader takes a reason. A mark without one only fills a gap.

        So the 0 for an answer that could not be checked ends once the student mends the cause.
        """
        return bool(self.comment) or not item.automatic or item.status in WAITING

    def fits(self, item: Item) -> bool:
        is_same = self.answer == item.answer or self.answer.split() == item.answer.split()
        return is_same and self.concerns(item)

    def score_for(self, item: Item) -> float:
        """A mark keeps its share when the question's points change."""
        return tidy(self.score * item.points / self.out_of) if self.out_of else 0


def differing(marks: Sequence[Mark], item: Item) -> list[Mark]:
    """The marks for this very answer, less repeats. More than one is a disagreement."""
    fitting = [mark for mark in marks if mark.fits(item)]
    if len(fitting) < 2:
        return fitting
    return list({(one.score_for(item), one.comment, one.ticks): one for one in fitting}.values())


@dataclass(frozen=True, slots=True)
class StudentDecisions:
    marks: Mapping[str, Sequence[Mark]] = field(default_factory=dict)  # by item
    notes: Mapping[str, str] = field(default_factory=dict)  # such as LATENESS_WAIVED, with its text
    disputed: bool = False  # markers disagree on something other than a mark
