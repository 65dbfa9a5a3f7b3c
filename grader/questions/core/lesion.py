"""The damage that a question does to its network, and the whole numbers that say where."""

from collections.abc import Iterator
from dataclasses import replace

from engine.lesions import Damage
from engine.memory import Memory
from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.ledger import Values
from grader.questions.core.question import Scope
from grader.reading.patterns import MAX_NODES


class WholeNumber:
    """A setting that is written out, as in `threshold: 2`, or that names a given number."""

    def __init__(self, node: Node, scope: Scope) -> None:
        written = node.string()[0].isdigit() and node.string() not in scope.givens
        self.needs = () if written else (scope.given(node, "number"),)
        self._written = node.whole(1, MAX_NODES) if written else 0

    def value(self, values: Values) -> int:
        return values[self.needs[0]] if self.needs else self._written


class Lesion:
    """`dead:` lists inputs, and `cut:` pairs of an input and an output, all counted from 1."""

    def __init__(self, node: Node, scope: Scope) -> None:
        self._dead = [WholeNumber(part, scope) for part in node.get("dead") or ()]
        cells = [part.pair() for part in node.get("cut") or ()]
        self._cut = [(WholeNumber(row, scope), WholeNumber(column, scope)) for row, column in cells]
        numbers = [*self._dead, *(number for cell in self._cut for number in cell)]
        self.needs = tuple(key for number in numbers for key in number.needs)
        scope.cuts += [(i.needs[0], j.needs[0]) for i, j in self._cut if i.needs and j.needs]
        scope.dead.update(key for number in self._dead for key in number.needs)

    def __bool__(self) -> bool:
        return bool(self._dead or self._cut)

    def damage(self, values: Values, memory: Memory) -> Damage | None:
        """None if it names a node that this memory does not have."""
        dead = frozenset(node.value(values) - 1 for node in self._dead)
        cut = frozenset((i.value(values) - 1, j.value(values) - 1) for i, j in self._cut)
        fits = all(i < memory.inputs and j < memory.outputs for i, j in cut)
        return Damage(dead, cut=cut) if fits and max(dead, default=0) < memory.inputs else None


def without_one(damage: Damage) -> Iterator[Damage]:
    """The damage as someone sees it who overlooks the dead inputs, the cuts, or both."""
    yield Damage()
    if damage.dead_inputs and damage.cut:
        yield replace(damage, dead_inputs=frozenset())
        yield replace(damage, cut=frozenset())


def described(damage: Damage) -> list[Message]:
    return [
        *(Message("worked.dead", input=node + 1) for node in sorted(damage.dead_inputs)),
        *(Message("worked.cut", input=i + 1, output=j + 1) for i, j in sorted(damage.cut)),
    ]
