"""The journal sorted by topic. What counts on a topic is every decision that no other replaces.

That rule needs no clock and no order of reading. Two markers who did not see each other's decision
both still count, and if their values differ, that is a disagreement for a person to settle.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from grader.common.messages import verbatim
from grader.common.names import alike, spellings
from grader.journal.decision import Decision, Kind, Value
from grader.journal.files import Journal
from grader.journal.hand_marks import HandMark, Ruling, StudentDecisions
from grader.questions.core.question import Question
from grader.questions.core.rubric import RubricItem, rubric_score
from grader.submissions.submission import Submission

Topic = tuple[str, str, str]
"""A kind, then a student and a question, a file and its checksum, or a question and a name.

An adjustment has its subject in the last place.
"""

_TOPIC_FIELDS = {
    "owner": ("file", "checksum"),
    "group": ("file", "checksum"),
    "attempt": ("student", "item"),
    "rubric": ("question", "name"),
    "alias": ("file", "checksum"),
}


class Decisions:
    """Take `rulings()` to work out who is who, then `attach` the result to get at the marks."""

    def __init__(self, folder: Path, marker: str = "") -> None:
        self.journal = Journal(folder, marker)
        self.attach([], {})

    def attach(
        self,
        submissions: list[Submission],
        questions: Mapping[str, Question[Any]],
        assignment_ids: Sequence[str] = (),
    ) -> None:
        """New decisions get the first of `assignment_ids`. One with none of them is `foreign`."""
        self._submissions, self._questions = submissions, questions
        self._assignment_ids = assignment_ids
        self.foreign: list[Decision] = []
        self._finder = StudentFinder(submissions)
        self.topics: dict[Topic, list[Decision]] = {}
        self._unplaced: list[Decision] = []
        self._aliases: dict[str, Decision] = {}
        self._rubrics: dict[str, dict[str, RubricItem]] = {}
        self._marks: dict[str, HandMark] = {}  # by the id of their decision
        self._sorted = 0
        self._sort_new()

    def refresh(self) -> list[Decision]:
        """Take in what others have added, and return it. Raises Refusal for a damaged file."""
        self.journal.refresh()
        return self._sort_new()

    def new(
        self,
        kind: Kind,
        about: Mapping[str, str],
        value: Value | None,
        replaces: Collection[Decision] | None = None,
    ) -> Decision:
        """A decision to `save`. Unless told otherwise, it replaces all that count on its topic."""
        if replaces is None:
            replaces = self.current(self._topic(kind, about) or ("", "", ""))
        about = {**about, "assignment": self._assignment_ids[0]} if self._assignment_ids else about
        return self.journal.new(kind, about, value, (one.id for one in replaces))

    def is_other(self, assignment_id: str | None) -> bool:
        """Whether this is known to be another assignment than that of the results."""
        known = self._assignment_ids
        return bool(assignment_id and known and assignment_id not in known)

    def save(self, decisions: Iterable[Decision]) -> None:
        self.journal.append(list(decisions))
        self._sort_new()

    def current(self, topic: Topic) -> list[Decision]:
        replaced = self.journal.replaced
        decisions = self.topics.get(topic, ())
        return [one for one in decisions if one.value is not None and one.id not in replaced]

    def topic_of(self, decision: Decision) -> Topic | None:
        """None if it is about a student who is not in this batch."""
        return self._topic(decision.kind, self._named(decision).about)

    def rivals(self, topic: Topic) -> list[Decision]:
        """The decisions that count, less repeats. For marks, see `differing`."""
        return list({repr(one.value): one for one in self.current(topic)}.values())

    def value(self, topic: Topic) -> Value | None:
        """None also while markers disagree."""
        rivals = self.rivals(topic)
        return rivals[0].value if len(rivals) == 1 else None

    def disputes(self) -> list[Topic]:
        """The disagreements on anything but marks."""
        topics = (topic for topic in self.topics if topic[0] not in ("mark", "alias"))
        topics = (it for it in topics if it[0] != "rubric" or it[1] in self._questions)
        return [topic for topic in topics if len(self.rivals(topic)) > 1]

    def adjustments(self) -> list[Decision]:
        """Those that count, whichever assignment they are for."""
        decisions, replaced = self.journal.by_id.values(), self.journal.replaced
        return [
            it for it in decisions if it.kind == "adjustment" and it.value and it.id not in replaced
        ]

    def rulings(self) -> list[Ruling]:
        changes: dict[tuple[str, str], dict[str, Any]] = defaultdict(dict)
        for topic in self.topics:
            kind, file = topic[0], topic[1:]
            if kind == "owner" and (value := self.value(topic)):
                changes[file]["id"] = value["id"]
            elif kind == "group" and self.current(topic):
                changes[file]["group_agreed"] = True
            elif kind == "attempt" and (value := self.value(topic)):
                changes[value["file"], value["checksum"]]["chosen"] = True
        return [Ruling(*file, **change) for file, change in sorted(changes.items())]

    def rubric(self, key: str) -> dict[str, RubricItem]:
        """A question's items by name: the assignment's, as markers changed and added to them."""
        if key not in self._rubrics:
            items = {item.name: item for item in self._questions[key].rubric}
            topics = [topic for topic in self.topics if topic[:2] == ("rubric", key)]
            # An added item's name starts with its time, so the order is the same for everyone.
            for topic in sorted(topics):
                if rivals := self.rivals(topic):
                    name, value = topic[2], min(rivals, key=lambda one: one.id).value or {}
                    old = items[name].text if name in items else verbatim(name)
                    text = verbatim(value["text"]) if value["text"] else old
                    items[name] = RubricItem(name, value["points"], text, value["deleted"])
            self._rubrics[key] = items
        return self._rubrics[key]

    def hand_marks(self, student: str, question: str) -> list[HandMark]:
        return [self.hand_mark(decision) for decision in self.current(("mark", student, question))]

    def hand_mark(self, decision: Decision) -> HandMark:
        if decision.id not in self._marks:
            self._marks[decision.id] = self._scored(decision)
        return self._marks[decision.id]

    def by_student(self) -> dict[str, StudentDecisions]:
        hand_marks: dict[str, dict[str, list[HandMark]]] = defaultdict(dict)
        notes: dict[str, dict[str, str]] = defaultdict(dict)
        for topic in self.topics:
            kind, key, question = topic
            if kind == "mark" and (found := self.hand_marks(key, question)):
                hand_marks[key][question] = found
            elif kind == "student" and (value := self.value(topic)):
                notes[key][question] = value["text"]
        subjects = {topic[1] for topic in self.disputes()}
        disputed = {one.key for one in self._submissions if {one.key, one.path} & subjects}
        return {
            key: StudentDecisions(hand_marks.get(key, {}), notes.get(key, {}), key in disputed)
            for key in {*hand_marks, *notes, *disputed}
        }

    def orphans(self) -> list[Decision]:
        """The decisions that would count, were their student in this batch."""
        return [
            one
            for one in self._unplaced
            if one.value is not None
            and one.id not in self.journal.replaced
            and one.about["file"] not in self._finder.superseded
        ]

    def _scored(self, decision: Decision) -> HandMark:
        value, key = decision.value or {}, decision.about["item"]
        answer, comment = decision.about["answer"], value["comment"]
        overrules = value.get("overrules", bool(comment))  # which has always needed a reason
        hand_mark = HandMark(decision, answer, value["score"], value["out_of"], comment, overrules)
        if adjusted := value.get("adjusted"):
            hand_mark = replace(hand_mark, adjusted=adjusted)
        if value["ticks"] is None or key not in self._questions:
            return hand_mark
        rubric, points = self.rubric(key), self._questions[key].points
        if not rubric.keys() >= set(value["ticks"]):
            return (
                hand_mark  # an item has gone from the assignment, so the points stay as they were
            )
        ticks = tuple(it for it in rubric.values() if it.name in value["ticks"] and not it.deleted)
        disputed = any(len(self.rivals(("rubric", key, name))) > 1 for name in value["ticks"])
        score = rubric_score(ticks, points)
        return replace(hand_mark, score=score, out_of=points, ticks=ticks, rubric_disputed=disputed)

    def _sort_new(self) -> list[Decision]:
        new = list(islice(self.journal.by_id.values(), self._sorted, None))
        self._sorted += len(new)
        self._aliases |= {
            one.value["alias"]: one for one in new if one.kind == "alias" and one.value
        }
        for decision in map(self._named, new):
            if self.is_other(decision.about.get("assignment")):
                self.foreign.append(decision)
            elif topic := self._topic(decision.kind, decision.about):
                self.topics.setdefault(topic, []).append(decision)
            else:
                self._unplaced.append(decision)
            if decision.kind == "rubric":
                self._rubrics, self._marks = {}, {}
        return new

    def _topic(self, kind: Kind, about: Mapping[str, str]) -> Topic | None:
        if kind == "adjustment":
            return kind, "the class", about["subject"]
        if kind in _TOPIC_FIELDS:
            first, second = _TOPIC_FIELDS[kind]
            return kind, about[first], about[second]
        student = self._finder.find(about)
        return (kind, student.key, about["item"]) if student else None

    def _named(self, decision: Decision) -> Decision:
        """A decision from a copy without names, as it would have been made here."""
        alias = (
            self._aliases.get(decision.about.get("file", ""))
            if decision.kind in ("mark", "student")
            else None
        )
        if not alias or not alias.value:
            return decision
        about = {
            **decision.about,
            **{name: alias.about[name] for name in ("student", "name", "file")},
        }
        if original := alias.value["answers"].get(about["item"]):
            about["answer"] = original
        return replace(decision, about=about)


def about_student(submission: Submission, question: str) -> dict[str, str]:
    name = submission.name or ""
    return {"student": submission.key, "name": name, "file": submission.path, "item": question}


class StudentFinder:
    """A file's name can pass to another student, and so can a mistyped id.

    So outside an LMS, the student's name must agree too.
    """

    def __init__(self, submissions: list[Submission]) -> None:
        counted = [one for one in submissions if not one.superseded]
        counted.sort(key=lambda one: bool(one.upload))  # a file wins over the lack of one
        self._by_file = {one.path: one for one in counted if one.upload}
        self._by_key = {f"id {id}": one for one in counted if one.student for id in one.ids[:1]}
        self._by_key |= {f"id {one.student.id}": one for one in counted if one.student}
        self._by_key |= {one.key: one for one in counted}
        self.superseded = {one.path for one in submissions if one.superseded}

    def find(self, about: Mapping[str, str]) -> Submission | None:
        filed, keyed = self._by_file.get(about["file"]), self._by_key.get(about["student"])
        if filed and (filed.origin or _has_name(filed, about["name"], loosely=False)):
            return filed
        if keyed and not keyed.upload and "answer" in about and about["file"]:
            return None  # the mark of a file that has gone
        if keyed and (keyed.origin or _has_name(keyed, about["name"], loosely=True)):
            return keyed
        return None


def _has_name(submission: Submission, name: str, loosely: bool) -> bool:
    names = [submission.name or "", (submission.upload and submission.upload.claim.name) or ""]
    if not name or name == names[0] or any(name == one.name for one in submission.members):
        return True
    return any(alike(name, own) if loosely else spellings(name) & spellings(own) for own in names)
