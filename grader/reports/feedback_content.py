"""What a student's feedback says. The page and the plain text each lay this out their own way.

All points here are weighted, so that they add up to the grade.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple

from grader.assignment.model import Assignment, Section
from grader.assignment.policy import Policy
from grader.automark.marked_answers import MarkedAnswers
from grader.automark.record import Record
from grader.common.grids import Grid, grid_of
from grader.common.messages import Language, Message, number, then
from grader.grades.student_grade import Grade
from grader.journal.adjustments import adjustment_notes
from grader.journal.hand_marks import WAITING, WHOLE
from grader.questions.core.mark import Mark, MarkStatus, tidy
from grader.questions.core.material import ValueTable
from grader.questions.core.question import RIGHT, Question
from grader.questions.core.scene import Scene
from grader.submissions.submission import Submission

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
    status: MarkStatus
    earned: str  # such as `1.5 / 2`, or `? / 2` while it waits for a teacher
    given: Grid | str  # the student's answer; empty if they gave none
    is_network: bool  # whether that is a weight matrix
    lost: bool
    wrong: Cells = ()  # of `given`
    right: Grid | str = ""  # empty unless there is a right answer to show
    remark: str = ""
    is_comment: bool = False  # whether the remark is the teacher's
    diagnosis: str = ""  # the grader's own remark on a mistake to which a person gave other points
    layers: tuple[Drawing, ...] = ()  # the recall that a mistaken answer is about

    @property
    def aside(self) -> str:
        """The remark in the list of all answers. One that lost points is explained elsewhere."""
        return "" if self.lost or self.status == "review" else self.remark


class SectionFeedback(NamedTuple):
    title: str
    weight: float
    earned: str
    percentages: tuple[int, ...]  # of its points: earned, and still for a teacher to decide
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
        marks = {mark.key: mark for mark in record.marks}
        sections = [_section(one, policy, work, marks, lang) for one in work.assignment.sections]
    lost = [answer for section in sections for answer in section.lost]
    return Feedback(
        title=assignment.title.text(lang),
        student=[part for part in (record.name, record.id) if part] or [record.file],
        grade=final,
        points=points,
        notes=[*_notes(submission, record, grade), *_adjustments(policy, grade)],
        sections=sections,
        has_lost=bool(lost),
        network=_first_recall(work) if work and not any(one.layers for one in lost) else (),
    )


@cache
def status_name(status: MarkStatus, lang: Language) -> str:
    return Message(f"common.{status}").text(lang)


@lru_cache(maxsize=1024)
def _out_of(score: float | None, points: float, lang: Language) -> str:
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
    yield from (mark.message for mark in record.marks[:1] if mark.key == WHOLE)
    if grade.penalty:
        yield Message("feedback.late", days=grade.days_late, percent=tidy(100 * grade.penalty))


def _adjustments(policy: Policy, grade: Grade) -> Iterator[Message]:
    if grade.status != "graded" or grade.excused:
        return
    notes = adjustment_notes(policy)
    # A percentage does not show by itself whether it is enough.
    if policy.pass_mark and (passed := policy.passes(grade.final_grade)) is not None:
        notes.append(Message("adjust.you_passed" if passed else "adjust.you_failed"))
    if notes:
        yield then(*notes)


def _section(
    section: Section, policy: Policy, work: MarkedAnswers, marks: dict[str, Mark], lang: Language
) -> SectionFeedback:
    weight = policy.weights.get(section.questions[0].key, 1)
    answers, score, waiting, points = [], 0.0, 0.0, 0.0
    for question in section.questions:
        mark = marks[question.key]
        answers.append(_answer(question, mark, weight, work, lang))
        points += weight * mark.points
        if mark.status in WAITING:
            waiting += weight * mark.points
        else:
            score += weight * mark.score
    title = section.title.text(lang)
    repeats_key = title.casefold().startswith(section.key[:2].casefold())  # as in `pm8 PM with`
    own = work.assignment.given_tables(section, work.values) if section.personal else []
    return SectionFeedback(
        title=title if repeats_key else f"{section.key} {title}",
        weight=weight,
        earned=_out_of(score, points, lang),
        percentages=tuple(round(100 * part / points) if points else 0 for part in (score, waiting)),
        given=own,
        answers=answers,
        lost=[answer for answer in answers if answer.lost],
    )


def _answer(
    question: Question[Any], mark: Mark, weight: float, work: MarkedAnswers, lang: Language
) -> AnswerFeedback:
    ask, is_network = _ask(question, lang), question.form == "matrix"
    score = None if mark.status in WAITING else weight * mark.score
    given = mark.grid or mark.answer.strip()
    points = weight * mark.points
    lost = score is not None and score < points
    marked = mark.key, ask, mark.status, _out_of(score, points, lang), given, is_network, lost
    if mark.message is RIGHT:
        return AnswerFeedback(*marked)
    right: Grid | str = ""
    if mark.expected and mark.status != "correct" and mark.expected != mark.grid:
        right = mark.expected.text(lang) if isinstance(mark.expected, Message) else mark.expected
    remark = Message("feedback.blank") if mark.status == "missing" else mark.message
    mistaken = mark.status in ("wrong", "partial") and right and not is_network
    automatic = work.marks[mark.key]
    is_explained = mark.from_marker and automatic.status in ("wrong", "partial")
    return AnswerFeedback(
        *marked,
        wrong=mark.wrong if mark.grid else (),
        right=right,
        remark=remark.text(lang),
        is_comment=mark.is_comment,
        diagnosis=automatic.message.text(lang) if is_explained and lost else "",
        layers=_layers(work.scene(mark.key)) if mistaken else (),
    )


@lru_cache(maxsize=1024)
def _ask(question: Question[Any], lang: Language) -> str:
    return question.ask.text(lang)


def _first_recall(work: MarkedAnswers) -> tuple[Drawing, ...]:
    return next(filter(None, (_layers(work.scene(key)) for key in work.marks)), ())


def _layers(scene: Scene | None) -> tuple[Drawing, ...]:
    return tuple(
        Drawing(grid_of(one.memory), (), tuple(one.cue), one.sums, one.threshold, tuple(one.output))
        for one in (scene.recalls if scene else ())
    )
