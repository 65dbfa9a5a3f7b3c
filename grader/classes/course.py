"""A snapshot, opened: the assignment with its policy, the roster, and who handed in what."""

from dataclasses import dataclass, replace
from pathlib import Path

from grader.assignment.load import blaming, load_assignment
from grader.assignment.model import Assignment
from grader.classes.claims import read_claims
from grader.classes.identity import Skipped, identify
from grader.classes.intake import File, collect, collect_hand_ins
from grader.classes.names import words
from grader.classes.policy import Policy, read_policy
from grader.classes.roster import Roster, Student, read_roster
from grader.classes.snapshot import Snapshot
from grader.classes.submission import Submission
from grader.hand_ins import is_class_folder, read_class_folder
from grader.storage import read_limited
from grader.wording import Language

MAX_ROSTER_BYTES = 20_000_000


@dataclass(frozen=True)
class Course:
    assignment: Assignment
    policy: Policy
    roster: Roster
    submissions: list[Submission]  # in the order of the grade list
    skipped: list[Skipped]


def take_snapshot(
    source: Path, assignment: Path | None, roster: Path | None, column: str | None, lang: Language
) -> Snapshot:
    logins = {}
    if is_class_folder(source):
        served = read_class_folder(source)
        files, logins = collect_hand_ins(served), dict(served.names)
        assignment = assignment or served.assignment
    else:
        files = collect(source, [path for path in (assignment, roster) if path])
    listed = File(str(roster), read_limited(roster, MAX_ROSTER_BYTES)) if roster else None
    return Snapshot(files, lang, assignment and assignment.resolve(), listed, column, logins)


def open_course(snapshot: Snapshot) -> Course:
    assignment = load_assignment(snapshot.assignment)
    with blaming(assignment.path):
        policy = read_policy(assignment)
    roster = Roster([])
    if snapshot.roster:
        with blaming(Path(snapshot.roster.path)):
            roster = read_roster(snapshot.roster.data)
    if unlisted := [id for id in snapshot.logins if not roster.with_id(id)]:
        served = [Student(id, snapshot.logins[id]) for id in unlisted]
        roster = replace(roster, students=roster.students + served)

    submissions, skipped = identify(read_claims(snapshot.files, assignment.keys), roster)
    return Course(assignment, policy, roster, sorted(submissions, key=_place), skipped)


def _place(submission: Submission) -> tuple[object, ...]:
    name = words(submission.name or submission.id or "")
    return not name, name, submission.key, submission.superseded, submission.path
