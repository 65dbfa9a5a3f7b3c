"""All that a batch was given, kept with its results, so that a review needs no download."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from grader.assignment.kept import KeptAssignment
from grader.assignment.policy import Deadlines
from grader.common.messages import Language, Message, Refusal
from grader.common.results_folder import KEPT, STATE
from grader.common.storage import check_format
from grader.submissions.file import File, Problem

FORMAT = 2  # format 1 has no sittings, deadlines or pairs, and is written where there are none

Score = tuple[str, float | None, float | None, float | None]
"""A student's label, points, final grade and weighted points."""


@dataclass(frozen=True)
class SatCopy:
    """What a batch keeps of one sitting."""

    number: int
    source: bytes  # its copy of the test
    paths: list[str]  # of the files that were collected in it
    uncollected: list[str]  # the ids of those who were still at work

    @cached_property
    def kept(self) -> KeptAssignment:
        return KeptAssignment(self.source, Path(KEPT))


@dataclass(frozen=True)
class Snapshot:
    files: list[File]
    lang: Language = "en"
    roster: File | None = None  # under its full path
    column: str | None = None  # of the gradebook
    logins: dict[str, str] = field(default_factory=dict)  # names by id, for a served class
    # What the run wrote, for the next to compare with:
    scores: dict[str, Score] = field(default_factory=dict)  # by `Submission.key`
    digests: dict[str, str] = field(default_factory=dict)  # of the reports, by path in the folder
    groups: File | None = None  # who is in which group, where the roster does not say
    pairs: list[list[str]] = field(default_factory=list)  # the logins that paired up in the app
    # By file: a `Batch.stamp` and the explanations by key, unless more than those needs a person.
    written: dict[str, tuple[str, dict[str, str]]] = field(default_factory=dict)
    # In a copy without names, each file's givens by key: no id is left to draw them from.
    givens: dict[str, dict[str, list[Any]]] | None = None

    kept: KeptAssignment = field(default_factory=KeptAssignment)
    assignment_id: str = ""  # what marks and tables call it; it stays when the assignment is edited
    hosted: str = ""  # a checksum of the server's copy, if the assignment came from there
    notices: list[Message] = field(default_factory=list)  # on the choice of `kept`; not stored
    test: str = ""  # the name under which the server held the `sittings`
    sittings: list[SatCopy] = field(default_factory=list)
    deadlines: Deadlines | None = None  # that were set on the server

    @property
    def anonymous(self) -> bool:
        return self.givens is not None

    def write(self, folder: Path) -> None:
        head = {
            "format": FORMAT if self.sittings or self.deadlines or self.pairs else 1,
            "lang": self.lang,
            **self.kept.stored,
            "assignment_id": self.assignment_id,
            "hosted": self.hosted,
            "roster": self.roster and _pack(self.roster),
            "groups": self.groups and _pack(self.groups),
            "column": self.column,
            "logins": self.logins,
            "pairs": self.pairs,
            "scores": self.scores,
            "digests": self.digests,
            "written": self.written,
            "givens": self.givens,
            "test": self.test,
            "sittings": [
                [one.number, one.source.decode("latin-1"), one.paths, one.uncollected]
                for one in self.sittings
            ],
            "deadlines": self.deadlines,
            "files": [_pack(file) for file in self.files],
        }
        (folder / STATE).write_text(json.dumps(head), "ascii")
        self.kept.write(folder)


def read_snapshot(folder: Path) -> Snapshot | None:
    path = folder / STATE
    if not path.exists():
        return None
    try:
        content = json.loads(path.read_bytes())
        check_format(content["format"], FORMAT, path)
        for score in content["scores"].values():
            score[3:] = score[3:] or score[1:2]  # the first release kept no weighted points
        return Snapshot(
            [_unpack(*file) for file in content["files"]],
            content["lang"],
            _unpack(*content["roster"]) if content["roster"] else None,
            **{name: content[name] for name in ("column", "logins", "scores", "digests")},
            kept=KeptAssignment.read(folder, content),
            assignment_id=content.get("assignment_id", ""),
            hosted=content.get("hosted", ""),
            written=content.get("written", {}),
            pairs=content.get("pairs", []),
            givens=content.get("givens"),
            groups=_unpack(*content["groups"]) if content.get("groups") else None,
            test=content.get("test", ""),
            sittings=[
                SatCopy(number, source.encode("latin-1"), paths, uncollected)
                for number, source, paths, uncollected in content.get("sittings", [])
            ],
            deadlines=Deadlines(*content["deadlines"]) if content.get("deadlines") else None,
        )
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refusal(Message("batch.bad_state", file=path)) from None


def _pack(file: File) -> list[str | None]:
    """Latin-1 gives each byte a character, whatever the file's own encoding."""
    return [file.path, file.data.decode("latin-1"), file.problem, file.login, file.receipt]


def _unpack(
    path: str, data: str, problem: Problem | None, login: str | None, receipt: str | None
) -> File:
    return File(path, data.encode("latin-1"), problem, login, receipt)
