"""A mark: what one answer earns, and why."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.traces import Step
from grader.common.grids import Grid
from grader.common.messages import Language, Message

MarkStatus = Literal[
    "correct",
    "carried",
    "partial",
    "wrong",
    "missing",
    "unreadable",
    "review",
    "answered",
    "dropped",
    "granted",
]


class Focus(NamedTuple):
    """Where an answer goes wrong, in the last layer of the question's scene."""

    pair: int | None = None  # the learning step to show, for a matrix
    step: Step | None = None  # the recall step to show, for an output or a percentage
    cell: tuple[int, int] | None = None


@dataclass(slots=True)
class Mark:
    """The mark for one answer."""

    key: str
    status: MarkStatus
    score: float
    points: float  # what a right answer is worth
    message: Message  # points at the mistake and the rule, and does not give the answer away
    line: int | None = None
    diagnosis: str | None = None
    automatic: bool = True  # False for an explanation, until a person has marked it
    from_marker: bool = False  # whether a person gave these points
    is_comment: bool = False  # whether the message is in that person's words
    answer: str = ""  # as the student typed it
    grid: Grid | None = None  # the student's pattern, matrix or row of numbers
    wrong: tuple[tuple[int, int], ...] = ()  # (row, column) cells of `grid`, counted from 0
    expected: Grid | Message | None = None  # the right answer: for the teacher's feedback only
    focus: Focus | None = None
    unclear: Message | None = None  # why the text cannot be read, whatever its worth
    withheld: bool = False  # the student may not see the mark, so `score` means nothing
    adjusted: str = ""  # names the adjustments that a hand mark on it must have reckoned with

    @property
    def max_score(self) -> float:
        """An explanation counts only once it is marked."""
        return self.points if self.automatic else 0

    def as_json(self, lang: Language) -> dict[str, object]:
        return {
            "key": self.key,
            "status": self.status,
            "score": None if self.withheld else tidy(self.score),
            "max_score": None if self.withheld else tidy(self.max_score),
            "points": tidy(self.points),
            "line": self.line,
            "diagnosis": self.diagnosis,
            "message": self.message.text(lang),
        }


def tidy(points: float) -> float:
    """Two decimals at most, and a whole number as an int, so that it prints as `2`."""
    return int(points) if points == int(points) else round(points, 2)
