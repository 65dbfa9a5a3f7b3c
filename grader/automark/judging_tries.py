"""Judging a first try, on the patterns and answers that the student had at the time."""

from collections.abc import Mapping
from dataclasses import replace

from engine.patterns import Pattern
from grader.assignment.model import Assignment
from grader.automark.marking_run import MarkingRun
from grader.questions.core.mark import Mark
from grader.reading.first_tries import FirstTry
from grader.reading.sheet import Field, Sheet


def judge_try(assignment: Assignment, given: Mapping[str, Pattern], first: FirstTry) -> Mark:
    texts = {**first.earlier, first.key: first.text}
    sheet = Sheet({key: Field(text, 0, evident=text) for key, text in texts.items()})
    return MarkingRun(assignment, sheet, given, {}, only=_behind(assignment, *texts)).marks[
        first.key
    ]


def judge_tries(
    assignment: Assignment,
    given: Mapping[str, Pattern],
    tries: Mapping[str, FirstTry],
    marks: Mapping[str, Mark],
) -> dict[str, Mark]:
    """By key. `items` are today's marks: a try that was right and still stands needs no other."""

    def stands(one: FirstTry) -> bool:
        texts = {**one.earlier, one.key: one.text}
        same = all(key in marks and marks[key].answer == text for key, text in texts.items())
        return same and marks[one.key].status == "correct"

    return {
        key: marks[key] if stands(one) else judge_try(assignment, given, one)
        for key, one in tries.items()
        if key in marks
    }


def as_first_try(
    assignment: Assignment, given: Mapping[str, Pattern], key: str, marks: Mapping[str, Mark]
) -> FirstTry:
    """Today's answer, with as few of the earlier ones as give it the same mark.

    Right answers follow from the invented patterns, so those and the mistakes are mostly enough.
    """
    questions, mark = assignment.questions, marks[key]
    above = list(questions)[: list(questions).index(key)]
    every = {k: marks[k].answer for k in above if marks[k].answer and not questions[k].by_hand}
    behind = _behind(assignment, key)
    if questions[key].invented:  # its constraints may name any pattern beside it
        behind |= {k for k in above if questions[k].section == questions[key].section}
    few = {
        k: text
        for k, text in every.items()
        if k in behind and (questions[k].invented or marks[k].status != "correct")
    }
    first = FirstTry(key, mark.answer, earlier=few)
    judged = judge_try(assignment, given, first)
    same = (judged.status, judged.diagnosis) == (mark.status, mark.diagnosis)
    return first if same else replace(first, earlier=every)


def _behind(assignment: Assignment, *keys: str) -> set[str]:
    """These keys, and all that their right answers follow from."""
    found = set(keys)
    for key, question in reversed(assignment.questions.items()):
        if key in found:
            found.update(question.needs, filter(None, [question.target]))
    return found
