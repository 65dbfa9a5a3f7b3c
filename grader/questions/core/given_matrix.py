"""A matrix that the assignment gives, where a question could also use one that it asks for."""

from engine.memory import Memory
from grader.questions.core.ledger import Values
from grader.questions.core.question import Scope
from grader.questions.core.scene import Layer


class GivenMatrix:
    def __init__(self, key: str, scope: Scope) -> None:
        self.key, self.label = key, scope.label
        self.pairs = scope.learned.get(key, [])  # none if it was not made by learning

    def layer(self, values: Values, memory: Memory) -> Layer:
        if not self.pairs:
            return Layer(memory, (), (), memory)
        pairs = tuple((values[given], values[taught]) for given, taught in self.pairs)
        names = tuple((self.label(given), self.label(taught)) for given, taught in self.pairs)
        return Layer(Memory.blank(*memory.shape), pairs, names, memory)

    def stored(self, values: Values) -> Layer:
        return self.layer(values, values[self.key])
