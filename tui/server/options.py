"""What the teacher chose on the command line, and what a student's process is told."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from grader.common.messages import Language
from grader.common.results_folder import KEPT
from grader.submissions.server_folder import StudentFolder

Event = Literal["unsaved", "hand-in failed", "quit", "terminated", "crashed"]
"""What a student's process reports, as a line of JSON with a reason.

`unsaved` with an empty reason means that all is saved again. The last three follow its final save.
"""

ORDER_BYTES = 4  # an order to the fork server is `Job.sitting`, so that it can load that test first


@dataclass(frozen=True)
class Options:
    roster: Path
    data: Path
    host: str
    port: int
    assignment: Path | None
    lang: Language
    lang_is_fixed: bool  # otherwise each student's own locale goes first
    max_connections: int
    idle_minutes: float
    max_units: int
    zone: str | None = None  # of the course, unless the assignment's policy names one

    @property
    def most_waiting(self) -> int:
        """Connections at each stage of logging in. A whole class may arrive at once."""
        return max(2 * self.max_connections, 300)

    @property
    def served(self) -> Path:
        """The assignment as it was at the start: the teacher may edit theirs at any time."""
        return self.data / KEPT

    @property
    def lesson_folder(self) -> Path | None:
        """The teacher's own lessons stay beside the original, and are read from there."""
        return self.assignment and self.assignment.parent


@dataclass(frozen=True)
class Job:
    options: Options
    student: StudentFolder
    lang: Language
    ascii: bool
    environment: dict[str, str]
    address: str
    sitting: int = (
        0  # its number, if the app is the test; `student` is then in the sitting's folder
    )
