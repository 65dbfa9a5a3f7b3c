"""The result of marking one file. Every report is drawn from this, and none computes a mark."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.traces import Step
from grader.i18n import Language, Message

ItemStatus = Literal[
    "correct", "carried", "partial", "wrong", "missing", "unreadable", "review", "answered"
]
RecordStatus = Literal["graded", "unreadable", "missing", "superseded"]

Grid = tuple[tuple[int, ...], ...]
"""Rows of whole numbers, such as `((1, 0, 0), (0, 0, 1))`. A pattern, or its sums, is one row."""


def as_grid(rows: Iterable[Iterable[int | str]]) -> Grid:
    """From patterns, lists of numbers, or strings with one digit to a cell."""
    return tuple([tuple(map(int, row)) for row in rows])


def is_binary(grid: Grid) -> bool:
    return all(max(row, default=0) <= 1 for row in grid)


def spaced(grid: Grid) -> str:
    """As it is written in an answer file."""
    return "\n".join([" ".join(map(str, row)) for row in grid])


@lru_cache(maxsize=1024)
def compact(row: tuple[int, ...]) -> str:
    """`1001`, with spaces only if a number has more than one digit."""
    return (" " if max(row, default=0) > 9 else "").join(map(str, row))


def cell_width(grid: Grid) -> int:
    """The number of digits in the widest cell."""
    return len(str(max(map(max, grid))))


class Focus(NamedTuple):
    """Where an answer goes wrong, in the last layer of the question's scene."""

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
    grid: Grid | None = None  # the student's pattern, matrix or row of numbers
    wrong: tuple[tuple[int, int], ...] = ()  # (row, column) cells of `grid`, counted from 0
    expected: Grid | Message | None = None  # the right answer: for the teacher's feedback only
    focus: Focus | None = None
    unclear: Message | None = None  # why the text cannot be read, whatever its worth
    withheld: bool = False  # the student may not see the mark, so `score` means nothing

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


class JudgedTry(NamedTuple):
    """A first try at a question. It costs no points."""

    item: Item  # `missing` if the student asked to be shown before trying
    shown: bool
    earlier: Mapping[str, str]  # the answers that it rested on, as they were then


@dataclass(frozen=True, slots=True)
class Record:
    """`name` and `id` are users' own text: pass them through `i18n.plain` to show them."""

    file: str
    status: RecordStatus
    name: str | None = None
    id: str | None = None
    items: tuple[Item, ...] = ()
    message: Message | None = None  # why the status is not `graded`
    line: int | None = None  # where an unreadable file went wrong
    notices: tuple[Message, ...] = ()  # about lines that belong to no question
    first_tries: Mapping[str, JudgedTry] = field(default_factory=dict)  # for the teacher, by key
    stale: tuple[str, ...] = ()  # the items for which the file was given another problem

    @property
    def is_scored(self) -> bool:
        return self.status == "graded" and not any(item.withheld for item in self.items)

    @property
    def score(self) -> float | None:
        return tidy(sum(item.score for item in self.items)) if self.is_scored else None

    @property
    def max_score(self) -> float | None:
        return tidy(sum(item.max_score for item in self.items)) if self.is_scored else None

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
