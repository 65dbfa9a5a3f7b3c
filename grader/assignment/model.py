"""An assignment: sections of givens and questions."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple

from engine.patterns import Pattern
from grader.assignment.drawing import MOST_DRAWS, Given, draw
from grader.assignment.givens import WrittenPattern
from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.common.names import same_student
from grader.questions.core.ledger import Values
from grader.questions.core.material import ValueTable, tables
from grader.questions.core.question import Question
from grader.questions.core.scope import Scope
from grader.reading.keys import Keys

Feedback = Literal["full", "none"]
"""With `none`, a student is told only whether an answer can be read."""

SKILLS = ("learning", "recall", "completion", "crosstalk", "damage", "xor", "codes")
LESSONS = ("memory", "failure", "xor", "bits")
TOOLS = ("practice", "workbench", "layers", "explorer", "damage", "pictures", "capacity", "lab")


class Section(NamedTuple):
    key: str
    title: Message
    text: Message | None
    given: dict[str, Given]  # by full key; `Assignment.given` has a student's values
    shuffled: bool  # whether each student gets the written patterns shuffled in their own way
    personal: bool  # whether any given depends on the student's id
    questions: tuple[Question[Any], ...]
    skill: str | None  # what its questions test
    closing: Message | None = None  # what it showed, which the app says once it is answered

    @property
    def drawn(self) -> bool:
        return any(given.random for given in self.given.values())


@dataclass(frozen=True, eq=False)
class Assignment:
    path: Path
    source: bytes  # the file, as it was read
    name: str  # what answer files call it, whatever its own file is called; empty if it has none
    title: Message
    sections: tuple[Section, ...]
    policy: Node
    scope: Scope
    feedback: Feedback
    lessons: tuple[str, ...]  # that the app offers: names from LESSONS, or paths of files
    tools: tuple[str, ...]  # those of TOOLS that the app offers
    seed: str  # the teacher's word, which with a student's id decides what is drawn
    rules: Message | None = None  # for the top of the template, which is read without the app
    minutes: float | None = None  # how long a sitting of it takes

    @property
    def questions(self) -> dict[str, Question[Any]]:
        """By full key, such as `1.1.percent`, in order."""
        return self.scope.questions

    @property
    def personal(self) -> bool:
        return any(section.personal for section in self.sections)

    def label(self, key: str) -> Message:
        return self.scope.label(key)

    def rests_on(self, key: str) -> list[str]:
        """The questions that its answer or its target follows from, however remotely, in order."""
        return [it for it in self.questions if it in self._rests_on[key]]

    def built_on(self, key: str) -> list[str]:
        """The questions that rest on this question or given, in order."""
        return [it for it, earlier in self._rests_on.items() if key in earlier]

    @cached_property
    def _rests_on(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for key, question in self.questions.items():  # a question refers only to earlier ones
            direct = {*question.needs, *filter(None, [question.target])}
            found[key] = direct.union(*(found.get(it, ()) for it in direct))
        return found

    def given(self, student_id: str) -> dict[str, Any]:
        """The givens as this student has them. With no id, personal ones are left out."""
        return dict(_drawn(self, same_student(student_id) if self.personal else ""))

    def draw_all(self, student: str, most: int = MOST_DRAWS) -> Values:
        values: dict[str, Any] = {}
        for section in self.sections:
            if student or not section.personal:
                values |= self.draw(section, student, values, most)
        return values

    def draw(
        self, section: Section, student: str, earlier: Mapping[str, object], most: int = MOST_DRAWS
    ) -> dict[str, Any]:
        """One section's givens. Raises Refusal if so many draws do not meet its constraints."""
        written = {
            key: _shuffled(given.pattern, student) if section.shuffled else given.pattern
            for key, given in section.given.items()
            if isinstance(given, WrittenPattern)
        }
        rest = [given for key, given in section.given.items() if key not in written]
        questions = section.questions if section.drawn else ()
        seed = f"{self.seed}\n{student}\n{section.key}"
        made = written | draw(rest, questions, {**earlier, **written}, seed, most)
        return {key: made[key] for key in section.given}

    def given_tables(self, section: Section, values: Values) -> list[ValueTable]:
        """What a section gives, to show. `values` holds a student's givens, as `given` returns."""
        return tables(self.scope, list(section.given), values)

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


# The app marks a student's answers at every edit, and should draw only once.
_drawn = lru_cache(maxsize=256)(Assignment.draw_all)


def _shuffled(pattern: Pattern, seed: str) -> Pattern:
    """Patterns of one length move alike, so a cue stays part of its input, and no task is harder.

    The order comes from a hash, not a random generator, so it holds across Python versions.
    """
    size = pattern.size
    order = sorted(range(size), key=lambda at: sha256(f"{seed}\n{size}\n{at}".encode()).digest())
    return Pattern([pattern[at] for at in order])
