"""Every file of a download: a folder, nested folders or a zip, which is read in place."""

import os
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from grader.batch.folder import OUTPUTS, STATE
from grader.batch.intake.file import File, is_system_file, oversized, size_limit
from grader.batch.intake.zips import open_zip, starts_as_zip, unpacked, zip_members
from grader.hand_ins import ClassFolder
from grader.i18n import Message, Refusal

MOST_FILES = 100_000
MOST_MEGABYTES = 1_000  # of all files that are small enough to hold answers


def collect(source: Path, ignored: Collection[Path] = ()) -> list[File]:
    """The files of `source` in the order of their paths, without system files or old results."""
    source.stat()
    if source.is_dir():
        found = _folder(source.resolve(), "", {str(path.resolve()) for path in ignored})
    else:
        found = _download(source)
    files, size, seen = [], 0, Counter[str]()
    for file in found:
        seen[file.path] += 1  # a zip can hold one name twice
        files.append(
            replace(file, path=f"{file.path} ({n})") if (n := seen[file.path]) > 1 else file
        )
        size += len(file.data)
        if len(files) > MOST_FILES or size > MOST_MEGABYTES * 1e6:
            raise _too_much(source)
    if not files:
        raise Refusal(Message("batch.no_files", source=source))
    return sorted(files, key=lambda file: file.path)


def collect_hand_ins(served: ClassFolder) -> list[File]:
    """Each student's hand-ins, and their saved work unless it is a copy of the last one."""

    def read(location: Path, login: str, receipt: str | None = None) -> File:
        file = _file(location, location.relative_to(served.path).as_posix())
        return replace(file, login=login, receipt=receipt)

    files = []
    for student in served.students():
        hand_ins = [read(one.path, student.id, one.time.isoformat()) for one in student.hand_ins()]
        files += hand_ins
        if student.worked:
            saved = read(student.answers, student.id)
            if not hand_ins or saved.data != hand_ins[-1].data:
                files.append(saved)
    return files


def _too_much(source: Path) -> Refusal:
    return Refusal(Message("batch.too_much", source=source, files=MOST_FILES, size=MOST_MEGABYTES))


def _download(source: Path) -> Iterator[File]:
    if not source.is_file():
        raise Refusal(Message("batch.not_a_download", source=source))
    with source.open("rb") as stream:
        if not (archive := open_zip(stream)):
            if starts_as_zip(stream):
                raise Refusal(Message("batch.cut_off", source=source))
            raise Refusal(Message("batch.not_a_download", source=source))
        if len(archive.infolist()) > 2 * MOST_FILES:  # folders are members too
            raise _too_much(source)
        yield from zip_members(archive, "")


def _folder(folder: Path, prefix: str, ignored: set[str]) -> Iterator[File]:
    try:
        entries = {entry.name: entry for entry in os.scandir(folder)}
    except OSError:
        if not prefix:
            raise
        yield File(prefix, problem="denied")
        return
    for name, entry in entries.items():
        if is_system_file(name) or entry.path in ignored or (STATE in entries and name in OUTPUTS):
            continue
        path = prefix + os.fsencode(name).decode(errors="replace")
        if entry.is_dir(follow_symlinks=False):
            yield from _folder(Path(entry.path), f"{path}/", ignored)
        elif not entry.is_file(follow_symlinks=False):
            # A pipe would hang the batch, and a link could show one student another's file.
            yield File(path, problem="special")
        else:
            yield from unpacked(_file(Path(entry.path), path))


def _file(location: Path, path: str) -> File:
    try:
        with location.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            return File(path, stream.read()) if size <= size_limit(path) else oversized(path)
    except OSError:
        return File(path, problem="denied")
