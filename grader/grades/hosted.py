"""Which of a server's assignments a batch grades, and a snapshot of a test's sittings."""

from dataclasses import replace
from pathlib import Path

from grader.assignment.kept import KeptAssignment
from grader.assignment.sitting_copy import hosted_name, sitting_copy
from grader.common.messages import Message, Refusal
from grader.common.results_folder import KEPT
from grader.submissions.class_log import ClassLog, Sitting
from grader.submissions.download import collect_hand_ins
from grader.submissions.server_folder import ClassFolder
from grader.submissions.snapshot import SatCopy, Snapshot


def chosen_sittings(served: ClassFolder, chosen: Path | None) -> list[Sitting]:
    """Those of the test that `--assignment` names. None at all, if it means the practical."""
    sittings = ClassLog(served.path).refresh().sittings
    if not sittings:
        return []
    names = list(dict.fromkeys(one.name for one in sittings))
    practical = hosted_name(served.kept)
    if not chosen:
        worked = any(student.worked or student.history() for student in served.students())
        if worked or len(names) > 1:
            raise Refusal(Message("sitting.which", folder=served.path, names=[practical, *names]))
        return sittings
    name = str(chosen)
    if name not in (practical, *names):
        if not chosen.is_file():
            raise Refusal(Message("sitting.which", folder=served.path, names=[practical, *names]))
        name = hosted_name(KeptAssignment.of(chosen, served.path))
    return [one for one in sittings if one.name == name]


def with_sittings(
    snapshot: Snapshot,
    served: ClassFolder,
    sittings: list[Sitting],
    chosen: Path | None,
    earlier: Snapshot | None,
    folder: Path,
) -> Snapshot:
    """The snapshot with what was collected in these sittings, and with the copy that each set."""
    edit = chosen if chosen and chosen.is_file() else None
    copies, notices = _as_edited(sittings, served.path, edit)
    seeds = {copy.assignment.seed for copy in copies}
    if earlier and not any(one.kept.assignment.seed in seeds for one in earlier.sittings):
        raise Refusal(Message("batch.other_assignment", folder=folder))
    files, sat = [], []
    for sitting, copy in zip(sittings, copies, strict=True):
        students = [sitting.student(id, served.names.get(id, "")) for id in sitting.clocks]
        # Only what the server collected counts, so saved work is not even offered.
        own = [file for file in collect_hand_ins(served.path, students) if file.receipt]
        paths = [file.path for file in own]
        sat.append(SatCopy(sitting.number, copy.source, paths, sitting.uncollected))
        files += own
    if sittings[-1].is_open:
        notices.append(Message("sitting.still_open", folder=served.path))
    return replace(
        snapshot,
        files=files,
        kept=sat[-1].kept,
        test=sittings[-1].name,
        sittings=sat,
        deadlines=None,
        pairs=[],
        assignment_id=earlier.assignment_id if earlier else "",
        notices=notices,
    )


def _as_edited(
    sittings: list[Sitting], folder: Path, chosen: Path | None
) -> tuple[list[KeptAssignment], list[Message]]:
    """A later edit of the teacher's file holds for each sitting whose problems it leaves alone."""
    copies, notices = [], []
    for sitting in sittings:
        kept = sitting.kept
        if not kept.source:
            raise Refusal(Message("hand_ins.damaged", file=sitting.folder / KEPT))
        offered, notice = (KeptAssignment.of(chosen, folder), None) if chosen else (kept, None)
        if not chosen and kept.home == folder.resolve():  # an archive follows no edits
            offered, notice = kept.as_edited(folder)
        edited = sitting_copy(offered, kept.assignment.seed)
        if keys := kept.changes(edited):
            where = {"file": offered.file_name, "folder": sitting.folder}
            edited, notice = kept, Message("kept.not_taken", keys=keys, **where)
        copies.append(edited)
        notices += [notice] if notice and notice not in notices else []
    if len({tuple(copy.assignment.questions) for copy in copies}) > 1:
        return [sitting.kept for sitting in sittings], [*notices, Message("sitting.edit_unfit")]
    return copies, notices
