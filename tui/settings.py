"""What one run of the app is given, by the command line or by the SSH server."""

import socket
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.common.messages import Language, Message
from tui import sidecar


@dataclass(frozen=True)
class Hosting:
    """Present when a server runs the app for a student who has logged in."""

    student_id: str
    student_name: str
    hand_in: Callable[[], Message]  # keeps the saved file, and gives the receipt; may raise Refusal
    most_units: int  # the largest PM network that a student may train here
    report_unsaved: Callable[[Message | None], None] | None = None  # None as a reason: saved again
    fork_worker: Callable[[], socket.socket] | None = None  # gives the line to a training worker
    standing_receipt: Callable[[], Message | None] | None = None  # if the saved file is handed in


@dataclass(frozen=True)
class Settings:
    answers: Path  # the answer file; the workbench's networks are kept beside it
    assignment: Path | None = None  # None: the built-in one
    lang: Language = "en"
    ascii: bool = False
    hosting: Hosting | None = None
    theme: Literal["dark", "light"] | None = None  # None: as the terminal suggests
    remembers: bool = False  # whether to note this file as the last, in the user's own folders
    offers_last: bool = False  # whether to offer the last file, if no work has begun on this one
    lesson_folder: Path | None = None  # of a teacher's own lessons; None: beside the assignment

    @property
    def begun(self) -> bool:
        return self.answers.exists() or sidecar.beside(self.answers, "course").exists()
