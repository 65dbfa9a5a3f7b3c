"""Pairs on a server. Two students are a pair while each of them names the other.

    pairs/ID.json   whom this student names

A pair can begin or end only while neither has handed in. So every hand-in of a partner was made
for both, with the consent of both, and the last one counts.
"""

import json
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from grader.assignment.model import Assignment
from grader.assignment.policy import read_policy
from grader.common.messages import Message, Refusal
from grader.common.results_folder import locked
from grader.common.storage import check_format, write_atomically
from grader.submissions.class_log import current_log
from grader.submissions.lms.roster import Roster, Student
from grader.submissions.server_folder import (
    ClassFolder,
    HandIn,
    StudentFolder,
    folder_name,
    read_class_folder,
)

FORMAT = 1
PAIRS = "pairs"
_LONGEST_ID = 100
_WAIT_FOR_LOCK = 10  # seconds


class Choice(NamedTuple):
    id: str  # of the student who made it
    partner: str | None  # None if the class has nobody with the id that was typed
    typed: str


@dataclass(frozen=True)
class JointHandIn(HandIn):
    by: StudentFolder
    also_for: StudentFolder


@dataclass(frozen=True)
class PairedFolder(StudentFolder):
    """A partner's folder. The saved work is their own, and the hand-ins are those of both."""

    partner: StudentFolder

    def history(self) -> list[HandIn]:
        own = StudentFolder(self.id, self.name, self.folder)
        return sorted(
            JointHandIn(one.time, one.receipt, one.path, by, also_for)
            for by, also_for in ((own, self.partner), (self.partner, own))
            for one in by.history()
        )


def with_partner(student: StudentFolder) -> StudentFolder:
    """The student's folder as it is now: a `PairedFolder` if they have a partner."""
    data = student.root
    if id := _partner_of(data, student.id):
        partner = read_class_folder(data).student(id)
        return PairedFolder(student.id, student.name, student.folder, partner)
    return StudentFolder(student.id, student.name, student.folder)


def ids_with_partner(student: StudentFolder) -> list[str]:
    return [student.id, *filter(None, [_partner_of(student.root, student.id)])]


def is_partners(hand_in: HandIn, student: StudentFolder) -> bool:
    return isinstance(hand_in, JointHandIn) and hand_in.by.id != student.id


def credit(hand_in: HandIn) -> Message | None:
    """Who made a pair's hand-in, for its receipt."""
    if not isinstance(hand_in, JointHandIn):
        return None
    return Message("pairs.credit", by=label(hand_in.by), partner=label(hand_in.also_for))


def label(student: StudentFolder) -> str:
    return f"{student.name} ({student.id})" if student.name else student.id


def pair_held(student: StudentFolder) -> AbstractContextManager[None]:
    """Hand in within this block, so that nobody joins or leaves the student at the same moment."""
    data = student.root
    return _lock(data) if _file(data, student.id).exists() else nullcontext()


def all_pairs(served: ClassFolder) -> list[list[str]]:
    partners = {id: _partner_of(served.path, id) for id in served.names}
    return [[id, partner] for id, partner in partners.items() if partner and id < partner]


def can_be_shared(assignment: Assignment) -> bool:
    """A test is one student's work, and so are problems that are drawn for one student."""
    return assignment.feedback == "full" and not assignment.personal


def offers_pairs(assignment: Assignment) -> bool:
    """Where the policy gives no `group_size`, the teacher agrees to each pair in the review."""
    forbidden = assignment.policy.get("group_size") and read_policy(assignment).group_size == 1
    return can_be_shared(assignment) and not forbidden


class Pairing:
    """What one student can see of pairs, and do.

    They learn only the names of those who have named them. An id that they type is treated alike
    whether or not it is anyone's, so the class cannot be listed by trying ids.
    """

    def __init__(self, student: StudentFolder, assignment: Assignment) -> None:
        self._student, self._data = student, student.root
        self._policy = read_policy(assignment)

    @property
    def partner(self) -> StudentFolder | None:
        folder = with_partner(self._student)
        return folder.partner if isinstance(folder, PairedFolder) else None

    @property
    def awaited(self) -> str | None:
        """The id that the student typed, until its owner agrees."""
        choice = _choice(self._data, self._student.id)
        return choice.typed if choice and not (self.partner or self.why_no_new_pair) else None

    @property
    def needs_teacher(self) -> bool:
        return self._policy.group_size < 2

    @property
    def has_handed_in(self) -> bool:
        return bool(with_partner(self._student).history())

    @property
    def partner_handed_in_last(self) -> bool:
        counting = with_partner(self._student).hand_ins()
        return bool(counting) and is_partners(counting[-1], self._student)

    @property
    def why_no_new_pair(self) -> Message | None:
        return self._obstacle(self._student)

    def invitations(self) -> list[StudentFolder]:
        """Those who wait for this student to agree."""
        if self.why_no_new_pair:
            return []
        served, asking = read_class_folder(self._data), []
        for file in sorted((self._data / PAIRS).glob("*.json")):
            with suppress(Refusal):  # one damaged file must not keep the class from handing in
                if (choice := _read(file)) and choice.partner == self._student.id:
                    asking.append(served.student(choice.id))
        return [one for one in asking if not self._obstacle(one)]

    def name(self, typed: str) -> None:
        """Ask this student, or agree if they have asked. It replaces an earlier request."""
        served, typed = read_class_folder(self._data), typed.strip()
        roster = Roster([Student(id, name) for id, name in served.names.items()])
        found = roster.with_id(typed)
        if not 0 < len(typed) <= _LONGEST_ID:
            raise Refusal(Message("pairs.type_id"))
        if found and found.id == self._student.id:
            raise Refusal(Message("pairs.own_id"))
        with _lock(self._data):
            if reason := self.why_no_new_pair:
                raise Refusal(reason)
            if found and self._obstacle(served.student(found.id)):
                self._forget_request(found.id)  # it has lapsed, and must not make a pair now
            choice = Choice(self._student.id, found.id if found else None, typed)
            text = json.dumps({"format": FORMAT, **choice._asdict()})
            write_atomically(_file(self._data, choice.id), f"{text}\n".encode())

    def decline(self, id: str) -> None:
        with _lock(self._data):
            if _partner_of(self._data, self._student.id) != id:
                self._forget_request(id)

    def back_out(self) -> None:
        """Withdraw a request, or end the pair for both."""
        with _lock(self._data):
            partner = self.partner
            if partner and self.has_handed_in:
                raise Refusal(Message("pairs.settled"))
            _file(self._data, self._student.id).unlink(missing_ok=True)
            if partner:
                self._forget_request(partner.id)

    def _forget_request(self, id: str) -> None:
        if (choice := _choice(self._data, id)) and choice.partner == self._student.id:
            _file(self._data, id).unlink()

    def _obstacle(self, student: StudentFolder) -> Message | None:
        """Someone who has missed their own deadline cannot borrow a partner's extension."""
        if _partner_of(self._data, student.id):
            return Message("pairs.taken")
        if student.history():
            return Message("pairs.handed_in_alone")
        policy = current_log(self._data).deadlines.over(self._policy)
        if (deadline := policy.deadline_of(student.id)) and deadline.passed:
            return Message("pairs.too_late")
        return None


def _file(data: Path, id: str) -> Path:
    return data / PAIRS / f"{folder_name(id)}.json"


def _lock(data: Path) -> AbstractContextManager[None]:
    (data / PAIRS).mkdir(exist_ok=True)
    return locked(data / PAIRS / PAIRS, _WAIT_FOR_LOCK)


def _partner_of(data: Path, id: str) -> str | None:
    own = _choice(data, id)
    theirs = _choice(data, own.partner) if own and own.partner else None
    return theirs.id if theirs and theirs.partner == id else None


def _choice(data: Path, id: str) -> Choice | None:
    return _read(_file(data, id))


def _read(file: Path) -> Choice | None:
    try:
        content = json.loads(file.read_bytes())
        check_format(content["format"], FORMAT, file)
        return Choice(content["id"], content["partner"], content["typed"])
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError):
        raise Refusal(Message("pairs.damaged", file=f"{PAIRS}/{file.name}")) from None
