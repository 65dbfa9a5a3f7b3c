"""Comparing a batch with the previous one in the same results folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from grader.batch.grading.class_results import Change, ClassResults, StudentResult
from grader.batch.identity.submission import Submission
from grader.batch.intake.snapshot import Score, Snapshot
from grader.batch.names import alike, squashed
from grader.i18n import Message, Refusal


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
    """An option that is forgotten on a second run changes the grades, or drops the gradebook."""
    if _is_own(earlier.assignment) and not _is_own(snapshot.assignment):
        yield Message("batch.left_out", option="--assignment", file=earlier.assignment)
    if earlier.roster and not snapshot.roster:
        yield Message("batch.left_out", option="--roster", file=earlier.roster.path)
    if earlier.groups and not snapshot.groups:
        yield Message("batch.left_out", option="--groups", file=earlier.groups.path)


def _is_own(assignment: Path | None) -> bool:
    """A built-in assignment is kept by its name, and is found from the answer files."""
    return bool(assignment and assignment.is_absolute())


def check_same_class(submissions: list[Submission], earlier: Snapshot, folder: Path) -> None:
    """Every LMS calls its download `submissions`, so two courses easily meet in one folder.

    Two courses may share a student or a name. So it is the same class only if at least half of the
    smaller batch is in the other too, or if one file has the same path and content in both.
    """
    files = {(file.path, file.data) for file in earlier.files}
    if any(one.upload and (one.path, one.upload.file.data) in files for one in submissions):
        return
    names = {key: re.sub(r" \([^()]*\)$", "", label) for key, (label, *_) in earlier.scores.items()}
    known = set(map(squashed, names.values()))

    def was_there(one: Submission) -> bool:
        # A key alone proves little: two courses may both have a participant 11.
        before, name = names.get(_key(one)), one.name or one.label
        return squashed(name) in known or bool(before and alike(name, before))

    students = [one for one in submissions if not one.superseded]
    if names and 2 * sum(map(was_there, students)) < min(len(names), len(students)):
        raise Refusal(Message("batch.other_class", folder=folder))


def _weighted(entry: StudentResult) -> float | None:
    return entry.grade.weighted.score if entry.grade.weighted else None


def _key(submission: Submission) -> str:
    members = submission.members
    return f"{submission.key} {members[submission.place].id}" if members else submission.key


def _handed_in(results: ClassResults) -> list[StudentResult]:
    return [entry for entry in results.entries if entry.grade.status in ("graded", "unreadable")]
