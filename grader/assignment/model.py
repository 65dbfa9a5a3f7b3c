"""An assignment: sections of given patterns and questions."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from engine.patterns import Pattern
from grader.i18n import Message
from grader.questions.core.base import Question, Scope
from grader.reading.keys import Keys
from grader.reading.yaml_nodes import Node

Feedback = Literal["full", "none"]
"""With `none`, a student is told only whether an answer can be read."""

LESSONS = ("memory", "failure", "xor", "bits")
TOOLS = ("practice", "workbench", "layers", "explorer", "damage", "pictures", "capacity", "lab")


@dataclass(frozen=True)
class Section:
    key: str
    title: Message
    text: Message | None
    given: dict[str, Pattern]  # by full key, as the author wrote them; see `Assignment.given`
    personal: bool  # whether each student gets the given patterns shuffled in their own way
    questions: tuple[Question[Any], ...]


@dataclass(frozen=True)
class Assignment:
    path: Path
    name: str  # what answer files call it, whatever its own file is called; empty if it has none
    title: Message
    sections: tuple[Section, ...]
    policy: Node
    scope: Scope
    feedback: Feedback
    lessons: tuple[str, ...]  # those of LESSONS that the app offers
    tools: tuple[str, ...]  # those of TOOLS that the app offers
    rules: Message | None = None  # for the top of the template, which is read without the app

    @property
    def questions(self) -> dict[str, Question[Any]]:
        """By full key, such as `1.1.percent`, in order."""
        return self.scope.questions

    @property
    def personal(self) -> bool:
        return any(section.personal for section in self.sections)

    def label(self, key: str) -> Message:
        return self.scope.label(key)

    def given(self, student_id: str) -> dict[str, Pattern]:
        """The given patterns as this student has them. With no id, personal ones are left out."""
        student = same_student(student_id)
        return {
            key: _shuffled(pattern, student) if section.personal else pattern
            for section in self.sections
            if student or not section.personal
            for key, pattern in section.given.items()
        }

    @cached_property
    def keys(self) -> Keys:
        questions = self.questions.values()
        return Keys(
            {section.key: [q.name for q in section.questions] for section in self.sections},
            prose=[q.key for q in questions if q.by_hand],
            optional=[q.key for q in questions if q.optional],
            matrices=[q.key for q in questions if q.multiline and not q.by_hand],
            assignment=self.name,
        )


def same_student(student_id: str) -> str:
    """One spelling of an id: spreadsheets drop its leading zeros, and people vary its case."""
    folded = student_id.strip().casefold()
    return folded.lstrip("0") or folded


def _shuffled(pattern: Pattern, seed: str) -> Pattern:
    """Patterns of one length move alike, so a cue stays part of its input, and no task is harder.

    The order comes from a hash, not a random generator, so it holds across Python versions.
    """
    size = pattern.size
    order = sorted(range(size), key=lambda at: sha256(f"{seed}\n{size}\n{at}".encode()).digest())
    return Pattern([pattern[at] for at in order])
