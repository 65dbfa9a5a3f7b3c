"""The weights after learning some pairs."""

from collections.abc import Iterator
from dataclasses import replace

from engine.layers import relay
from engine.memory import Memory
from engine.patterns import Pair, Pattern
from engine.traces import setters
from grader.assignment.nodes import Node
from grader.assignment.scope import Scope
from grader.misconceptions import IN_LEARNING, Slip
from grader.questions.derived import Derived
from grader.questions.ledger import Values
from grader.questions.scene import Layer, Scene, differing, grid_of
from grader.reading.values import read_grid
from grader.record import Focus, Grid, Item
from grader.wording import Message

NEARLY_RIGHT = 0.5


class Matrix(Derived[Grid, Memory]):
    form = "matrix"

    def configure(self, node: Node, scope: Scope) -> None:
        pairs = [pair.pair() for pair in node["learn"]]
        self.pairs = [(scope.pattern(given), scope.pattern(taught)) for given, taught in pairs]
        base, through = node.get("on_top_of"), node.get("through")
        self.base: Matrix | None = scope.question(base, Matrix) if base else None
        self.through: Matrix | None = scope.question(through, Matrix) if through else None
        matrices = [matrix.key for matrix in (self.base, self.through) if matrix]
        self.needs = tuple(
            dict.fromkeys([*matrices, *(key for pair in self.pairs for key in pair)])
        )

    def read(self, text: str) -> Grid:
        return read_grid(text)

    def show(self, value: Memory) -> Grid:
        return grid_of(value)

    def _taught(self, values: Values) -> list[tuple[str, str]]:
        """The pairs that are learned: none that has the answer `none` in it."""
        return [
            (a, b)
            for a, b in self.pairs
            if a in values and b in values and values[a].size and values[b].size
        ]

    def _lesson(self, values: Values) -> tuple[Memory, list[Pair]] | None:
        """What learning starts from, and the pairs that reach this layer; None if they misfit."""
        pairs = [(values[a], values[b]) for a, b in self._taught(values)]
        if self.through:
            first: Memory = values[self.through.key]
            if any(given.size != first.inputs for given, _ in pairs):
                return None
            pairs = relay(first, pairs)
        shapes = {(given.size, taught.size) for given, taught in pairs}
        if self.base:
            shapes.add((values[self.base.key].inputs, values[self.base.key].outputs))
        if len(shapes) != 1:
            return None
        return values[self.base.key] if self.base else Memory.blank(*shapes.pop()), pairs

    def derive(self, values: Values) -> Memory | None:
        lesson = self._lesson(values)
        return lesson[0].learn(*lesson[1]) if lesson else None

    def layer(self, values: Values) -> Layer | None:
        lesson = self._lesson(values) if all(key in values for key in self.needs) else None
        if lesson is None:
            return None
        start, pairs = lesson
        keys = self._taught(values)
        names = [(self.label(given), self.label(taught)) for given, taught in keys]
        layer = Layer(start, tuple(pairs), tuple(names), start.learn(*pairs))
        before = self.base.layer(values) if self.base else None
        if before and (before.start.inputs, before.start.outputs) == (start.inputs, start.outputs):
            layer = replace(layer, earlier=before.earlier + before.pairs)
        if self.through:
            middles = {a: values[b].resized(start.inputs) for a, b in self.through._taught(values)}
            untaught = Pattern(start.inputs)
            layer = replace(
                layer,
                names=tuple((Message("marking.middle_of", name=a), b) for a, b in names),
                taught=tuple((middles.get(a, untaught), values[b]) for a, b in keys),
            )
        return layer

    def stored(self, values: Values) -> Layer:
        """This layer with the weights that `values` has for it, which may be the student's own."""
        memory: Memory = values[self.key]
        layer = self.layer(values)
        if layer and (layer.start.inputs, layer.start.outputs) == (memory.inputs, memory.outputs):
            return replace(layer, memory=memory)
        return Layer(memory, (), (), memory)

    def scene(self, values: Values) -> Scene | None:
        if (layer := self.layer(values)) is None:
            return None
        return Scene((self.through.stored(values), layer) if self.through else (layer,))

    def slips(self, values: Values) -> Iterator[Slip[Grid]]:
        if layer := self.layer(values):
            for misconception in IN_LEARNING:
                yield from misconception(layer)

    def adopt(self, answer: Grid, value: Memory | None) -> Memory | None:
        if value and (len(answer), len(answer[0])) != (value.inputs, value.outputs):
            return None
        return Memory.of([Pattern.of([cell != "0" for cell in row]) for row in answer])

    def locate(self, answer: Grid, value: Memory, values: Values) -> Item:
        shape = {"rows": len(answer), "columns": len(answer[0])}
        sizes = {"inputs": value.inputs, "outputs": value.outputs}
        item = self.item("wrong", Message("marking.shape", **shape, **sizes))
        layer = self.layer(values)
        if layer and list(shape.values()) == list(sizes.values()):
            item.wrong = differing(answer, grid_of(value))
            item.message, item.focus = _rule_at(layer, answer, item.wrong)
            if (share := _share_right(layer, len(item.wrong))) >= NEARLY_RIGHT:
                item.status, item.score = "partial", round(self.points * share, 2)
        return item


def _share_right(layer: Layer, errors: int) -> float:
    """1 with no errors, and 0 with as many as the best answer that takes no thought.

    Those are all zeros, all ones, and a copy of the matrix before, so none of them earns a thing.
    """
    memory = layer.memory
    ones = sum(row.bit_count() for row in memory.rows)
    new = len(layer.start.differences(memory)) or ones
    thoughtless = min(ones, memory.inputs * memory.outputs - ones, new)
    return 1 - errors / thoughtless if thoughtless else 0


def _rule_at(
    layer: Layer, answer: Grid, wrong: tuple[tuple[int, int], ...]
) -> tuple[Message, Focus]:
    row, column = wrong[0]
    where = {"count": len(wrong), "row": row + 1, "column": column + 1}
    pair = next(iter(setters(layer.pairs, row, column)), None)
    if answer[row][column] not in "01":
        rule = Message("marking.weight_binary")
    elif layer.start.row(row)[column]:
        rule, pair = Message("marking.weight_kept"), None
    elif pair is None:
        rule = Message("marking.weight_unset", row=row + 1, column=column + 1)
    else:
        given, taught = layer.names[pair]
        rule = Message("marking.weight_set", given=given, taught=taught, **where)
    wording = "marking.cells" if len(wrong) > 1 else "marking.cell"
    return Message(wording, rule=rule, **where), Focus(pair=pair, cell=(row, column))
