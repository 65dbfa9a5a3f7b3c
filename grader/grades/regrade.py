"""A batch in a folder that has results: which assignment it is graded on, and what has changed."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grader.answers.which_assignment import assignment_of_class, edition_of
from grader.assignment.kept import KeptAssignment
from grader.assignment.model import Assignment
from grader.assignment.sitting_copy import hosted_name
from grader.automark.marked_answers import stale_answers
from grader.common.messages import Message, Refusal
from grader.common.names import alike, squashed
from grader.common.text import read_lines
from grader.grades.batch import Batch
from grader.grades.class_results import Change, ClassResults, StudentResult
from grader.reading.header import OtherAssignment
from grader.reading.keys import FINGERPRINTS, Keys
from grader.reading.sheet import read_sheet
from grader.submissions.file import File
from grader.submissions.server_folder import ClassFolder
from grader.submissions.snapshot import Score, Snapshot
from grader.submissions.submission import Submission


def with_assignment(
    snapshot: Snapshot,
    chosen: Path | None,
    earlier: Snapshot | None,
    folder: Path,
    served: ClassFolder | None = None,
) -> Snapshot:
    """The snapshot with the assignment to grade on, and with what to tell the teacher about that.

    `chosen` is the option `--assignment`. Without it, the results go on with the assignment of the
    `earlier` batch in `folder`, unless the server has been given a newer one since.
    """
    if earlier and earlier.sittings and not snapshot.sittings:
        raise Refusal(Message("batch.other_assignment", folder=folder))
    if served and chosen and str(chosen) == hosted_name(served.kept) and not chosen.is_file():
        chosen = None  # it names the hosted assignment
    files, notices = snapshot.files, []
    hosted = f"{zlib.crc32(served.kept.source):08x}" if served and not chosen else ""
    if chosen:
        kept = KeptAssignment.of(edition_of(chosen, (file.data for file in files)), folder)
    elif earlier and (not hosted or _goes_on_with_own(earlier, hosted)):
        kept, reason = earlier.kept.as_edited(folder)
        hosted, notices = earlier.hosted, [reason]
    elif served:
        kept, reason = served.kept.as_edited(served.path)
        notices = [reason]
    else:
        kept = KeptAssignment.of(assignment_of_class(file.data for file in files), folder)
    if served and not (earlier and kept.source == earlier.kept.source):
        kept, said = _as_set(served.kept, kept, files, files, served.path)
        notices.append(said)
        if kept.home == served.path.resolve() and not chosen:
            kept = replace(kept, home=folder.resolve())
    if earlier:
        kept, said = _as_set(earlier.kept, kept, earlier.files, files, folder)
        notices.append(said)
    told = [notice for at, notice in enumerate(notices) if notice and notice not in notices[:at]]
    known_as = earlier.assignment_id if earlier else ""
    return replace(snapshot, kept=kept, hosted=hosted, assignment_id=known_as, notices=told)


def _goes_on_with_own(earlier: Snapshot, hosted: str) -> bool:
    """The teacher's own choice goes before the server's, and so does a later edit of that."""
    return earlier.hosted == hosted if earlier.hosted else earlier.kept.original.is_absolute()


def _as_set(
    kept: KeptAssignment, offered: KeptAssignment, old: list[File], new: list[File], folder: Path
) -> tuple[KeptAssignment, Message | None]:
    """The offered assignment, unless it would change the problems under the `old` files."""
    where = {"file": offered.file_name, "folder": folder}
    if not (keys := kept.changes(offered)):
        is_edited = kept.source not in (b"", offered.source) and kept.original == offered.original
        return offered, Message("kept.taken", **where) if is_edited else None
    fits = [_was_given(it.assignment, old).count(True) for it in (kept, offered)]
    if fits[1] > fits[0]:
        return offered, Message("kept.replaced", keys=keys, **where)
    known = {file.data for file in old}
    if not all(_was_given(kept.assignment, [file for file in new if file.data not in known])):
        raise kept.refusal(offered, folder, "--out")
    return kept, Message("kept.not_taken", keys=keys, **where)


def _was_given(assignment: Assignment, files: list[File]) -> list[bool]:
    """For each answer file, whether its fingerprints show that it was given these problems."""
    found = []
    for file in files:
        try:
            sheet = read_sheet(read_lines(file.data), assignment.keys)
        except Refusal:
            continue
        stale = stale_answers(assignment, sheet, file.login or sheet.drawn_for)
        found.append(bool(sheet.text(FINGERPRINTS)) and not stale)
    return found


def scores(results: ClassResults) -> dict[str, Score]:
    return {
        _key(result.submission): (
            result.label,
            result.grade.score,
            result.grade.final_grade,
            _weighted(result),
        )
        for result in _handed_in(results)
    }


def compare(results: ClassResults, earlier: Snapshot) -> None:
    """Note whose score or grade has changed, and who has gone."""
    before = dict(earlier.scores)
    # A key changes when a doubt about the owner comes or goes.
    now = scores(results)
    moved = {label: key for key, (label, *_) in before.items() if key not in now}
    results.changes = []
    for result in _handed_in(results):
        key = _key(result.submission)
        key = key if key in before else moved.get(result.label, key)
        _, score, grade, weighted = before.pop(key, ("", None, None, None))
        if (score, grade) != (result.grade.score, result.grade.final_grade):
            results.changes.append(Change(result, weighted, grade))
    if gone := [label for label, score, *_ in before.values() if score is not None]:
        results.notices.append(Message("batch.gone", count=len(gone), names=gone[:10]))


def forgotten_options(snapshot: Snapshot, earlier: Snapshot) -> Iterator[Message]:
    """An option that is forgotten on a second run drops the gradebook, or the groups."""
    if earlier.roster and not snapshot.roster:
        yield Message("batch.left_out", option="--roster", file=earlier.roster.path)
    if earlier.groups and not snapshot.groups:
        yield Message("batch.left_out", option="--groups", file=earlier.groups.path)


def check_is_regrade(batch: Batch, earlier: Snapshot, folder: Path) -> None:
    """Every LMS calls its download `submissions`, so other work easily lands in this folder.

    It would inherit the excusals, the grades given by hand and the gradebook's column. One file
    with the same path and content in both batches shows that this is not the case.
    """
    files = {(file.path, file.data) for file in earlier.files}
    if any(one.upload and (one.path, one.upload.file.data) in files for one in batch.submissions):
        return
    new = [one.upload.file for one in batch.submissions if one.upload]
    if any(_is_for_another(some, batch.assignment.keys) for some in (earlier.files, new)):
        raise Refusal(Message("batch.other_assignment", folder=folder))
    if not _is_same_class(batch.submissions, earlier):
        raise Refusal(Message("batch.other_class", folder=folder))


def _is_for_another(files: list[File], keys: Keys) -> bool:
    """Whether most of these answer files are for another assignment."""
    own = others = 0
    for file in files:
        try:
            read_sheet(read_lines(file.data), keys)
            own += 1
        except Refusal as refusal:
            others += isinstance(refusal, OtherAssignment)
    return others > own


def _is_same_class(submissions: list[Submission], earlier: Snapshot) -> bool:
    """Two courses may share a student, so half of the smaller batch must be in the other too."""
    names = {key: re.sub(r" \([^()]*\)$", "", label) for key, (label, *_) in earlier.scores.items()}
    known = set(map(squashed, names.values()))

    def was_there(one: Submission) -> bool:
        # A key alone proves little: two courses may both have a participant 11.
        before, name = names.get(_key(one)), one.name or one.label
        return squashed(name) in known or bool(before and alike(name, before))

    students = [one for one in submissions if not one.superseded]
    return 2 * sum(map(was_there, students)) >= min(len(names), len(students))


def _weighted(result: StudentResult) -> float | None:
    return result.grade.weighted.score if result.grade.weighted else None


def _key(submission: Submission) -> str:
    members = submission.members
    return f"{submission.key} {members[submission.place].id}" if members else submission.key


def _handed_in(results: ClassResults) -> list[StudentResult]:
    return [
        result for result in results.students if result.grade.status in ("graded", "unreadable")
    ]
