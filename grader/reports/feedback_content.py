"""What a student's feedback says. The page and the plain text each lay this out their own way."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from grader.assignment.model import Assignment
from grader.batch.grading.policy import Policy
from grader.batch.grading.student_grade import Grade
from grader.batch.marks.decided import WHOLE
from grader.i18n import Language, Message, number
from grader.questions.core.base import RIGHT
from grader.record import Grid, Item, ItemStatus, Record, tidy


class AnswerFeedback(NamedTuple):
    """The feedback on one answer. It is hashable, so that equal answers are laid out once."""

    key: str
    ask: str
    status: ItemStatus
    score: float | None  # None while it waits for a teacher
    points: float
    given: Grid | str  # the student's answer; empty if they gave none
    wrong: tuple[tuple[int, int], ...]  # cells of `given`
    right: Grid | str  # empty unless there is a right answer to show
    remark: str
    is_comment: bool  # whether the remark is the teacher's


@dataclass(frozen=True)
class SectionFeedback:
    title: str
    weight: float
    score: float
    points: float
    answers: list[AnswerFeedback]


@dataclass(frozen=True)
class Feedback:
    title: str  # of the assignment
    student: list[str]  # the name and id, or else the file's name
    grade: str | None  # only once it is final
    points: Message | None  # None for a file that cannot be read
    notes: list[Message]
    sections: list[SectionFeedback]


def feedback_for(
    assignment: Assignment, policy: Policy, record: Record, grade: Grade, lang: Language
) -> Feedback:
    final = points = None
    if grade.standing == "final":
        unit = "%" if policy.scale == "percent" else ""
        final = Message("feedback.grade", grade=grade.value).text(lang) + unit
        points = Message("feedback.points", score=record.score, total=grade.total)
    elif not record.message:
        points = Message("feedback.so_far", score=record.score, total=record.max_score)
    return Feedback(
        title=assignment.title.text(lang),
        student=[part for part in (record.name, record.id) if part] or [record.file],
        grade=final,
        points=points,
        notes=list(_notes(record, grade)),
        sections=list(_sections(assignment, policy, record, lang)),
    )


@lru_cache(maxsize=1024)
def out_of(score: float | None, points: float, lang: Language) -> str:
    """Such as `1.5 / 2`, or `? / 2` for an answer that is not marked yet."""
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(tidy(points), lang)}"


def _notes(record: Record, grade: Grade) -> Iterator[Message]:
    """What a student should know about their work as a whole."""
    if record.message:
        yield Message("feedback.unreadable", reason=record.message)
    elif grade.standing == "provisional":
        yield Message("feedback.provisional")
    yield from record.notices
    yield from (item.message for item in record.items[:1] if item.key == WHOLE)
    if grade.penalty:
        yield Message("feedback.late", days=grade.days_late, percent=tidy(100 * grade.penalty))


def _sections(
    assignment: Assignment, policy: Policy, record: Record, lang: Language
) -> Iterator[SectionFeedback]:
    items = {item.key: item for item in record.items}
    for section in assignment.sections:
        # A file that is unreadable, or graded as a whole, has no item for any question.
        if own := [(one, items[one.key]) for one in section.questions if one.key in items]:
            yield SectionFeedback(
                title=f"{section.key} {section.title.text(lang)}",
                weight=policy.weights.get(section.questions[0].key, 1),
                score=sum(item.score for _, item in own),
                points=sum(item.points for _, item in own),
                answers=[_answer(item, question.ask.text(lang), lang) for question, item in own],
            )


def _answer(item: Item, ask: str, lang: Language) -> AnswerFeedback:
    right: Grid | str = ""
    if item.expected and item.status != "correct" and item.expected != item.grid:
        right = item.expected.text(lang) if isinstance(item.expected, Message) else item.expected
    return AnswerFeedback(
        key=item.key,
        ask=ask,
        status=item.status,
        score=None if item.status in ("review", "unreadable") else item.score,
        points=item.points,
        given=item.grid or item.answer.strip(),
        wrong=item.wrong if item.grid else (),
        right=right,
        remark="" if item.message is RIGHT else item.message.text(lang),
        is_comment=item.message.id == "feedback.comment",
    )
