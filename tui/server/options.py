"""What the teacher chose on the command line, and what a student's process is told."""

from dataclasses import dataclass
from pathlib import Path

from grader.hand_ins import Desk
from grader.wording import Language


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

    @property
    def served(self) -> Path | None:
        """The assignment as it was at the start: the teacher may edit theirs at any time."""
        return self.assignment and self.data / ".assignment.yaml"


@dataclass(frozen=True)
class Job:
    options: Options
    desk: Desk
    lang: Language
    ascii: bool
    environment: dict[str, str]
