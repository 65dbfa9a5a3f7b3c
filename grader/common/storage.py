"""Stored files: reading within a limit, checking the format, and saving all or nothing."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from grader.common.messages import Message, Refusal


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` in one step, once the block has succeeded.

    A link is followed, and a file that exists keeps its permissions; a new one gets `mode`.
    """
    path = path.resolve()
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as stream:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    except OSError as error:
        if error.filename is None or str(error.filename) == str(draft):
            error.filename = str(path)  # a failed write names no file, and nobody knows the draft
        raise
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, mode: int = 0o666) -> None:
    with replacing(path, mode) as stream:
        stream.write(data)


def write_new(path: Path, data: bytes) -> None:
    """Raises Refusal if there is such a file already."""
    if os.path.lexists(path):
        raise Refusal(Message("report.exists", file=path))
    write_atomically(path, data)


class GuardedFile:
    """A file that is only ever replaced by someone who has seen what it holds."""

    def __init__(self, path: Path, most_bytes: int) -> None:
        self.path, self.most_bytes = path, most_bytes
        self.seen: bytes | None = None

    def read(self) -> bytes | None:
        """The content, or None if there is no such file yet. Raises Refusal."""
        self.seen = self._on_disk()
        return self.seen

    def write(self, data: bytes) -> None:
        """Raises Refusal if the file changed since `read` or `write`, or cannot be saved."""
        if len(data) > self.most_bytes:
            raise too_large(self.most_bytes)
        if self._on_disk() not in (None, self.seen):
            raise Refusal(Message("common.changed_on_disk", file=self.path.name))
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, data)
        except OSError as error:
            problem = Message("common.not_saved", file=self.path.name, reason=error.strerror)
            raise Refusal(problem) from error
        self.seen = data

    def _on_disk(self) -> bytes | None:
        return read_limited(self.path, self.most_bytes) if os.path.lexists(self.path) else None


def read_limited(path: Path, most_bytes: int) -> bytes:
    """Raises Refusal if the file cannot be read or is larger, without loading all of it."""
    try:
        with path.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except OSError as error:
        raise Refusal(Message("common.os_error", file=path.name, reason=error.strerror)) from error
    if len(data) > most_bytes:
        raise too_large(most_bytes)
    return data


def check_format(
    stated: object, newest: int, file: Path | None = None, line: int | None = None
) -> None:
    """Refuse a stored file unless the format that it states is one from 1 to `newest`.

    Call this before reading the rest: a newer format may have other fields, and saving it again
    would drop them. Leave out `file` if the caller puts the name before the message itself.
    """
    found = re.fullmatch(r"([1-9][0-9]{0,8})(\.0)?", str(stated))
    if found and int(found[1]) <= newest:
        return
    problem = Message("storage.newer" if found else "storage.unknown_format", newest=newest)
    raise Refusal(Message("common.in_file", file=file, message=problem) if file else problem, line)


def disk_problem(error: OSError) -> Message:
    """What to tell the user of an error from the operating system."""
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    reason = error.strerror or str(error)
    if error.filename is None:
        return Message("common.disk_full") if full else Message("common.failed", reason=reason)
    if full:
        return Message("common.in_file", file=error.filename, message=Message("common.disk_full"))
    return Message("common.os_error", file=error.filename, reason=reason)


def too_large(most_bytes: int) -> Refusal:
    return Refusal(Message("common.too_large", limit=most_bytes // 1000))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except Refusal as refusal:
        located = Message("common.in_file", file=path.name, message=refusal.message)
        raise Refusal(located) from refusal
