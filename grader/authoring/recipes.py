"""A synthetic student who knows no rule, but searches other students' worked answers for recipes.

For each row of each type of problem it tries to copy a given, to merge or intersect two, to write
the commonest answer, and to choose between two of those on a glance at the givens.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import Any, NamedTuple

from engine.memory import Memory
from engine.patterns import Pattern, rows_of
from grader.assignment.model import Assignment, Section
from grader.common.messages import Message, verbatim
from grader.questions.core.code import Code
from grader.questions.core.ledger import Values
from grader.questions.core.question import Question

_FINALISTS = 6  # the plain recipes between which a choice is tried
_WORTH_A_CHOICE = 0.1  # the share of the examples that it must gain, lest it only fit chance


class Glance(NamedTuple):
    """What can be had from one student's givens without any rule of the course."""

    texts: dict[str, str]  # by recipe, what it writes
    facts: set[str]  # the conditions that hold


class Recipe(NamedTuple):
    """`first` and `second` name a text of the glance, or else are what to write."""

    first: str
    condition: str = ""
    second: str = ""

    def write(self, glance: Glance) -> str:
        name = self.first if not self.condition or self.condition in glance.facts else self.second
        return glance.texts.get(name, name)

    @property
    def message(self) -> Message:
        if not self.condition:
            return verbatim(self.first)
        return Message("authoring.recipe_choice", **self._asdict())


class Searcher:
    def __init__(self, assignment: Assignment, worked: Mapping[str, Mapping[str, str]]) -> None:
        """`worked` holds right answers, by student's id and by key."""
        self._assignment = assignment
        examples: dict[str, list[tuple[Glance, list[str]]]] = defaultdict(list)
        for student, answers in worked.items():
            for name, question, glance in self._problems(student):
                examples[name].append((glance, _parts(question, answers[question.key])))
        self.recipes = {name: _search(found) for name, found in examples.items()}

    def _problems(self, student: str) -> Iterator[tuple[str, Question[Any], Glance]]:
        """The drawn ones. For the others, copying a neighbour is the best recipe."""
        given = self._assignment.given(student)
        for section in self._assignment.version(given).sections:
            if section.drawn:
                glance = _glance(section, given)
                for question in section.questions:
                    if not question.by_hand:
                        yield section.type_of(question.key), question, glance

    def answers(self, student: str) -> dict[str, str]:
        """By key. A type of problem that it has never seen is left blank."""
        return {
            question.key: (" " if question.form == "numbers" else "\n").join(
                recipe.write(glance) for recipe in self.recipes.get(name, ())
            )
            for name, question, glance in self._problems(student)
        }


def _parts(question: Question[Any], answer: str) -> list[str]:
    if question.form == "numbers":
        return answer.split()
    in_bits = question.form in ("pattern", "rows", "matrix")
    return answer.replace(" ", "").split("\n") if in_bits else [answer]


def _glance(section: Section, given: Values) -> Glance:
    hidden = section.questions[0].scope.hidden
    patterns: dict[str, Pattern] = {}
    numbers: dict[str, int] = {}
    for key in (key for key in section.given if key not in hidden):
        name, value = key.rpartition(".")[2], given[key]
        if isinstance(value, Pattern):
            patterns[name] = value
        elif isinstance(value, int):
            numbers[name] = value
        elif isinstance(value, Code):
            numbers[f"#{name}"] = len(value.word_counts)
        else:
            rows = rows_of(value.weights) if isinstance(value, Memory) else value
            patterns |= {
                f"{name}[{at}]": it for at, it in enumerate(rows, 1) if type(it) is Pattern
            }
    numbers |= {f"#{name}": pattern.count for name, pattern in patterns.items()}
    texts = {name: str(value) for name, value in (*patterns.items(), *numbers.items())}
    facts = {f"{name} = {number}" for name, number in numbers.items()}
    bits = {name: (int(str(it), 2), it.size) for name, it in patterns.items()}
    for (a, (first, size)), (b, (second, other_size)) in combinations(bits.items(), 2):
        if size == other_size:
            texts[f"{a} OR {b}"] = f"{first | second:0{size}b}"
            texts[f"{a} AND {b}"] = f"{first & second:0{size}b}"
            relations = {
                f"{a} ⊆ {b}": not first & ~second,
                f"{b} ⊆ {a}": not second & ~first,
                f"{a} AND {b} = 0": not first & second,
            }
            facts.update(relation for relation, holds in relations.items() if holds)
    facts.update(f"{name}[{at + 1}] = 1" for name, it in patterns.items() for at in it.active)
    return Glance(texts, facts)


def _search(examples: Sequence[tuple[Glance, list[str]]]) -> list[Recipe]:
    """A recipe for each part of the answer."""
    conditions = _where(glance.facts for glance, _ in examples)
    [(count, _)] = Counter(len(parts) for _, parts in examples).most_common(1)
    recipes = []
    for at in range(count):
        rights = ((glance, parts[at % len(parts)]) for glance, parts in examples)
        hits = _where(
            [right, *(name for name, text in glance.texts.items() if text == right)]
            for glance, right in rights
        )
        recipes.append(_best(hits, conditions, len(examples)))
    return recipes


def _where(names: Iterable[Iterable[str]]) -> dict[str, int]:
    """For each name, a number with one bit for each of the examples that have it."""
    found: dict[str, int] = defaultdict(int)
    for example, its_names in enumerate(names):
        for name in sorted(its_names):
            found[name] |= 1 << example
    return found


def _best(hits: dict[str, int], conditions: dict[str, int], examples: int) -> Recipe:
    finalists = sorted(hits, key=lambda name: -hits[name].bit_count())[:_FINALISTS]
    best, most = Recipe(finalists[0]), hits[finalists[0]].bit_count() + _WORTH_A_CHOICE * examples
    for condition, holds in conditions.items():
        for first, second in permutations(finalists, 2):
            if (right := (hits[first] & holds | hits[second] & ~holds).bit_count()) > most:
                best, most = Recipe(first, condition, second), right
    return best
