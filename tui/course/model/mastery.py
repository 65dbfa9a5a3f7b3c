"""How far a student is with each skill, kept in a file beside the answers."""

from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from grader.common.messages import Message, Refusal
from grader.common.storage import GuardedFile
from tui import sidecar

IN_A_ROW = 3  # right answers that master a skill
MOST_BYTES = 100_000
_OWED_FOR_A_MISS, _MOST_OWED = 2, 4


@dataclass(frozen=True)
class SkillProgress:
    """A type of problem is named by its question's key."""

    tried: int = 0
    mastered: bool = False  # a later miss does not take this away
    run: list[str] = field(default_factory=list)  # the types of the last right answers in a row
    owed: list[str] = field(default_factory=list)  # a missed type, for each right answer it needs

    @property
    def dots(self) -> int:
        return IN_A_ROW if self.mastered else len(self.run)

    def after(self, problem_type: str, right: bool) -> "SkillProgress":
        others = [it for it in self.owed if it != problem_type]
        count = self.owed.count(problem_type) + (-1 if right else _OWED_FOR_A_MISS)
        run = [*self.run, problem_type][-IN_A_ROW:] if right else []
        return replace(
            self,
            tried=self.tried + 1,
            mastered=self.mastered or len(run) == IN_A_ROW,
            run=run,
            owed=others + [problem_type] * min(count, _MOST_OWED),
        )


class Mastery:
    """A file that cannot be read, or that a newer release wrote, is never written."""

    def __init__(self, answers: Path) -> None:
        self._file = GuardedFile(sidecar.beside(answers, "practice"), MOST_BYTES)
        self._saved: dict[str, SkillProgress] = {}
        self._unsaved: dict[str, SkillProgress] = {}
        self.problem: Message | None = None
        self._read()

    def __getitem__(self, skill: str) -> SkillProgress:
        return (self._saved | self._unsaved).get(skill, SkillProgress())

    @property
    def why_unsaved(self) -> Message | None:
        return self.problem if self._unsaved else None

    def record(self, skill: str, problem_type: str, right: bool) -> None:
        self._read()  # another window may have practised meanwhile
        self._unsaved[skill] = self[skill].after(problem_type, right)
        self.save_again()

    def save_again(self) -> None:
        self._read()
        if self.problem is None:
            skills = self._saved | self._unsaved
            try:
                self._file.write(sidecar.dump(skills={k: asdict(it) for k, it in skills.items()}))
                self._saved, self._unsaved = skills, {}
            except Refusal as refusal:
                self.problem = refusal.message

    def _read(self) -> None:
        self.problem = None
        try:
            if data := self._file.read():
                [skills] = sidecar.load(data, skills=dict)
                self._saved = {skill: _progress(entry) for skill, entry in skills.items()}
        except Refusal as refusal:
            name = self._file.path.name
            self.problem = Message("store.unreadable", file=name, reason=refusal.message)


def _progress(entry: object) -> SkillProgress:
    fields = sidecar.fields(entry, tried=int, mastered=bool, run=list[str], owed=list[str])
    return SkillProgress(*fields)
