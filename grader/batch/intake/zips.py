"""Reading a zip in place: an LMS's download, or one that a student handed in."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from grader.batch.folder import OUTPUTS, STATE
from grader.batch.intake.file import (
    INNER_FILES,
    INNER_MEGABYTES,
    File,
    is_system_file,
    is_zip,
    oversized,
    size_limit,
)
from grader.batch.intake.text_entry import as_typed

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
