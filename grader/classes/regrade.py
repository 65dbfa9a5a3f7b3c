"""A batch beside the one before it in the same folder."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

from grader.classes.folder import EDITED, TABLES
from grader.classes.outcome import Change, Entry, Outcome
from grader.classes.snapshot import Score, Snapshot
from grader.storage import write_atomically
from grader.wording import Message


def scores(outcome: Outcome) -> dict[str, Score]:
    return {
        entry.submission.key: (entry.label, entry.result.score, entry.result.final_grade)
        for entry in _handed_in(outcome)
    }


def compare(outcome: Outcome, earlier: Snapshot) -> None:
    """Note whose score or grade has changed, and who has gone."""
    before = dict(earlier.scores)
    # A key changes when a doubt about the owner comes or goes.
    now = scores(outcome)
    moved = {label: key for key, (label, *_) in before.items() if key not in now}
    outcome.changes = []
    for entry in _handed_in(outcome):
        key = entry.submission.key
        key = key if key in before else moved.get(entry.label, key)
        _, score, grade = before.pop(key, ("", None, None))
        if (score, grade) != (entry.result.score, entry.result.final_grade):
            outcome.changes.append(Change(entry, score, grade))
    if gone := [label for label, score, _ in before.values() if score is not None]:
        outcome.notices.append(Message("batch.gone", count=len(gone), names=gone[:10]))


def left_out(snapshot: Snapshot, earlier: Snapshot) -> Iterator[Message]:
    """An option that is forgotten on a second run changes the grades, or drops the gradebook."""
    if earlier.assignment and not snapshot.assignment:
        yield Message("batch.left_out", option="--assignment", file=earlier.assignment)
    if earlier.roster and not snapshot.roster:
        yield Message("batch.left_out", option="--roster", file=earlier.roster.path)


def digests(folder: Path) -> dict[str, str]:
    tables = [folder / name for name in TABLES if (folder / name).exists()]
    return {table.name: hashlib.sha256(table.read_bytes()).hexdigest() for table in tables}


def keep_edited(folder: Path, earlier: Snapshot) -> Iterator[Message]:
    """Teachers type marks straight into a spreadsheet: copy such a file before replacing it."""
    for name, digest in digests(folder).items():
        if digest != earlier.digests.get(name):
            copy = folder / EDITED / name.replace(".", f"-{digest[:8]}.")
            copy.parent.mkdir(exist_ok=True)
            write_atomically(copy, (folder / name).read_bytes())
            yield Message("batch.edited", file=name, copy=copy)


def _handed_in(outcome: Outcome) -> list[Entry]:
    return [entry for entry in outcome.entries if entry.result.status in ("graded", "unreadable")]
