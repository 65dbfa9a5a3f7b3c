"""Telling whether answers were given to the problems that an assignment sets now.

An answer file holds a fingerprint of each problem that its student was given. A fingerprint is made
only of what that student sees, so it gives away neither the seed nor a hidden given. Wording,
points and the rules of marking are left out, so a teacher may change those at any time.

Stored files hold fingerprints, so how one is made must never change.
"""

import json
from base64 import b32encode
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any

from engine.memory import Memory
from engine.patterns import Pattern
from grader.assignment.model import Assignment, Section
from grader.questions.core.code import Code
from grader.questions.core.question import Question

_OF_KEY, _LENGTH = 2, 6  # characters: the first say which question it is, the rest which problem
_ANYONE = "trial"  # an id, for comparing two assignments


def fingerprints(assignment: Assignment, student_id: str) -> dict[str, str]:
    """By question's key. With no id, the personal problems are left out."""
    return _fingerprints(assignment.whole or assignment, student_id if assignment.personal else "")


def recorded(
    assignment: Assignment, student_id: str, before: str = "", stale: Collection[str] = ()
) -> str:
    """What an answer file holds. The `stale` answers keep the fingerprints that it had `before`."""
    found, assignment = [], assignment.version_for(student_id)
    for key, own in fingerprints(assignment, student_id).items():
        if key in stale:
            found += [old for old in _split(before) if old[:_OF_KEY] == own[:_OF_KEY]]
        else:
            question = assignment.questions[key]
            found += [own, *(_of_option(question, at, at) for at in range(len(question.options)))]
    return "".join(dict.fromkeys(found))


def other_problems(assignment: Assignment, student_id: str, record: str) -> list[str]:
    """The keys of the questions that are not as an answer file's `record` has them."""
    assignment = assignment.version_for(student_id)
    return [
        key
        for key, own in fingerprints(assignment, student_id).items()
        if own not in record or _has_moved_option(assignment.questions[key], record)
    ]


def changed_problems(before: Assignment, after: Assignment) -> list[str]:
    """The keys of the questions that `after` adds, or sets differently for any student."""
    changed = {*other_problems(after, _ANYONE, recorded(before, _ANYONE))}
    recipes = {section.key: _recipe(before, section) for section in before.sections}
    for section in after.sections:
        if _recipe(after, section) != recipes.get(section.key):
            changed.update(question.key for question in section.questions)
    return [key for key in after.questions if key in changed]


def assignment_id(assignment: Assignment) -> str:
    """The same for two files that have one name and set the same problems."""
    return _digest([assignment.name, *fingerprints(assignment, _ANYONE).values()])[:8]


@lru_cache(maxsize=256)  # the app marks a student's answers at every edit
def _fingerprints(assignment: Assignment, student_id: str) -> dict[str, str]:
    values = assignment.given(student_id)
    assignment = assignment.version(values)
    scope, unchosen = assignment.scope, {it.key for it in assignment.sections if it.variants}
    givens = {key: it for section in assignment.sections for key, it in section.given.items()}
    # Cuts are shown in the order of their inputs, since the author's order can tell the answer.
    cuts = {key for cut in scope.cuts for key in cut}

    @cache
    def of(key: str) -> Any:
        """None if it needs an id that the student has not given."""
        if question := assignment.questions.get(key):
            if question.section in unchosen:
                return None
            keys = [*question.givens, *question.needs, *question.same_length_as, question.target]
            parts = {it: of(it) for it in keys if it}
            if None in parts.values():
                return None
            numbers = sorted(values[it] for it in cuts.intersection(parts))
            return _fingerprint(key, question.asked, parts, numbers)
        if key not in values:
            return None
        if key in scope.hidden or key in cuts:
            return _digest([key, *map(of, givens[key].needs)])
        return _plain(values[key])

    return {key: found for key in assignment.questions if (found := of(key))}


def _plain(value: Any) -> Any:
    if isinstance(value, Memory):
        return value.weights.astype(int).tolist()
    if isinstance(value, Code):
        return value.words
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Pattern) else value


def _of_option(question: Question[Any], option: int, place: int) -> str:
    return _fingerprint(question.key, question.options[option].text("en"), place)


def _has_moved_option(question: Question[Any], record: str) -> bool:
    """An option may be reworded. If it gets another letter, the student's letter means another."""
    places = range(len(question.options))
    return any(
        _of_option(question, option, place) in record
        for option in places
        if _of_option(question, option, option) not in record
        for place in places
    )


def _recipe(assignment: Assignment, section: Section) -> object:
    """All that decides a section's personal givens. One id alone may not show a change in it."""
    if not section.personal:
        return None
    if section.variants:
        asked = [[it.asked for it in variant.questions] for variant in section.variants]
        return assignment.seed, asked, [_recipe(assignment, it) for it in section.variants]
    givens = [(key, given.settings) for key, given in section.given.items()]
    if not section.drawn:
        return givens, section.shuffled
    questions = [(it.key, it.asked, it.exposes) for it in section.questions]
    return givens, section.shuffled, assignment.seed, questions


def _split(record: str) -> Iterator[str]:
    return (record[at : at + _LENGTH] for at in range(0, len(record), _LENGTH))


def _fingerprint(key: str, *parts: object) -> str:
    return _digest(key)[:_OF_KEY] + _digest([key, *parts])[: _LENGTH - _OF_KEY]


def _digest(value: object) -> str:
    digest = sha256(json.dumps(value, sort_keys=True).encode()).digest()
    return b32encode(digest[:5]).decode().lower()
