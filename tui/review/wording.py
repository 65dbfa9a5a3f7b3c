"""Hand marks and other decisions in words."""

from collections.abc import Iterable
from datetime import datetime

from rich.text import Text

from grader.automark.marked_answers import MarkedAnswers
from grader.common.messages import Language, Message, number, one_below_another, then, verbatim
from grader.handmark.review import Answer, Review
from grader.journal.adjustments import subject_words, value_words
from grader.journal.decision import Decision
from grader.journal.hand_marks import LATENESS_WAIVED, REGRADE_ANSWERED
from grader.questions import showing
from grader.questions.core.mark import tidy
from grader.questions.core.rubric import signed
from grader.submissions.submission import Submission
from tui.shell import palette
from tui.shell.words import say

_NOTES = {LATENESS_WAIVED: Message("review.lateness"), REGRADE_ANSWERED: Message("review.regrade")}


def marker_name(marker: str) -> Message:
    """A mark that was kept in `marks.yaml` has no marker."""
    return verbatim(marker) if marker else Message("review.no_marker")


def when(time: datetime) -> str:
    return f"{time.astimezone() if time.tzinfo else time:%Y-%m-%d %H:%M}"


def signature(decision: Decision) -> Message:
    if not decision.time:
        return marker_name(decision.marker)
    time = when(datetime.fromisoformat(decision.time))
    return Message("review.signature", marker=marker_name(decision.marker), time=time)


def subject(decision: Decision) -> Message:
    """What the decision is about, without saying whom it concerns."""
    if decision.kind == "mark":
        return verbatim(decision.about["item"])
    if decision.kind == "rubric":
        return Message("review.rubric_of", key=decision.about["question"])
    if decision.kind == "adjustment":
        return subject_words(decision.about["subject"])
    if decision.kind == "student":
        return _NOTES.get(decision.about["item"], Message("review.excused"))
    subjects = {"owner": Message("review.owner"), "group": Message("review.group")}
    return subjects.get(decision.kind, Message("review.attempt"))


def outcome(review: Review, decision: Decision) -> Message:
    """What was decided on that subject."""
    if not (value := decision.value):
        return Message("review.withdrawn")
    if decision.kind == "mark":
        hand_mark = review.decisions.hand_mark(decision)
        given = Message(
            "review.given",
            score=hand_mark.score,
            points=hand_mark.out_of,
            comment=hand_mark.comment,
        )
        for item in hand_mark.ticks or ():
            tick = Message("marks.tick", points=signed(item.points), text=item.text)
            given = one_below_another(given, tick)
        return given
    if decision.kind == "rubric":
        text = (
            value["text"]
            or review.decisions.rubric(decision.about["question"])[decision.about["name"]].text
        )
        points = Message("review.deleted") if value["deleted"] else signed(value["points"])
        return Message("marks.tick", points=points, text=text)
    if decision.kind == "adjustment":
        return value_words(decision.about["subject"], value)
    if decision.kind == "owner" and not value["id"]:
        return Message("review.key_set_aside")
    text = value.get("id") or value.get("file") or value.get("text")
    return verbatim(text) if text else Message("common.yes")


def history_text(review: Review, decisions: Iterable[Decision]) -> Text:
    """Who decided what and when. A filled dot means that it still counts."""
    parts, replaced = [], review.decisions.journal.replaced
    for decision in decisions:
        what = f"{say(subject(decision))}: {say(outcome(review, decision))}"
        counts = decision.id not in replaced
        sign = ("● ", palette.GOOD) if counts else ("○ ", palette.FAINT)
        text = what, palette.PLAIN if counts else palette.FAINT
        parts.append(Text.assemble(sign, (say(signature(decision)), palette.FAINT), "\n", text))
    return Text("\n").join(parts or [Text(say("review.no_history"), palette.FAINT)])


def typed(answer: Answer) -> Message:
    return verbatim(answer.mark.answer.expandtabs(4))


def right_answer(work: MarkedAnswers, key: str) -> Message | None:
    """None where many answers are right, as for a pattern that the student invents."""
    question = work.assignment.questions[key]
    right = showing.right_answer(question, work.values)
    return question.model_answer or (Message("review.right", answer=right) if right else None)


def out_of(score: float | None, points: float, lang: Language) -> str:
    return f"{'?' if score is None else number(tidy(score), lang)} / {number(points, lang)}"


def worth(review: Review, student: Submission, attempt: Submission) -> Message:
    """The grade that the student would have with this attempt, with the marks given so far."""
    grade = review.grade(student.counting(attempt))
    if grade.value is None:
        return grade.reason or Message("review.no_grade")
    late = Message("to_do.late_penalty", days=grade.days_late, percent=100.0 * grade.penalty)
    return then(
        Message("review.worth", grade=grade.value, unit=review.batch.policy.unit),
        late if grade.penalty else None,
        Message("review.answers_wait", count=grade.unmarked) if grade.unmarked else None,
    )


def hand_mark_message(review: Review, answer: Answer) -> Message | None:
    """Who marked this answer and how, or how the student's earlier answer was marked."""
    hand_marks, mark = review.hand_marks(answer), answer.mark
    if len(hand_marks) > 1:
        sides = [
            Message("review.side", marker=marker_name(it.decision.marker), score=it.score_for(mark))
            for it in hand_marks
        ]
        return Message("review.disagree", sides=sides)
    if hand_marks:
        score, by = hand_marks[0].score_for(mark), signature(hand_marks[0].decision)
        return Message("review.marked", score=score, by=by, comment=hand_marks[0].comment)
    if old := review.stale(answer):
        if old.is_reopened(mark):
            return Message("adjust.mark_again", items=mark.key)
        return Message("review.stale", score=old.score, answer=" ".join(old.answer.split())[:120])
    return None
