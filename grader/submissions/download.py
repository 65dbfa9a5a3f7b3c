"""Every file of a download: a folder, nested folders or a zip, which is read in place."""

import io
import lzma
import os
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from grader.common.messages import Message, Refusal
from grader.common.results_folder import OUTPUTS, STATE
from grader.submissions.file import (
    INNER_FILES,
    INNER_MEGABYTES,
    File,
    is_system_file,
    is_zip,
    oversized,
    size_limit,
)
from grader.submissions.pairs import is_partners, with_partner
from grader.submissions.server_folder import StudentFolder
from grader.submissions.text_entry import as_typed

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


def collect_hand_ins(served: Path, students: list[StudentFolder]) -> list[File]:
    """Each student's hand-ins, and their saved work unless it is a copy of the last one."""

    def read(location: Path, login: str, receipt: str | None = None) -> File:
        file = _file(location, location.relative_to(served).as_posix())
        return replace(file, login=login, receipt=receipt)

    files = []
    for student in students:
        own = [one for one in with_partner(student).hand_ins() if not is_partners(one, student)]
        hand_ins = [read(one.path, student.id, one.time.isoformat()) for one in own]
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


_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
# Python inflates the other methods without a bound, however little of a member is asked for.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def open_zip(stream: BinaryIO) -> zipfile.ZipFile | None:
    """None unless the zip is whole.

    A zip's index is at its end. Where that is cut off, Python finds the index of a zip inside it,
    which accounts for none of the bytes before that one.
    """
    try:
        archive = zipfile.ZipFile(stream)
    except (*_BAD_ZIP, RuntimeError):
        return None
    first = min((member.header_offset for member in archive.infolist()), default=None)
    return None if first != 0 and starts_as_zip(stream) else archive


def starts_as_zip(stream: BinaryIO) -> bool:
    stream.seek(0)
    return stream.read(4) == b"PK\x03\x04"


def zip_members(archive: zipfile.ZipFile, prefix: str) -> Iterator[File]:
    named = [(_member_name(member), member) for member in archive.infolist()]
    results = [name.removesuffix(STATE) for name, _ in named if name.endswith(STATE)]
    own = tuple(f"{folder}{output}/" for folder in results for output in OUTPUTS)
    for name, member in named:
        if (
            name.endswith("/")
            or any(map(is_system_file, name.split("/")))
            or f"{name}/".startswith(own)
        ):
            continue
        file = _member(archive, member, prefix + name)
        if prefix and is_zip(name):
            yield File(file.path, problem="deep_zip")
        else:
            yield from unpacked(file)


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> File:
    if member.flag_bits & 1 or member.compress_type not in _BOUNDED:
        return File(path, problem="locked")
    if member.file_size > size_limit(path):
        return oversized(path)
    try:
        with archive.open(member) as stream:
            return File(path, stream.read(member.file_size + 1))
    except (*_BAD_ZIP, RuntimeError):
        return File(path, problem="damaged")


def _member_name(member: zipfile.ZipInfo) -> str:
    """Many zip tools write UTF-8 names without setting the flag that says so."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def unpacked(file: File) -> list[File]:
    """The file itself or, for a student's own zip or a text entry's page, what is in it."""
    if file.problem or not is_zip(file.path):
        return [as_typed(file)]
    if not (archive := open_zip(io.BytesIO(file.data))):
        return [File(file.path, problem="damaged")]
    members = archive.infolist()
    size = sum(member.file_size for member in members)
    if len(members) > INNER_FILES or size > INNER_MEGABYTES * 1e6:
        return [File(file.path, problem="large_zip")]
    return list(zip_members(archive, f"{file.path}/")) or [File(file.path)]
