"""An answer that a person marks, and what they make of it."""

import re
from dataclasses import dataclass

from grader.batch.identity.submission import Submission
from grader.batch.marks.decided import Mark
from grader.batch.marks.decisions import Topic
from grader.i18n import Message, Refusal
from grader.record import Item, tidy

_TYPED = re.compile(r"\s*(\d{1,6}(?:[.,]\d+)?)(?:[\s:;]+|[.,]\s+|$)(.*)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Answer:
    submission: Submission
    item: Item  # as the grader marked it

    @property
    def topic(self) -> Topic:
        return "mark", self.submission.key, self.item.key


@dataclass(frozen=True)
class Judgement:
    score: float
    comment: str = ""
    ticks: frozenset[str] | None = None  # names of rubric items; None: the points were typed

    @staticmethod
    def of(mark: Mark, item: Item) -> "Judgement":
        ticks = None if mark.ticks is None else frozenset(one.name for one in mark.ticks)
        return Judgement(mark.score_for(item), mark.comment, ticks)

    @staticmethod
    def read(text: str, points: float) -> "Judgement":
        """Read points and an optional comment, typed as in `1.5 Say why.`"""
        found = _TYPED.fullmatch(text)
        score = float(found[1].replace(",", ".")) if found else -1
        if not found or not 0 <= score <= points:
            raise Refusal(Message("review.bad_score", points=float(points)))
        return Judgement(tidy(score), found[2].strip())

    def __str__(self) -> str:
        return f"{self.score} {self.comment}"
