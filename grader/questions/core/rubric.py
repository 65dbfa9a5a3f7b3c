"""What a marker ticks in an explanation, and the points that follow."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.mark import tidy


@dataclass(frozen=True, slots=True)
class RubricItem:
    name: str  # marks refer to this, so the points and the words are free to change
    points: float  # below 0 for a deduction
    text: Message = field(compare=False)
    deleted: bool = False  # by a marker


def read_rubric(node: Node, points: float) -> tuple[RubricItem, ...]:
    items = []
    for name, part in node.members().items():
        items.append(RubricItem(name, part["points"].number(-1000, 1000), part["text"].text()))
        part.finish()
    if items and rubric_score(items_that_earn(items), points) < tidy(points):
        node.refuse(Message("marks.rubric_short", points=points))
    return tuple(items)


def items_that_earn(items: Iterable[RubricItem]) -> list[RubricItem]:
    return [item for item in items if item.points > 0]


def rubric_score(ticked: Iterable[RubricItem], points: float) -> float:
    """Never below 0, nor above the question's points."""
    return tidy(min(max(sum(item.points for item in ticked), 0), points))


def signed(points: float) -> Message:
    """Such as `+0.5`."""
    return Message("marks.minus" if points < 0 else "marks.plus", points=float(abs(points)))
