"""Synthetic students who get everything right, for authors' checks, examples and benchmarks."""

from random import Random

from grader.answers.template import answer_lines
from grader.assignment.model import Assignment
from grader.i18n import Message, Refusal
from grader.questions.core.ledger import Ledger

_TRIES = 200


def answers(assignment: Assignment, rng: Random, student_id: str = "0000001") -> dict[str, str]:
    """A right answer for every key, on random patterns. Raises Refusal if none can be found."""
    furthest = 0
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
