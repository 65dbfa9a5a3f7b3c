"""What there is to mark in a results folder, and the marks so far. Each change is saved at once."""

import re
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from grader.batch.folder import MARKS
from grader.batch.grading.batch import Batch
from grader.batch.grading.student_grade import WHOLE, automatic_record, whole_file_item
from grader.batch.grading.teacher_marks import Mark, MarksFile, Ruling, assign
from grader.batch.identity.submission import Submission
from grader.batch.intake.snapshot import Snapshot
from grader.i18n import Message, Refusal
from grader.marking.automatic import MarkedAnswers
from grader.record import Item, tidy

_JUDGEMENT = re.compile(r"\s*(\d{1,6}(?:[.,]\d+)?)(?:[\s:;]+|[.,]\s+|$)(.*)", re.DOTALL)


@dataclass(frozen=True, eq=False)
class Answer:
    submission: Submission
    item: Item  # as the grader marked it


@dataclass(frozen=True)
class Judgement:
    score: float
    comment: str = ""

    @staticmethod
    def read(text: str, points: float) -> "Judgement":
        """Read points and an optional comment, typed as in `1.5 Say why.`"""
        found = _JUDGEMENT.fullmatch(text)
        score = float(found[1].replace(",", ".")) if found else -1
        if not found or not 0 <= score <= points:
            raise Refusal(Message("review.bad_score", points=float(points)))
        return Judgement(tidy(score), found[2].strip())

    def __str__(self) -> str:
        return f"{self.score} {self.comment}"


class Review:
    def __init__(self, snapshot: Snapshot, folder: Path) -> None:
        self._file = MarksFile(folder / MARKS)
        self.batch = Batch(snapshot, self._file.rulings)
        self._open()

    def _open(self) -> None:
        self._marks, _ = assign(self._file.marks, self.batch.submissions)
        self.students: list[Submission] = []
        self.explanations: dict[str, list[Answer]] = defaultdict(list)
        self.unreadable_answers: list[Answer] = []
        self.unreadable: dict[str, Answer] = {}  # whole files, by path
        self.changed: set[str] = set()  # students with an override whose answer has changed since
        for submission in self.batch.submissions:
            answers = self.answers(submission)
            if answers and answers[0].item.key == WHOLE:
                self.unreadable[submission.path] = answers[0]
                continue
            self.students += [submission] if answers else []
            for answer in answers:
                if answer.item.status == "review":
                    self.explanations[answer.item.key].append(answer)
                elif answer.item.status == "unreadable":
                    self.unreadable_answers.append(answer)
                elif self.stale(answer):
                    self.changed.add(submission.key)

    def answers(self, submission: Submission) -> list[Answer]:
        record = automatic_record(self.batch.assignment, submission)
        if record.status == "unreadable":
            return [Answer(submission, whole_file_item(self.batch.assignment, submission, record))]
        return [Answer(submission, item) for item in record.items]

    def files(self) -> list[Submission]:
        """The unreadable, flagged and ruled files, each with the student's other files."""
        uploaded = [(one, one.upload) for one in self.batch.submissions if one.upload]
        keys = {
            one.key
            for one, upload in uploaded
            if one.flags or one.path in self.unreadable or upload.owner is not None
        }
        return [one for one, _ in uploaded if one.key in keys]

    def waits(self, submission: Submission) -> bool:
        """Whether this file can get no final grade until a person decides."""
        answer = self.unreadable.get(submission.path)
        ungraded = bool(answer and not self.judgement(answer))
        return ungraded or (submission.disputed and not submission.superseded)

    def rule(self, submission: Submission, id: str | None) -> None:
        """Say whose the file is. An empty id sets it aside, and None withdraws the ruling."""
        assert submission.upload
        ruling = Ruling(submission.path, submission.upload.file.checksum, id or "")
        self._save([] if id is None else [ruling], [ruling])
        self.batch.settle(self._file.rulings)
        self._open()

    def work(self, submission: Submission) -> MarkedAnswers:
        assert submission.upload
        data = submission.upload.file.data
        return MarkedAnswers.read(self.batch.assignment, data, submission.established_id)

    def judgement(self, answer: Answer) -> Judgement | None:
        mark = self._mark(answer)
        fits = mark and mark.fits(answer.item)
        return Judgement(mark.score_for(answer.item), mark.comment) if mark and fits else None

    def stale(self, answer: Answer) -> Mark | None:
        """The mark that was given to an earlier answer of this student."""
        mark = self._mark(answer)
        return mark if mark and not mark.fits(answer.item) else None

    def unmarked(self, key: str) -> int:
        return sum(not self.judgement(answer) for answer in self.explanations[key])

    def groups(self, key: str) -> list[list[Answer]]:
        """Equal answers with equal marks, in an order that says nothing of who wrote them."""
        groups = defaultdict(list)
        for answer in self.explanations[key]:
            text = " ".join(answer.item.answer.casefold().split()).rstrip(".")
            groups[zlib.crc32(text.encode()), text, str(self.judgement(answer))].append(answer)
        return sorted((groups[key] for key in sorted(groups)), key=len, reverse=True)

    def comments(self, key: str) -> list[Judgement]:
        """The comments given on this question, with their points, for use again."""
        judgements = set(map(self.judgement, self.explanations[key]))
        given = [judgement for judgement in judgements if judgement and judgement.comment]
        return sorted(given, key=lambda judgement: (-judgement.score, judgement.comment))

    def give(self, answers: Iterable[Answer], judgement: Judgement | None) -> None:
        """None withdraws the mark. Raises Refusal, and changes nothing, if it cannot be saved."""
        answers = list(answers)
        new = [_new_mark(answer, judgement) for answer in answers] if judgement else []
        self._save(new, list(filter(None, map(self._mark, answers))))
        for submission in (one.submission for one in answers if one.submission.key in self.changed):
            if not any(map(self.stale, self.answers(submission))):
                self.changed.discard(submission.key)

    def _save(self, new: Collection[Mark | Ruling], dropped: Collection[Mark | Ruling]) -> None:
        try:
            self._file.change(new, dropped)
        except OSError as error:
            raise Refusal(Message("common.not_saved", file=MARKS, reason=error.strerror)) from error
        self._marks, _ = assign(self._file.marks, self.batch.submissions)

    def _mark(self, answer: Answer) -> Mark | None:
        return self._marks.get(answer.submission.key, {}).get(answer.item.key)


def _new_mark(answer: Answer, judgement: Judgement) -> Mark:
    who, item = answer.submission, answer.item
    marked = judgement.score, tidy(item.points), judgement.comment
    return Mark(who.key, who.name or "", who.path, item.key, *marked, item.answer)
