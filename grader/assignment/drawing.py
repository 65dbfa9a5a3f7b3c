"""Drawing a section's givens again and again, until they make good problems."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from grader.assignment.dice import Dice
from grader.assignment.givens import Given
from grader.common.messages import Message, Refusal
from grader.questions.core.ledger import Values
from grader.questions.core.question import Question

TRIAL_DRAWS = 300  # an assignment is refused if a trial needs more
MOST_DRAWS = 30_000  # for a student; so far above the trial's that it is never reached
_THROWS = 20  # for one given, before the whole section starts again

Flaw = tuple[int, str, Message]
"""The line and the key of what a draw failed on, and why."""


def draw(
    givens: Iterable[Given],
    questions: Sequence[Question[Any]],
    earlier: Values,
    seed: str,
    most: int = MOST_DRAWS,
) -> dict[str, Any]:
    """The first draw in which no question has a flaw. Raises Refusal with the commonest flaw."""
    givens = list(givens)
    flaws: list[Flaw] = []
    for attempt in range(most):
        values = dict(earlier)
        flaw = _throw(givens, values, Dice(f"{seed}\n{attempt}")) or _judge(questions, values)
        if flaw is None:
            return {given.key: values[given.key] for given in givens}
        flaws.append(flaw)
        if not any(given.random for given in givens):
            raise Refusal(Message("authoring.cannot_make", key=flaw[1]), flaw[0])
    # The flaw that is met furthest on is the one that no draw gets past.
    furthest = max(line for line, *_ in flaws)
    last = [flaw for flaw in flaws if flaw[0] == furthest]
    [(commonest, _)] = Counter(repr(reason) for *_, reason in last).most_common(1)
    line, key, reason = next(flaw for flaw in last if repr(flaw[2]) == commonest)
    raise Refusal(Message("authoring.cannot_draw", key=key, draws=most, reason=reason), line)


def _throw(givens: Iterable[Given], values: dict[str, Any], dice: Dice) -> Flaw | None:
    for given in givens:
        for _ in range(_THROWS if given.random else 1):
            if (value := given.make(values, dice)) is not None:
                values[given.key] = value
                break
        else:
            return given.line, given.key, Message("authoring.constraints")
    return None


def _judge(questions: Iterable[Question[Any]], values: dict[str, Any]) -> Flaw | None:
    for question in questions:
        if (right := question.worked_out(values)) is not None:
            values[question.key] = right
        if reason := question.flaw(values):
            return question.line, question.key, reason
    return None
