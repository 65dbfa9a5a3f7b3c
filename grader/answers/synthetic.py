"""Synthetic students, right and wrong, for authors' checks, examples and benchmarks."""

import re
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from grader.answers.template import answer_lines
from grader.assignment.model import Assignment
from grader.common.messages import Message, Refusal
from grader.questions.core.ledger import Ledger
from grader.questions.core.question import Question
from grader.reading.short_answers import LETTERS

_TRIES = 200


def answers(assignment: Assignment, rng: Random, student_id: str = "0000001") -> dict[str, str]:
    """A right answer for every key, on random patterns. Raises Refusal if none can be found."""
    furthest, assignment = 0, assignment.version_for(student_id)
    for _ in range(_TRIES):
        ledger, found = Ledger(dict(assignment.given(student_id))), {}
        for key, question in assignment.questions.items():
            text = question.solve(ledger, rng)
            if text is None or question.mark(question.read(text, ledger), ledger).status == "wrong":
                break
            found[key] = text
        else:
            return found
        furthest = max(furthest, len(found))
    stuck = list(assignment.questions.values())[furthest]
    raise Refusal(Message("authoring.unanswerable", key=stuck.key), stuck.line)


def misled(
    assignment: Assignment, right: dict[str, str], student_id: str, diagnosis: str
) -> tuple[dict[str, str], list[str]]:
    """The answers of someone who has one misconception, and the keys in which it comes into play.

    They invent what stands in `right`, and work on from their own mistakes.
    """
    ledger, found, tested = Ledger(assignment.given(student_id)), {}, []
    for key, question in assignment.version_for(student_id).questions.items():
        own = Ledger(ledger.truth | ledger.own)
        if text := question.mistakes(own.truth).get(diagnosis):
            tested.append(key)
        elif not ledger.own.keys().isdisjoint(question.needs):
            text = question.solve(own, Random(0))
        found[key] = text or right[key]
        question.mark(question.read(found[key], ledger), ledger)
    return found, tested


def thoughtless(
    assignment: Assignment, right: dict[str, str], pick: Callable[[Sequence[str]], str]
) -> dict[str, str]:
    """Answers of the right form and size, in which `pick` chooses from what could stand there."""
    return {
        key: _fill(question, right[key], pick) for key, question in assignment.questions.items()
    }


def _fill(question: Question[Any], right: str, pick: Callable[[Sequence[str]], str]) -> str:
    if question.options:
        return pick(LETTERS[: len(question.options)])
    if question.form == "verdict":
        return pick(["no", "yes"])
    if question.form == "number":
        return pick(["0", "100", "50", "25", "75"] if "%" in right else "012345")
    return re.sub(r"\d+", lambda _: pick("0123" if question.form == "numbers" else "01"), right)


def answer_file(assignment: Assignment, texts: dict[str, str]) -> str:
    """These answers, and `name` and `id` if they are among them, with no comments."""
    lines = [*answer_lines("name", texts.get("name", "")), *answer_lines("id", texts.get("id", ""))]
    for section in assignment.sections:
        lines += ["", f"{section.key}:"]
        for question in section.questions:
            lines += answer_lines(question.name, texts.get(question.key, ""), question.form, 2)
    return "\n".join(lines) + "\n"


def student(assignment: Assignment, rng: Random, name: str = "", student_id: str = "") -> str:
    """The text of one synthetic student's answer file."""
    student_id = student_id or f"{rng.randrange(10**7):07}"
    identity = {"name": name or f"Synthetic {student_id}", "id": student_id}
    return answer_file(assignment, identity | answers(assignment, rng, student_id))
