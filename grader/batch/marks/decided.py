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
    overrules: bool  # whether it replaced a mark of the grader's own
    ticks: tuple[RubricItem, ...] | None = None  # None: the points were typed
    rubric_disputed: bool = False  # markers disagree on an item that is ticked here

    def concerns(self, item: Item) -> bool:
        """A mark for an answer that the grader could not judge ends once it can.

        So a 0 does not outlive its cause. Points that the grader would take away again stay.
        """
        if self.overrules or not is_judged(item):
            return True
        return self._has_answer_of(item) and self.score_for(item) > item.score

    def fits(self, item: Item) -> bool:
        return self._has_answer_of(item) and self.concerns(item)

    def _has_answer_of(self, item: Item) -> bool:
        return self.answer == item.answer or self.answer.split() == item.answer.split()

    @property
    def given_score(self) -> float:
        """As the marker gave it, whatever has become of the rubric or the points."""
        return float((self.entry.value or {})["score"])

    def score_for(self, item: Item) -> float:
        """A mark keeps its share when the question's points change."""
        return tidy(self.score * item.points / self.out_of) if self.out_of else 0


def is_judged(item: Item) -> bool:
    """Whether the grader has a mark of its own for this answer."""
    return item.automatic and item.status not in WAITING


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
