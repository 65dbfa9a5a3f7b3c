"""Every file of a download: a folder, nested folders or a zip, which is read in place."""

import hashlib
import io
import lzma
import os
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, Literal

from grader.batch.folder import OUTPUTS, STATE
from grader.hand_ins import ClassFolder
from grader.i18n import Message, Refusal
from grader.reading.text import MAX_BYTES

MOST_FILES = 100_000
MOST_MEGABYTES = 1_000  # of all files that are small enough to hold answers
INNER_FILES, INNER_MEGABYTES = 200, 20  # in a zip that a student handed in

Problem = Literal["large", "special", "denied", "damaged", "locked", "large_zip", "deep_zip"]

_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"}
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
# Python inflates the other methods without a bound, however little of a member is asked for.
_BOUNDED = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


@dataclass(frozen=True, slots=True)
class File:
    path: str  # within the download, with forward slashes
    data: bytes = b""
    problem: Problem | None = None  # why there is no data
    login: str | None = None  # who handed it in to `willshaw serve`,
    receipt: str | None = None  # and at what time; None for a draft, whose data is never read

    @property
    def checksum(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]


def collect(source: Path, ignored: Collection[Path] = ()) -> list[File]:
    """The files of `source` in the order of their paths, less litter and earlier results."""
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
    files = []
    for desk in served.desks():
        hand_ins = desk.hand_ins()
        for hand_in in hand_ins:
            path = hand_in.path.relative_to(served.path).as_posix()
            file = _file(str(hand_in.path), path)
            files.append(File(path, file.data, file.problem, desk.id, hand_in.time.isoformat()))
        if desk.worked and not hand_ins:
            files.append(File(desk.answers.relative_to(served.path).as_posix(), login=desk.id))
    return files


def _too_much(source: Path) -> Refusal:
    return Refusal(Message("batch.too_much", source=source, files=MOST_FILES, size=MOST_MEGABYTES))


def _download(source: Path) -> Iterator[File]:
    if not source.is_file():
        raise Refusal(Message("batch.not_a_download", source=source))
    with source.open("rb") as stream:
        if not (archive := _open_zip(stream)):
            if _starts_as_zip(stream):
                raise Refusal(Message("batch.cut_off", source=source))
            raise Refusal(Message("batch.not_a_download", source=source))
        if len(archive.infolist()) > 2 * MOST_FILES:  # folders are members too
            raise _too_much(source)
        yield from _members(archive, "")


def _open_zip(stream: BinaryIO) -> zipfile.ZipFile | None:
    """None unless the zip is whole.

    A zip's index is at its end. Where that is cut off, Python finds the index of a zip inside it,
    which accounts for none of the bytes before that one.
    """
    try:
        archive = zipfile.ZipFile(stream)
    except (*_BAD_ZIP, RuntimeError):
        return None
    first = min((member.header_offset for member in archive.infolist()), default=None)
    return None if first != 0 and _starts_as_zip(stream) else archive


def _starts_as_zip(stream: BinaryIO) -> bool:
    stream.seek(0)
    return stream.read(4) == b"PK\x03\x04"


def _folder(folder: Path, prefix: str, ignored: set[str]) -> Iterator[File]:
    try:
        entries = {entry.name: entry for entry in os.scandir(folder)}
    except OSError:
        if not prefix:
            raise
        yield File(prefix, problem="denied")
        return
    for name, entry in entries.items():
        if _is_litter(name) or entry.path in ignored or (STATE in entries and name in OUTPUTS):
            continue
        path = prefix + os.fsencode(name).decode(errors="replace")
        if entry.is_dir(follow_symlinks=False):
            yield from _folder(Path(entry.path), f"{path}/", ignored)
        elif not entry.is_file(follow_symlinks=False):
            # A pipe would hang the batch, and a link could show one student another's file.
            yield File(path, problem="special")
        else:
            yield from _unpacked(_file(entry.path, path))


def _file(location: str, path: str) -> File:
    try:
        with open(location, "rb") as stream:  # noqa: PTH123 (a Path for each file costs more)
            size = os.fstat(stream.fileno()).st_size
            return File(path, stream.read()) if size <= _limit(path) else _large(path)
    except OSError:
        return File(path, problem="denied")


def _members(archive: zipfile.ZipFile, prefix: str) -> Iterator[File]:
    named = [(_member_name(member), member) for member in archive.infolist()]
    results = [name.removesuffix(STATE) for name, _ in named if name.endswith(STATE)]
    own = tuple(f"{folder}{output}/" for folder in results for output in OUTPUTS)
    for name, member in named:
        if (
            name.endswith("/")
            or any(map(_is_litter, name.split("/")))
            or f"{name}/".startswith(own)
        ):
            continue
        file = _member(archive, member, prefix + name)
        if prefix and _is_zip(name):
            yield File(file.path, problem="deep_zip")
        else:
            yield from _unpacked(file)


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> File:
    if member.flag_bits & 1 or member.compress_type not in _BOUNDED:
        return File(path, problem="locked")
    if member.file_size > _limit(path):
        return _large(path)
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


def _unpacked(file: File) -> list[File]:
    """The file itself or, for a student's own zip, what is in it."""
    if file.problem or not _is_zip(file.path):
        return [file]
    if not (archive := _open_zip(io.BytesIO(file.data))):
        return [File(file.path, problem="damaged")]
    members = archive.infolist()
    size = sum(member.file_size for member in members)
    if len(members) > INNER_FILES or size > INNER_MEGABYTES * 1e6:
        return [File(file.path, problem="large_zip")]
    return list(_members(archive, f"{file.path}/")) or [File(file.path)]


def _limit(path: str) -> float:
    return INNER_MEGABYTES * 1e6 if _is_zip(path) else MAX_BYTES


def _large(path: str) -> File:
    return File(path, problem="large_zip" if _is_zip(path) else "large")


def _is_zip(path: str) -> bool:
    return path.lower().endswith(".zip")


def _is_litter(name: str) -> bool:
    hidden = name.startswith((".", "~$")) and name not in (".", "..")
    return hidden or name.lower() in _LITTER
