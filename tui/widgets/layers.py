"""Two layers side by side, with a cable from the first one's outputs to the second one's inputs."""

from collections.abc import Sequence

from rich.segment import Segment
from rich.style import Style
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.strip import Strip
from textual.widget import Widget

from engine.memory import Memory
from engine.traces import LearningTrace, Step
from grader.common.messages import Message
from tui.shell import palette
from tui.widgets.cells import Cell
from tui.widgets.network import NetworkView
from tui.widgets.wiring.diagram import Names, Recall, Shown

ROOM_FOR_TWO = 60  # columns

# By whether the cable goes up, down, left and right.
_JOINTS = dict(zip(range(16), " ╶╴─╷┌┐┬╵└┘┴│├┤┼", strict=True))


class LayerView(NetworkView):
    """A layer that draws its own end of the cable."""

    def __init__(self, layers: "LayersView") -> None:
        super().__init__(roomy=True)
        self._layers = layers

    def reshape(self) -> None:
        super().reshape()
        self._layers.cable.refresh()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._layers.cable.refresh()

    @property
    def input_lines(self) -> range:
        top, _, lines, _ = self.window()
        return range(self.above + -top % self.row_height, self.above + lines, self.row_height)

    def line(self, y: int) -> list[Segment]:
        segments, layers = super().line(y), self._layers
        if not layers.cable.display:
            return segments
        if self is layers.views[0] and y == self.output_line:
            return [*segments, Segment("─" * self.size.width, layers.cable_style)]
        if self is layers.views[1] and y in self.input_lines and segments:
            name, style, _ = segments[0]
            lead = "─" * max(0, len(name) - len(name.lstrip()) - 1)
            return [
                Segment(lead, layers.cable_style),
                Segment(name[len(lead) :], style),
                *segments[1:],
            ]
        return segments


class Cable(Widget):
    def __init__(self, layers: "LayersView") -> None:
        super().__init__()
        self._layers = layers

    def render_line(self, y: int) -> Strip:
        first, second = self._layers.views
        ends = [first.output_line, *second.input_lines]
        up, down = min(ends) < y <= max(ends), min(ends) <= y < max(ends)
        right = y in second.input_lines
        joint = _JOINTS[8 * up + 4 * down + 2 * (y == first.output_line) + right]
        return Strip([Segment(joint + ("►" if right else " "), self._layers.cable_style)])


class LayersView(Horizontal):
    """`show([(first, step), (second, step)], active)`, with what a `NetworkView` takes for each.

    With one layer, or too little room for two, it shows the `active` one alone. Of more than two,
    it shows the active one and a neighbour. `views` are the two `NetworkView`s.
    """

    def __init__(self) -> None:
        super().__init__()
        self.cable = Cable(self)
        self.cable_style = palette.WIRE
        self.views = LayerView(self), LayerView(self)
        self._layers: Sequence[tuple[Shown, int]] = ()
        self._active = 0
        self._names: Sequence[Names] = ()
        self._marked: frozenset[Cell] = frozenset()

    def compose(self) -> ComposeResult:
        yield from (self.views[0], self.cable, self.views[1])

    def show(
        self,
        layers: Sequence[tuple[Shown, int]],
        active: int = 0,
        *,
        marked: frozenset[Cell] = frozenset(),
        names: Sequence[Names] = (),
    ) -> None:
        """`marked` weights are those of the active layer. `names` has an entry for each layer."""
        self._layers, self._active, self._marked, self._names = layers, active, marked, names
        self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def _arrange(self) -> None:
        layers, active = self._layers, self._active
        if not layers:
            return
        both = len(layers) > 1 and self.size.width >= ROOM_FOR_TWO
        first = max(0, active - 1) if both else active
        self.cable.display = self.views[1].display = both
        sender, step = layers[first]
        carrying = isinstance(sender, Recall) and step >= Step.FIRE
        self.cable_style = Style(color=palette.OUTPUT_INK) if carrying else palette.WIRE
        recalling = not isinstance(layers[active][0], Memory | LearningTrace)
        for view, depth in zip(self.views, range(first, first + 1 + both), strict=False):
            marked = self._marked if depth == active else frozenset()
            names = self._names[depth] if self._names else None
            view.keeps_room_for_bars = recalling and isinstance(layers[depth][0], Memory)
            view.tallest_row = 2 if both else 4  # or the two would often differ in scale
            view.heading = Message("widgets.layer", number=depth + 1) if len(layers) > 1 else None
            view.show(*layers[depth], marked=marked, names=names)
            for cell in sorted(marked)[:1]:
                view.reveal(*cell)
