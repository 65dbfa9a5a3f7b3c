"""A network whose weights the user sets."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message as Event

from engine.memory import Memory
from engine.traces import LearningTrace, RecallTrace, SignedRecall, Weights
from tui.widgets.bits import BitEditor
from tui.widgets.cells import Cell
from tui.widgets.network import NetworkView
from tui.widgets.wiring.diagram import Shown


class WeightEditor(NetworkView, BitEditor):
    """Space or a click gives a weight its next value; digits and a paste write and move on.

    It shows whatever a `NetworkView` can, with the edited weights put in, and posts `Changed`. To
    have a pair alongside, show `LearningTrace(pair, memory, memory)` at step 0. For signed weights,
    give `values=range(-2, 3)` and show a `SignedRecall`; `+` and `-` then raise and lower a weight.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        *BitEditor.BINDINGS,
        Binding("2", "write(2)", "widgets.key_write", show=False),
        Binding("plus,equals_sign", "raise(1)", "widgets.key_weight", key_display="+/-"),
        Binding("minus", "raise(-1)", show=False),
    ]

    zero = "0"

    class Changed(Event):
        """The user edited the weights. The editor already shows them."""

        def __init__(self, weights: Weights) -> None:
            super().__init__()
            self.weights = weights

    def __init__(self, values: range = range(2), *, roomy: bool = False) -> None:
        super().__init__(selectable=True, roomy=roomy)
        self.values = values

    @property
    def weights(self) -> Weights:
        return tuple(map(tuple, self.diagram.weights.astype(int).tolist()))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "raise":
            return len(self.values) > 2
        return BitEditor.check_action(self, action, parameters)

    clicked = BitEditor.clicked

    def action_flip(self) -> None:
        (NetworkView if self.cursor[1] < 0 else BitEditor).action_flip(self)

    def action_raise(self, by: int) -> None:
        if (value := self.value(self.cursor) + by) in self.values:
            self.write({self.cursor: value})

    def value(self, cell: Cell) -> int:
        return int(self.diagram.weights[cell])

    def store(self, values: Mapping[Cell, int]) -> None:
        if self.cursor[1] < 0:  # on an input node, which has no weight
            return
        old, weights = self.diagram, self.diagram.weights.astype(int)
        for cell, value in values.items():
            weights[cell] = value
        shown = _with_weights(old.shown, tuple(map(tuple, weights.tolist())))
        self.diagram = replace(old, shown=shown, marked=old.marked.difference(values))
        self.reshape()
        self.post_message(self.Changed(self.weights))


def _with_weights(shown: Shown, weights: Weights) -> Shown:
    if isinstance(shown, SignedRecall):
        return replace(shown, weights=weights)
    memory = Memory(weights)
    if isinstance(shown, LearningTrace):
        return replace(shown, before=memory, after=memory)
    return replace(shown, memory=memory) if isinstance(shown, RecallTrace) else memory
