"""What the decisions come to: rulings on files, and each student's marks and exceptions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grader.journal.decision import Decision
from grader.questions.core.mark import Mark, tidy
from grader.questions.core.rubric import RubricItem
from grader.submissions.submission import Submission

WHOLE = "total"  # the key of the one mark of a student who is graded by hand as a whole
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
class HandMark:
    decision: Decision
    answer: str
    score: float  # with the rubric as it is now
    out_of: float
    comment: str
    overrules: bool  # whether it replaced a mark of the grader's own
    ticks: tuple[RubricItem, ...] | None = None  # None: the points were typed
    rubric_disputed: bool = False  # markers disagree on an item that is ticked here
    adjusted: str = ""  # that of the mark on which it was given

    def concerns(self, mark: Mark) -> bool:
        """A mark for an answer that the grader could not judge ends once it can.

        So a 0 does not outlive its cause. Points that the grader would take away again stay.
        """
        if self.overrules or not is_judged(mark):
            return True
        return self._has_answer_of(mark) and self.score_for(mark) > mark.score

    def fits(self, mark: Mark) -> bool:
        return self._has_answer_of(mark) and self.concerns(mark) and self._reckons_with(mark)

    def _reckons_with(self, mark: Mark) -> bool:
        """Whether it was given under the adjustments that hold now.

        Full points that were given before any adjustment would still be given after one.
        """
        return self.adjusted == mark.adjusted or (not self.adjusted and self.score >= self.out_of)

    def is_reopened(self, mark: Mark) -> bool:
        """Whether the answer is the same, and only an adjustment keeps this from fitting it."""
        return self._has_answer_of(mark) and not self._reckons_with(mark)

    def _has_answer_of(self, mark: Mark) -> bool:
        return self.answer == mark.answer or self.answer.split() == mark.answer.split()

    @property
    def given_score(self) -> float:
        """As the marker gave it, whatever has become of the rubric or the points."""
        return float((self.decision.value or {})["score"])

    def score_for(self, mark: Mark) -> float:
        """A mark keeps its share when the question's points change."""
        return tidy(self.score * mark.points / self.out_of) if self.out_of else 0


def is_judged(mark: Mark) -> bool:
    """Whether the grader has a mark of its own for this answer."""
    return mark.automatic and mark.status not in WAITING


def differing(hand_marks: Sequence[HandMark], mark: Mark) -> list[HandMark]:
    """The marks for this very answer, less repeats. More than one is a disagreement."""
    fitting = [hand_mark for hand_mark in hand_marks if hand_mark.fits(mark)]
    if len(fitting) < 2:
        return fitting
    return list({(one.score_for(mark), one.comment, one.ticks): one for one in fitting}.values())


@dataclass(frozen=True, slots=True)
class StudentDecisions:
    hand_marks: Mapping[str, Sequence[HandMark]] = field(default_factory=dict)  # by question
    notes: Mapping[str, str] = field(default_factory=dict)  # such as LATENESS_WAIVED, with its text
    disputed: bool = False  # markers disagree on something other than a mark
