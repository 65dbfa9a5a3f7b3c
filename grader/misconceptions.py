"""Small wrong versions of the engine's rules. One is diagnosed when it reproduces an answer.

To add one, write its function, list it at the end, and word it in `messages/diagnosis.yaml`.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import Generic, TypeVar

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import Recall
from grader.questions.scene import Layer, Scene, grid_of, turned
from grader.record import Grid
from grader.wording import Message

A = TypeVar("A")

CHARGED_ONCE = {"transposed"}
"""Ways of writing, not of reasoning: the weights are right, so half the points go, just once."""


@dataclass(frozen=True, slots=True)
class Slip(Generic[A]):
    diagnosis: str
    answer: A
    message: Message

    @property
    def question(self) -> Message:
        """The message for an answer that a guess or another mistake gives as well."""
        return Message(f"{self.message.id}-question", **self.message.values)


def slip(diagnosis: str, answer: A, wording: str = "", /, **values: object) -> Slip[A]:
    return Slip(diagnosis, answer, Message(f"diagnosis.{wording or diagnosis}", **values))


def _blank(layer: Layer) -> Memory:
    return Memory.blank(*layer.start.shape)


def transposed(layer: Layer) -> Iterator[Slip[Grid]]:
    columns = turned(grid_of(layer.memory))
    yield slip("transposed", columns, inputs=layer.memory.inputs, outputs=layer.memory.outputs)


def summed(layer: Layer) -> Iterator[Slip[Grid]]:
    """Adding to the weights from the very first pair, or to those of the part before."""
    starts = {_blank(layer): layer.earlier + layer.pairs, layer.start: layer.pairs}
    for start, pairs in starts.items():
        rows = [list(start.row(node)) for node in range(start.inputs)]
        for given, taught in pairs:
            for i, j in product(given.active, taught.active):
                rows[i][j] += 1
        if (most := max(map(max, rows))) > 1:
            yield slip("summed", tuple("".join(map(str, row)) for row in rows), most=most)


def overwritten(layer: Layer) -> Iterator[Slip[Grid]]:
    """Starting afresh at some pair, or letting each pair replace the rows that it uses."""
    history = layer.earlier + layer.pairs
    memories = [_blank(layer).learn(*history[first:]) for first in range(1, len(history))]
    for start, pairs in (layer.start, layer.pairs), (_blank(layer), history):
        rows = list(start.rows)
        for given, taught in pairs:
            for node in given.active:
                rows[node] = taught.mask
        memories.append(Memory(tuple(rows), start.outputs))
    for memory in memories:
        yield slip("overwritten", grid_of(memory), lost=len(memory.differences(layer.memory)))


def taught_middle(layer: Layer) -> Iterator[Slip[Grid]]:
    middles = zip(layer.pairs, layer.taught, strict=False)
    differ = [(taught, recalled) for (recalled, _), (taught, _) in middles if recalled != taught]
    if differ:
        taught, recalled = next((pair for pair in differ if pair[0].count), differ[0])
        grid = grid_of(layer.start.learn(*layer.taught))
        if taught.count:
            yield slip("taught-middle", grid, taught=taught, recalled=recalled)
        else:
            yield slip("taught-middle", grid, "taught-middle-none", recalled=recalled)


def misrecalled_middles(scene: Scene) -> Iterator[Slip[Grid]]:
    """A second layer that learned from middle patterns recalled by a wrong rule."""
    first, layer = scene.layers[0].memory, scene.layers[-1]

    def learned(middles: Iterable[Pattern]) -> Grid:
        outputs = [output for _, output in layer.pairs]
        return grid_of(layer.start.learn(*zip(middles, outputs, strict=True)))

    if layer.cues:
        yield slip("any-input", learned(first.recall(cue, cue.size) for cue in layer.cues))
        sums = (Recall(first, cue).sums for cue in layer.cues)
        grid = learned(Pattern.of([total == first.inputs for total in row]) for row in sums)
        numbers = {"wrong": first.inputs, "right": layer.cues[0].count}
        yield slip("wrong-divisor", grid, "wrong-divisor-layer", **numbers)


def expected_target(scene: Scene) -> Iterator[Slip[Pattern]]:
    if scene.target is not None:
        yield slip("expected-target", scene.target, target=scene.target)


def taught_middle_output(scene: Scene) -> Iterator[Slip[Pattern]]:
    """The output of a second layer that was trained on the taught middle patterns."""
    layer, cue = scene.layers[-1], scene.recalls[-1].cue
    for found in taught_middle(layer):
        yield Slip(found.diagnosis, layer.start.learn(*layer.taught).recall(cue), found.message)


def taught_middle_cue(scene: Scene) -> Iterator[Slip[Pattern]]:
    """The same layer, tested on the taught middle patterns too, so that layer 1 never recalls."""
    first, layer = scene.layers[0], scene.layers[-1]
    middle = dict(first.pairs).get(scene.recalls[0].cue, Pattern(layer.start.inputs))
    for found in taught_middle(layer) if middle.size == layer.start.inputs else ():
        yield Slip(found.diagnosis, layer.start.learn(*layer.taught).recall(middle), found.message)


def _with_rule(scene: Scene, rule: Callable[[Layer, Pattern], Pattern]) -> Iterator[Pattern]:
    """The output if `rule` takes the place of recall in the last layer, or in every one."""
    recalls = scene.recalls
    yield rule(scene.layers[-1], recalls[-1].cue)
    if len(recalls) > 1:
        yield reduce(lambda cue, layer: rule(layer, cue), scene.layers, recalls[0].cue)


def any_input(scene: Scene) -> Iterator[Slip[Pattern]]:
    for output in _with_rule(scene, lambda layer, cue: layer.memory.recall(cue, slack=cue.size)):
        yield slip("any-input", output)


def wrong_divisor(scene: Scene) -> Iterator[Slip[Pattern]]:
    layer, recall = scene.layers[-1], scene.recalls[-1]
    cue, learned = recall.cue, [given for given, _ in layer.earlier + layer.pairs]
    divisors = [(given.count, "wrong-divisor") for given in learned if given.contains(cue)]
    for divisor, wording in (*divisors, (layer.memory.inputs, "wrong-divisor-layer")):
        if cue.mask and divisor != recall.divisor:
            output = Pattern.of([total == divisor for total in recall.sums])
            yield slip("wrong-divisor", output, wording, wrong=divisor, right=recall.divisor)


def in_percentage(output: Pattern) -> Iterator[Slip[float]]:
    yield slip("share-of-all-nodes", 100 * output.count / output.size, nodes=output.size)


def in_learning(scene: Scene) -> Iterator[Slip[Grid]]:
    for misconception in (transposed, summed, taught_middle, overwritten):
        yield from misconception(scene.layers[-1])
    yield from misrecalled_middles(scene)


def in_recall(scene: Scene) -> Iterator[Slip[Pattern]]:
    for misconception in (
        expected_target,
        taught_middle_output,
        any_input,
        wrong_divisor,
        taught_middle_cue,
    ):
        yield from misconception(scene)
