"""Which version of an assignment a batch is graded on: the one that the students really had."""

import zlib
from dataclasses import replace
from pathlib import Path

from grader.answers.choosing import assignment_of_class
from grader.assignment.kept import KeptAssignment
from grader.assignment.model import Assignment
from grader.batch.intake.file import File
from grader.batch.intake.snapshot import Snapshot
from grader.hand_ins import ClassFolder
from grader.i18n import Message, Refusal
from grader.marking.automatic import stale_answers
from grader.reading.keys import FINGERPRINTS
from grader.reading.sheet import read_sheet
from grader.reading.text import read_lines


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
    files, notices = snapshot.files, []
    hosted = f"{zlib.crc32(served.kept.source):08x}" if served and not chosen else ""
    if chosen:
        kept = KeptAssignment.of(chosen, folder)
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
