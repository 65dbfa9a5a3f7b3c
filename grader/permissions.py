"""Who may read a class's results: their owner, and the group if they are in a shared folder."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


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
