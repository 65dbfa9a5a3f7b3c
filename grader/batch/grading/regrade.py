"""Comparing a batch with the previous one in the same results folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.batch.grading.batch import Batch
from grader.batch.grading.class_results import Change, ClassResults, StudentResult
from grader.batch.identity.submission import Submission
from grader.batch.intake.file import File
from grader.batch.intake.snapshot import Score, Snapshot
from grader.batch.names import alike, squashed
from grader.i18n import Message, Refusal
from grader.reading.keys import Keys
from grader.reading.naming import OtherAssignment
from grader.reading.sheet import read_sheet
from grader.reading.text import read_lines


def scores(results: ClassResults) -> dict[str, Score]:
    return {
        _key(entry.submission): (
            entry.label,
            entry.grade.score,
            entry.grade.final_grade,
            _weighted(entry),
        )
        for entry in _handed_in(results)
    }


def compare(results: ClassResults, earlier: Snapshot) -> None:
    """Note whose score or grade has changed, and who has gone."""
    before = dict(earlier.scores)
    # A key changes when a doubt about the owner comes or goes.
    now = scores(results)
    moved = {label: key for key, (label, *_) in before.items() if key not in now}
    results.changes = []
    for entry in _handed_in(results):
        key = _key(entry.submission)
        key = key if key in before else moved.get(entry.label, key)
        _, score, grade, weighted = before.pop(key, ("", None, None, None))
        if (score, grade) != (entry.grade.score, entry.grade.final_grade):
            results.changes.append(Change(entry, weighted, grade))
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


def _weighted(entry: StudentResult) -> float | None:
    return entry.grade.weighted.score if entry.grade.weighted else None


def _key(submission: Submission) -> str:
    members = submission.members
    return f"{submission.key} {members[submission.place].id}" if members else submission.key


def _handed_in(results: ClassResults) -> list[StudentResult]:
    return [entry for entry in results.entries if entry.grade.status in ("graded", "unreadable")]
