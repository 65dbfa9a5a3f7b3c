"""The result of marking one file. Every report is drawn from this, and none computes a mark."""

from dataclasses import dataclass
from typing import Literal

from engine.traces import Step
from grader.i18n import Language, Message

ItemStatus = Literal["correct", "carried", "partial", "wrong", "missing", "unreadable", "review"]
RecordStatus = Literal["graded", "unreadable", "missing", "superseded"]

Grid = tuple[str, ...]
"""Rows of digits, such as `("1001", "0000")`. A pattern is one row."""


@dataclass(frozen=True, slots=True)
class Focus:
    """Where an answer and the rule part, in the last layer of the question's scene."""

    pair: int | None = None  # the learning step to show, for a matrix
    step: Step | None = None  # the recall step to show, for an output or a percentage
    cell: tuple[int, int] | None = None


@dataclass(slots=True)
class Item:
    """The mark for one answer."""

    key: str
    status: ItemStatus
    score: float
    points: float  # what a right answer is worth
    message: Message  # points at the mistake and the rule, and does not give the answer away
    line: int | None = None
    diagnosis: str | None = None
    automatic: bool = True  # False for an explanation, until a person has marked it
    answer: str = ""  # as the student typed it
    grid: Grid | None = None  # the student's pattern or matrix
    wrong: tuple[tuple[int, int], ...] = ()  # (row, column) cells of `grid`, counted from 0
    expected: Grid | Message | None = None  # the right answer: for the teacher's feedback only
    focus: Focus | None = None

    @property
    def max_score(self) -> float:
        """An explanation counts only once it is marked."""
        return self.points if self.automatic else 0

    def as_json(self, lang: Language) -> dict[str, object]:
        return {
            "key": self.key,
            "status": self.status,
            "score": tidy(self.score),
            "max_score": tidy(self.max_score),
            "points": tidy(self.points),
            "line": self.line,
            "diagnosis": self.diagnosis,
            "message": self.message.text(lang),
        }


@dataclass(frozen=True, slots=True)
class Record:
    """`name` and `id` are users' own text: pass them through `wording.plain` to show them."""

    file: str
    status: RecordStatus
    name: str | None = None
    id: str | None = None
    items: tuple[Item, ...] = ()
    message: Message | None = None  # why the status is not `graded`
    line: int | None = None  # where an unreadable file went wrong
    notices: tuple[Message, ...] = ()  # about lines that belong to no question

    @property
    def score(self) -> float | None:
        return tidy(sum(item.score for item in self.items)) if self.status == "graded" else None

    @property
    def max_score(self) -> float | None:
        return tidy(sum(item.max_score for item in self.items)) if self.status == "graded" else None

    def as_json(self, lang: Language) -> dict[str, object]:
        return {
            "file": self.file,
            "name": self.name,
            "id": self.id,
            "status": self.status,
            "score": self.score,
            "max_score": self.max_score,
            "message": self.message.text(lang) if self.message else None,
            "line": self.line,
            "notices": [notice.text(lang) for notice in self.notices],
            "items": [item.as_json(lang) for item in self.items],
        }


def tidy(points: float) -> float:
    """Two decimals at most, and a whole number as an int, so that it prints as `2`."""
    return int(points) if points == int(points) else round(points, 2)
