"""What there is to mark in a results folder, and the marks so far. Each change is saved at once."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable
from pathlib import Path

from grader.batch.grading.batch import Batch
from grader.batch.grading.student_grade import Grade, assess, automatic_record, whole_item
from grader.batch.identity.submission import Submission
from grader.batch.intake.snapshot import Snapshot
from grader.batch.marks.decided import WHOLE, Mark, StudentDecisions, differing, is_judged
from grader.batch.marks.decisions import Decisions, Topic
from grader.batch.marks.entry import MarksEntry, Value
from grader.batch.marks.finder import about_student
from grader.i18n import Message
from grader.marking.automatic import MarkedAnswers
from grader.questions.core.rubric import RubricItem
from grader.reading.sheet import read_sheet
from grader.reading.text import read_lines
from grader.record import Item, tidy
from grader.review.answer import Answer, Judgement
from grader.review.givens import unpacked

_RULINGS = ("owner", "attempt", "group")  # the kinds of entry that change who is who


class Review:
    """Every method that decides something raises Refusal if that cannot be saved."""

    def __init__(self, snapshot: Snapshot, folder: Path, marker: str = "") -> None:
        self.snapshot, self.folder, self.marker = snapshot, folder, marker
        self.decisions = Decisions(folder, marker)
        self.batch = Batch(snapshot, self.decisions.rulings())
        self.questions = self.batch.assignment.questions
        self._open()

    def _open(self) -> None:
        self.decisions.attach(self.batch.submissions, self.questions, self.batch.assignment_ids)
        self.students = [one for one in self.batch.submissions if not one.superseded]
        self.by_key = {one.key: one for one in reversed(self.students)}  # a group's first member
        self.explanations: dict[str, list[Answer]] = defaultdict(list)
        self.unreadable_answers: list[Answer] = []
        self.unreadable: dict[str, Answer] = {}  # whole files, by path
        self._answers: dict[str, dict[str, Answer]] = {}
        for submission in self.students:
            if submission.upload and self.by_key[submission.key] is submission:
                for answer in self._for_a_person(submission):
                    if answer.item.key == WHOLE:
                        self.unreadable[submission.path] = answer
                    elif answer.item.status == "review":
                        self.explanations[answer.item.key].append(answer)
                    elif answer.item.status == "unreadable":
                        self.unreadable_answers.append(answer)

    def _for_a_person(self, submission: Submission) -> list[Answer]:
        """The last batch noted most students' explanations, which spares marking them again."""
        stamp, written = self.snapshot.written.get(submission.path, ("", {}))
        if stamp != self.batch.stamp(submission):
            return self.answers(submission)
        waits = Message("marking.review")
        return [
            Answer(
                submission, Item(key, "review", 0, self.questions[key].points, waits, answer=text)
            )
            for key, text in written.items()
        ]

    def refresh(self) -> list[MarksEntry]:
        """Take in what colleagues have decided meanwhile, and return it."""
        new = self.decisions.refresh()
        self._follow(new)
        return new

    def save(self, entries: list[MarksEntry]) -> None:
        self.decisions.save(entries)
        self._follow(entries)

    def _follow(self, new: list[MarksEntry]) -> None:
        if any(entry.kind in _RULINGS for entry in new):
            self.batch.settle(self.decisions.rulings())
            self._open()

    # A student's work

    def answers(self, submission: Submission) -> list[Answer]:
        """One for each question, or one for the whole if there is no file that can be read."""
        if submission.key not in self._answers:
            assignment = self.batch.assignment
            record = automatic_record(assignment, submission)
            items = record.items or [whole_item(assignment, submission, record)]
            self._answers[submission.key] = {item.key: Answer(submission, item) for item in items}
        return list(self._answers[submission.key].values())

    def work(self, submission: Submission) -> MarkedAnswers:
        assert submission.upload
        assignment, data = self.batch.assignment, submission.upload.file.data
        if not self.snapshot.givens:
            return MarkedAnswers.read(assignment, data, submission.drawn_for)
        given = {key: unpacked(*it) for key, it in self.snapshot.givens[submission.path].items()}
        return MarkedAnswers(assignment, read_sheet(read_lines(data), assignment.keys), given=given)

    def grade(self, submission: Submission) -> Grade:
        decided = self.decisions.by_student().get(submission.key, StudentDecisions())
        return assess(self.batch.assignment, self.batch.policy, submission, decided)[1]

    def attempts(self, student: Submission) -> list[Submission]:
        """The student's files, with the oldest first."""
        files = {one.path: one for one in self.batch.submissions if one.key == student.key}
        files.pop("", None)
        return sorted(files.values(), key=lambda one: (str(one.time or ""), one.path))

    def history(self, student: Submission) -> list[MarksEntry]:
        """All that was ever decided about the student, with the newest first."""
        subjects = {student.key, *(one.path for one in self.attempts(student))}
        topics = self.decisions.topics.items()
        entries = [one for topic, all in topics if topic[1] in subjects for one in all]
        entries = [one for one in entries if one.kind != "alias"]
        return sorted(entries, key=lambda entry: entry.time)[::-1]

    # Marks

    def marks(self, answer: Answer) -> list[Mark]:
        """Empty if it is unmarked, and more than one if markers disagree."""
        return differing(self.decisions.marks(answer.submission.key, answer.item.key), answer.item)

    def fitting_marks(self, answer: Answer) -> list[Mark]:
        """All that count for this very answer, also where several say the same."""
        marks = self.decisions.marks(answer.submission.key, answer.item.key)
        return [mark for mark in marks if mark.fits(answer.item)]

    def is_marked(self, answer: Answer) -> bool:
        return bool(self.fitting_marks(answer))

    def judgement(self, answer: Answer) -> Judgement | None:
        marks = self.marks(answer)
        return Judgement.of(marks[0], answer.item) if len(marks) == 1 else None

    def stale(self, answer: Answer) -> Mark | None:
        """The mark that was given to an earlier answer of this student, if this one has none."""
        marks = self.decisions.marks(answer.submission.key, answer.item.key)
        marks = [mark for mark in marks if mark.concerns(answer.item)]
        return marks[-1] if marks and not self.marks(answer) else None

    def unmarked(self, key: str) -> int:
        return sum(not self.is_marked(answer) for answer in self.explanations[key])

    def changed(self) -> set[str]:
        """The keys of students who changed an answer after its score was overridden."""
        return {
            key
            for kind, key, item in self.decisions.topics
            if kind == "mark"
            and (item not in self.questions or not self.questions[item].by_hand)
            and any(
                one.item.key == item and self.stale(one) for one in self.answers(self.by_key[key])
            )
        }

    def seen(self, answers: Iterable[Answer]) -> set[str]:
        """The ids of the entries that a marker sees on looking at these answers now."""
        return {one.id for answer in answers for one in self.decisions.current(answer.topic)}

    def give(
        self,
        answers: Iterable[Answer],
        judgement: Judgement | None,
        seen: Collection[str] | None = None,
    ) -> None:
        """None withdraws the mark. A colleague's mark that is not among `seen` is not replaced."""
        self.save([self.mark_entry(answer, judgement, seen) for answer in answers])

    def mark_entry(
        self, answer: Answer, judgement: Judgement | None, seen: Collection[str] | None
    ) -> MarksEntry:
        item, value = answer.item, None
        if judgement:
            ticks = None if judgement.ticks is None else sorted(judgement.ticks)
            value = {
                "score": judgement.score,
                "out_of": tidy(item.points),
                "comment": judgement.comment,
                "ticks": ticks,
                "overrules": is_judged(item),
            }
        # A mark for another answer stays, so that it holds again if that attempt is chosen.
        marks = self.decisions.marks(answer.submission.key, item.key)
        replaces = [
            mark.entry
            for mark in marks
            if (mark.fits(item) or not judgement) and (seen is None or mark.entry.id in seen)
        ]
        about = about_student(answer.submission, item.key) | {"answer": item.answer}
        return self.decisions.entry("mark", about, value, replaces)

    # The rubric

    def rubric(self, key: str) -> list[RubricItem]:
        return [item for item in self.decisions.rubric(key).values() if not item.deleted]

    def set_rubric_item(
        self, key: str, name: str | None, points: float, text: str | None, deleted: bool = False
    ) -> str:
        """With no name the item is new, and with no text it keeps its words. Returns the name."""
        name = name or f"added {time.time_ns():x}"
        earlier = self.decisions.current(("rubric", key, name))
        text = text or next((one.value["text"] for one in earlier if one.value), None)
        value = {"points": points, "text": text, "deleted": deleted}
        self.save([self.decisions.entry("rubric", {"question": key, "name": name}, value)])
        return name

    # Files and students

    def files(self) -> list[Submission]:
        """The unreadable, flagged and ruled files, each with the student's other files."""
        uploaded = [(one, one.upload) for one in self.batch.submissions if one.upload]
        keys = {
            one.key
            for one, upload in uploaded
            if one.flags or one.path in self.unreadable or upload.owner is not None or upload.agreed
        }
        return [one for one, _ in uploaded if one.key in keys]

    def waits(self, submission: Submission) -> bool:
        """Whether this file can get no final grade until a person decides."""
        answer = self.unreadable.get(submission.path)
        ungraded = bool(answer and not self.judgement(answer))
        return ungraded or (submission.disputed and not submission.superseded)

    def rule(self, submission: Submission, id: str | None) -> None:
        """Say whose the file is. An empty id sets it aside, and None withdraws the ruling."""
        value = None if id is None else {"id": id}
        self.save([self.decisions.entry("owner", _about_file(submission), value)])

    def agree_to_group(self, submission: Submission, agreed: bool) -> None:
        value: Value | None = {"agreed": True} if agreed else None
        self.save([self.decisions.entry("group", _about_file(submission), value)])

    def choose_attempt(self, student: Submission, attempt: Submission | None) -> None:
        """With None, the last attempt counts again."""
        about, value = about_student(student, "attempt"), _about_file(attempt) if attempt else None
        # By file and not by key, since an attempt with a partner has the key of the pair.
        paths = {one.path for one in self.attempts(student)}
        topics = [topic for topic in self.decisions.topics if topic[0] == "attempt"]
        earlier = [one for topic in topics for one in self.decisions.current(topic)]
        replaces = [one for one in earlier if one.value and one.value["file"] in paths]
        self.save([self.decisions.entry("attempt", about, value, replaces)])

    def note(self, student: Submission, topic: str) -> str | None:
        value = self.decisions.value(("student", student.key, topic))
        return str(value["text"]) if value else None

    def set_note(self, student: Submission, topic: str, text: str | None) -> None:
        """Excuse a student, waive their lateness or answer their request. None withdraws it."""
        value = None if text is None else {"text": text}
        self.save([self.decisions.entry("student", about_student(student, topic), value)])

    # Disagreements

    def disagreements(self) -> dict[Topic, list[MarksEntry]]:
        """Each topic on which markers differ, with their entries."""
        found = {topic: self.decisions.rivals(topic) for topic in self.decisions.disputes()}
        for topic in self.decisions.topics:
            if topic[0] == "mark" and len(self.decisions.rivals(topic)) > 1:
                answer = self.answer_on(topic)
                if answer and len(marks := self.marks(answer)) > 1:
                    found[topic] = [mark.entry for mark in marks]
        return dict(sorted(found.items()))

    def answer_on(self, topic: Topic) -> Answer | None:
        _, key, item = topic
        student = self.by_key[key]
        by_hand = item in self.questions and self.questions[item].by_hand
        answers = self._for_a_person(student) if by_hand else []
        if not any(one.item.key == item for one in answers):
            answers = self.answers(student)
        return next((one for one in answers if one.item.key == item), None)

    def settle(self, winner: MarksEntry) -> None:
        """End a disagreement in favour of this entry."""
        self.save([self.decisions.entry(winner.kind, winner.about, winner.value)])


def _about_file(submission: Submission) -> dict[str, str]:
    assert submission.upload
    return {"file": submission.path, "checksum": submission.upload.file.checksum}
