"""Which answer file was worked on last, to offer it when the app starts in another folder.

This is a convenience, so a note that cannot be read or written is simply done without.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from platformdirs import user_state_path

from grader.common.messages import Refusal
from grader.common.storage import GuardedFile
from tui import sidecar
from tui.settings import Settings

_MOST_BYTES = 100_000


def _note() -> GuardedFile:
    folder = user_state_path("willshaw-lab", appauthor=False)
    return GuardedFile(folder / "last-file.json", _MOST_BYTES)


def remember(settings: Settings) -> bool:
    """False for as long as there is no answer file yet."""
    with suppress(Refusal, OSError):
        if not settings.answers.is_file():
            return False
        own = settings.assignment  # a file, or the name of a built-in one
        note, assignment = _note(), str(own.absolute() if own and own.is_file() else own or "")
        if data := note.read():
            sidecar.load(data, answers=str, assignment=str)  # a newer format is left alone
        note.write(sidecar.dump(answers=str(settings.answers.absolute()), assignment=assignment))
    return True


def with_last_file(settings: Settings) -> Settings | None:
    """These settings on the last file and its assignment, if both are still there."""
    with suppress(Refusal, OSError):
        if data := _note().read():
            answers, assignment = sidecar.load(data, answers=str, assignment=str)
            own = Path(assignment) if assignment else None
            gone = own and own.is_absolute() and not own.is_file()
            if Path(answers).is_file() and not gone:
                return replace(settings, answers=Path(answers), assignment=own)
    return None
