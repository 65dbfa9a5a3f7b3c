"""What a teacher changed or added by hand in a results folder. A regrade loses none of it."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from grader.common.messages import Message
from grader.common.results_folder import EDITED, TABLES
from grader.common.storage import write_atomically

_SINGLE_FILES = ("report.html", "feedback.zip", *TABLES)


def digests(draft: Path) -> dict[str, str]:
    """The checksum of each report but the feedback pages, by its path in the folder."""
    return {name: digest(draft / name) for name in _SINGLE_FILES if (draft / name).exists()}


def keep_edits(folder: Path, draft: Path, written: Mapping[str, str]) -> Iterator[Message]:
    """Copy what differs from `written`, the last batch's checksums, and say where it went."""
    for name in _SINGLE_FILES:
        known = name in written or name in TABLES
        if known and (folder / name).exists() and digest(folder / name) != written.get(name):
            yield Message("batch.edited", file=name, copy=_copy(folder, name))

    # The first release noted no digests of its pages, but its feedback.zip holds the same pages.
    zipped = set() if "feedback.zip" in written else _digests_within(folder / "feedback.zip")
    copied = []
    for path in sorted((folder / "feedback").rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_dir() and not path.is_symlink():
            (draft / name).mkdir(exist_ok=True)
        elif path.is_file() and ((now := digest(path)) == written.get(name) or now in zipped):
            continue
        elif path.is_file() and (name in written or (draft / name).exists()):
            copied.append(_copy(folder, name))
        elif not (draft / name).exists():
            shutil.copy2(path, draft / name, follow_symlinks=False)
    if copied:
        yield Message("batch.edited_pages", count=len(copied), folder=copied[0].parent)


def _copy(folder: Path, name: str) -> Path:
    """Each version gets a name of its own, so that a later edit does not replace an earlier one."""
    original = folder / name
    copy = (folder / EDITED / name).with_stem(f"{original.stem}-{digest(original)[:8]}")
    copy.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(copy, original.read_bytes())
    return copy


def digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _digests_within(path: Path) -> set[str]:
    try:
        with zipfile.ZipFile(path) as pages:
            return {hashlib.sha256(pages.read(page)).hexdigest() for page in pages.infolist()}
    except (OSError, zipfile.BadZipFile, zlib.error, RuntimeError):
        return set()
