"""The results folder: what it holds, who may read it, and replacing its reports all at once."""

import os
import re
import shutil
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout

from grader.common.messages import Message, Refusal

STATE = ".batch.json"  # what was graded; also tells a results folder from any other
KEPT = ".assignment.yaml"  # the assignment that was set
MARKS = "marks"  # a folder with what markers decided; no batch writes to it
EDITED = "edited"  # outputs that the teacher changed by hand, kept from being replaced
GRADEBOOKS = ("gradebook.csv", "gradebook.xls", "gradebook.txt")
TABLES = ("grades.csv", "grades.xlsx", *GRADEBOOKS)
REPORTS = ("feedback", "feedback.zip", "report.html", *TABLES, STATE, KEPT)
OUTPUTS = (*REPORTS, MARKS, f"{MARKS}.yaml", EDITED)

_DRAFT = ".draft-"
_WAIT_FOR_REPORTS = 300  # seconds


def default_folder(source: Path, test: str = "") -> Path:
    """A second download, `submissions (1).zip`, finds the marks that were given to the first."""
    name = re.sub(r"( ?\(\d+\))?(\.zip)?$", "", source.resolve().name, flags=re.IGNORECASE)
    return Path(f"{name}-{test}-results" if test else f"{name}-results")


def make_subfolder(path: Path) -> Path:
    """It gets its parent's permissions, so that whoever shares the results can add to it."""
    with suppress(FileExistsError):
        path.mkdir()
        with suppress(OSError):  # some shared drives have no permissions
            path.chmod(path.parent.stat().st_mode)
    return path


def check_free(folder: Path) -> None:
    """Refuse to replace files that no batch wrote."""
    if not (folder / STATE).exists():
        for name in REPORTS:
            if (folder / name).exists():
                raise Refusal(Message("batch.not_ours", file=folder / name))


@contextmanager
def locked(file: Path, seconds: float) -> Iterator[None]:
    """Wait until no other process is changing `file`. A lock ends with its process."""
    lock = FileLock(_lock_of(file), mode=file_mode(file.parent))
    try:
        lock.acquire(seconds)
    except Timeout:
        raise Refusal(Message("batch.busy", folder=file.parent)) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def reserved(folder: Path) -> Iterator[None]:
    """Keep other runs out, from reading the last run's state until the new reports are in place."""
    new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    _close_to_others(folder)
    try:
        with creating_in(folder), locked(folder / STATE, _WAIT_FOR_REPORTS):
            yield
    except Refusal:
        if new:  # a first run that is refused leaves nothing behind
            with suppress(OSError):
                _lock_of(folder / STATE).unlink(missing_ok=True)
                folder.rmdir()
        raise


def _close_to_others(folder: Path) -> None:
    """A folder that holds more than results is left open: only the files in it are closed."""
    names = {path.name for path in folder.iterdir()}
    if not names or (folder.stat().st_mode & 0o007 and all(map(_is_ours, names))):
        restrict(folder)


def _is_ours(name: str) -> bool:
    return name in OUTPUTS or name.startswith(_DRAFT) or name.endswith(".lock")


def _lock_of(file: Path) -> Path:
    return file.with_name(f".{file.stem.lstrip('.')}.lock")


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """An empty folder, whose content replaces the reports in `folder` if the block succeeds.

    `folder` must be `reserved`, so that no other draft in it is in use.
    """
    for left in folder.glob(f"{_DRAFT}*"):  # by a run that was killed
        shutil.rmtree(left, ignore_errors=True)
    # On Windows, what is made in a folder from `mkdtemp` stays closed to the other markers.
    draft = folder / f"{_DRAFT}{uuid4().hex[:8]}"
    draft.mkdir(0o770)
    try:
        (draft / "old").mkdir()
        yield draft
        with _uninterrupted():
            _swap(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _swap(draft: Path, folder: Path) -> None:
    done = []
    try:
        for name in REPORTS:
            for old, new in ((folder / name, draft / "old" / name), (draft / name, folder / name)):
                if old.exists():
                    old.rename(new)
                    done.append((old, new))
    except OSError:  # Windows will not move a file that is open in Excel
        for old, new in reversed(done):
            new.rename(old)
        raise


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ignore Ctrl+C and `kill` for a moment, so that old and new reports are never mixed."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handlers = {one: signal.signal(one, signal.SIG_IGN) for one in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for one, handler in handlers.items():
            signal.signal(one, handler)


def is_shared(folder: Path) -> bool:
    """Whether someone set this folder up for a group to work in.

    Being group-writable is not enough. So is /tmp, and so is every folder of a user whose umask is
    002, and that user's own group may hold everyone on the machine.
    """
    found = folder.stat()
    if os.name != "posix" or not found.st_mode & stat.S_IWGRP:
        return False
    if found.st_mode & stat.S_ISGID or not found.st_mode & stat.S_IRWXO:
        return True
    return not found.st_mode & stat.S_IWOTH and found.st_gid != os.getegid()


def restrict(folder: Path) -> None:
    """Close the folder to all but its owner, and the group that shares it or its parent."""
    shared = next(filter(is_shared, (folder, folder.resolve().parent)), None)
    with suppress(OSError):  # a colleague may own it, and some drives have no permissions
        folder.chmod(0o700)
        if shared:
            os.chown(folder, -1, shared.stat().st_gid)
            folder.chmod(0o2770)  # with the setgid bit, what is made in it gets the same group


def file_mode(folder: Path) -> int:
    """The permissions for a new file in this results folder."""
    return 0o660 if is_shared(folder) else 0o600


@contextmanager
def creating_in(folder: Path) -> Iterator[None]:
    """Whatever the block makes, in any library or worker, is for this folder's readers alone."""
    before = os.umask(0o007 if is_shared(folder) else 0o077)
    try:
        yield
    finally:
        os.umask(before)
