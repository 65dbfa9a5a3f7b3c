"""The result of marking one file. Every report is drawn from this, and none computes a mark."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from grader.common.messages import Language, Message
from grader.questions.core.mark import Mark, tidy

RecordStatus = Literal["graded", "unreadable", "missing", "superseded"]


class JudgedTry(NamedTuple):
    """A first try at a question. It costs no points."""

    mark: Mark  # `missing` if the student asked to be shown before trying
    shown: bool
    earlier: Mapping[str, str]  # the answers that it rested on, as they were then


@dataclass(frozen=True, slots=True)
class Record:
    """`name` and `id` are users' own text: pass them through `messages.plain` to show them."""

    file: str
    status: RecordStatus
    name: str | None = None
    id: str | None = None
    marks: tuple[Mark, ...] = ()
    message: Message | None = None  # why the status is not `graded`
    line: int | None = None  # where an unreadable file went wrong
    notices: tuple[Message, ...] = ()  # about lines that belong to no question
    first_tries: Mapping[str, JudgedTry] = field(default_factory=dict)  # for the teacher, by key
    stale: tuple[str, ...] = ()  # the questions for which the file was given another problem

    @property
    def is_scored(self) -> bool:
        return self.status == "graded" and not any(mark.withheld for mark in self.marks)

    @property
    def score(self) -> float | None:
        return tidy(sum(mark.score for mark in self.marks)) if self.is_scored else None

    @property
    def max_score(self) -> float | None:
        return tidy(sum(mark.max_score for mark in self.marks)) if self.is_scored else None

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
            "items": [mark.as_json(lang) for mark in self.marks],
        }
