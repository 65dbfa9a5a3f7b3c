"""What a student's feedback says. The page and the plain text each lay this out their own way.

All points here are weighted, so that they add up to the grade.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from grader.assignment.model import Assignment, Section
from grader.batch.grading.policy import Policy
from grader.batch.grading.student_grade import Grade
from grader.batch.identity.submission import Submission
from grader.batch.marks.decided import WAITING, WHOLE
from grader.i18n import Language, Message, number
from grader.marking.automatic import MarkedAnswers
from grader.questions.core.base import RIGHT, Question
from grader.questions.core.material import ValueTable
from grader.questions.core.scene import Scene, grid_of
from grader.record import Grid, Item, ItemStatus, Record, tidy

Cells = tuple[tuple[int, int], ...]


class Drawing(NamedTuple):
    """One layer of a network, at rest or with a cue running through it."""

    weights: Grid
    wrong: Cells = ()
    cue: tuple[int, ...] = ()
    sums: tuple[int, ...] = ()
    threshold: int = 1
    output: tuple[int, ...] = ()


class AnswerFeedback(NamedTuple):
    key: str
    ask: str
    status: ItemStatus
    score: float | None  # None while it waits for a teacher
    points: float
    given: Grid | str  # the student's answer; empty if they gave none
    is_network: bool  # whether that is a weight matrix
    lost: bool
    wrong: Cells = ()  # of `given`
    right: Grid | str = ""  # empty unless there is a right answer to show
    remark: str = ""
    is_comment: bool = False  # whether the remark is the teacher's
    diagnosis: str = ""  # the grader's own remark on a mistake to which a person gave other points
    layers: tuple[Drawing, ...] = ()  # the recall that a mistaken answer is about


@dataclass(frozen=True)
class SectionFeedback:
    title: str
    weight: float
    score: float
    points: float
    waiting: float  # the points that a teacher has yet to decide
    given: list[ValueTable]  # what this student alone was given
    answers: list[AnswerFeedback]
    lost: list[AnswerFeedback]  # those of `answers` that lost points


@dataclass(frozen=True)
class Feedback:
    title: str  # of the assignment
    student: list[str]  # the name and id, or else the file's name
    grade: str | None  # only once it is final
    points: Message | None  # None for a file that cannot be read
    notes: list[Message]
    sections: list[SectionFeedback]
    has_lost: bool
    network: tuple[Drawing, ...]  # the student's first network at work, unless a mistake shows one


def feedback_for(
    assignment: Assignment,
    policy: Policy,
    submission: Submission,
    work: MarkedAnswers | None,
    record: Record,
    grade: Grade,
    lang: Language,
) -> Feedback:
    final = points = None
    if grade.weighted and grade.standing == "final":
        final = Message("feedback.grade", grade=grade.value).text(lang) + policy.unit
        points = Message("feedback.points", score=grade.weighted.score, total=grade.weighted.total)
    elif grade.weighted and not grade.excused:
        points = Message("feedback.so_far", score=grade.weighted.score, total=grade.weighted.marked)
    sections = []
    if work:  # not if the file is unreadable, even when it is graded as a whole
        items = {item.key: item for item in record.items}
        sections = [_section(one, policy, work, items, lang) for one in assignment.sections]
    lost = [answer for section in sections for answer in section.lost]
    return Feedback(
        title=assignment.title.text(lang),
        student=[part for part in (record.name, record.id) if part] or [record.file],
        grade=final,
        points=points,
        notes=list(_notes(submission, record, grade)),
        sections=sections,
        has_lost=bool(lost),
        network=_first_recall(work) if work and not any(one.layers for one in lost) else (),
    )


@lru_cache(maxsize=1024)
def out_of(score: float | None, points: float, lang: Language) -> str:
    """Such as `1.5 / 2`, or `? / 2` for an answer that is not marked yet."""
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(tidy(points), lang)}"


def _notes(submission: Submission, record: Record, grade: Grade) -> Iterator[Message]:
    """What a student should know about their work as a whole."""
    if record.message:
        yield Message("feedback.unreadable", reason=record.message)
    elif grade.standing == "provisional":
        yield Message("feedback.provisional")
    if len(submission.members) > 1:
        names = " & ".join(one.name or one.id for one in submission.members)  # may hold commas
        yield Message("feedback.shared", names=names)
    yield from record.notices
    yield from (item.message for item in record.items[:1] if item.key == WHOLE)
    if grade.penalty:
        yield Message("feedback.late", days=grade.days_late, percent=tidy(100 * grade.penalty))


def _section(
    section: Section, policy: Policy, work: MarkedAnswers, items: dict[str, Item], lang: Language
) -> SectionFeedback:
    weight = policy.weights.get(section.questions[0].key, 1)
    answers = [_answer(one, items[one.key], weight, work, lang) for one in section.questions]
    title = section.title.text(lang)
    repeats_key = title.casefold().startswith(section.key[:2].casefold())  # as in `pm8 PM with`
    own = work.assignment.given_tables(section, work.values) if section.personal else []
    return SectionFeedback(
        title=title if repeats_key else f"{section.key} {title}",
        weight=weight,
        score=sum([answer.score or 0 for answer in answers]),
        points=sum([answer.points for answer in answers]),
        waiting=sum([answer.points for answer in answers if answer.score is None]),
        given=own,
        answers=answers,
        lost=[answer for answer in answers if answer.lost],
    )


def _answer(
    question: Question[Any], item: Item, weight: float, work: MarkedAnswers, lang: Language
) -> AnswerFeedback:
    ask, is_network = _ask(question, lang), question.form == "matrix"
    score = None if item.status in WAITING else weight * item.score
    given = item.grid or item.answer.strip()
    points = weight * item.points
    lost = score is not None and score < points
    marked = item.key, ask, item.status, score, points, given, is_network, lost
    if item.message is RIGHT:
        return AnswerFeedback(*marked)
    right: Grid | str = ""
    if item.expected and item.status != "correct" and item.expected != item.grid:
        right = item.expected.text(lang) if isinstance(item.expected, Message) else item.expected
    remark = Message("feedback.blank") if item.message.id == "marking.blank" else item.message
    mistaken = item.status in ("wrong", "partial") and right and not is_network
    automatic = work.items[item.key]
    overridden = item.message.id in ("feedback.comment", "feedback.by_hand")
    is_explained = overridden and automatic.status in ("wrong", "partial")
    return AnswerFeedback(
        *marked,
        wrong=item.wrong if item.grid else (),
        right=right,
        remark=remark.text(lang),
        is_comment=item.message.id == "feedback.comment",
        diagnosis=automatic.message.text(lang) if is_explained and lost else "",
        layers=_layers(work.scene(item.key)) if mistaken else (),
    )


@lru_cache(maxsize=1024)
def _ask(question: Question[Any], lang: Language) -> str:
    return question.ask.text(lang)


def _first_recall(work: MarkedAnswers) -> tuple[Drawing, ...]:
    return next(filter(None, (_layers(work.scene(key)) for key in work.items)), ())


def _layers(scene: Scene | None) -> tuple[Drawing, ...]:
    return tuple(
        Drawing(grid_of(one.memory), (), tuple(one.cue), one.sums, one.threshold, tuple(one.output))
        for one in (scene.recalls if scene else ())
    )
