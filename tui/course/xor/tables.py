"""The cases of a task as a live table: to read and choose from, or with patterns to edit."""

from collections.abc import Sequence
from typing import ClassVar

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message as Event

from engine.patterns import Pattern
from grader.common.messages import Message
from tui.course.widgets.text import (
    BAD,
    GOOD,
    INPUT,
    OUTPUT,
    Block,
    bits,
    lines,
    styled,
    table,
    tally,
    tick,
)
from tui.course.xor.model import Case, XorNetwork
from tui.shell import palette
from tui.shell.words import say
from tui.widgets import chips
from tui.widgets.bits import BitGrid

_WIDEST_PATTERN = 18  # characters, so that a whole route fits in 80


def _fired(output: Pattern, nodes: Sequence[Message]) -> str:
    """The names of the nodes that are on, such as `C+D`."""
    return "+".join(say(nodes[node]) for node in output.active) or say("xor.nothing")


class CaseTable(Block):
    """What each input should give, and what it gives now."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "xor.key_case", show=False),
        Binding("up", "move(-1)", show=False),
    ]

    class Chosen(Event):
        def __init__(self, index: int) -> None:
            super().__init__()
            self.index = index

    _current = _count = 0
    _spacing = 1  # lines from one row to the next

    def show_one_layer(
        self,
        cases: Sequence[Case],
        outputs: Sequence[Pattern | None],
        current: int,
        nodes: Sequence[Message],
        source: Message | None,
        room: int,
    ) -> None:
        """An output that is None stays hidden. `room` is in lines."""
        self._spacing = 2 if room >= 2 * len(cases) + 5 else 1
        cells, known = [], []
        for case, output in zip(cases, outputs, strict=True):
            gives = styled("?", "bold")
            if output is not None:
                known.append(right := output == case.wanted)
                gives = tick(right) + " " + styled(_fired(output, nodes), GOOD if right else BAD)
            cells.append([styled(_fired(case.wanted, nodes)), gives])
        rows = self._rows(cases, current, ("xor.wanted", "xor.gives"), cells, pointer="► ")
        # As wide as it can get, so that the network beside it stands still.
        widest = max(len(_fired(~Pattern.zeros(len(nodes)), nodes)), len(say("xor.nothing"))) + 2
        columns = zip(*(row[:2] for row in rows if row), strict=True)
        names = sum(max(cell.cell_length for cell in column) + 2 for column in columns)
        self.styles.min_width = names + widest
        score = Content("  ") + tally(known) if len(known) == len(cases) else ""
        whose = [styled("  " + say(source), "dim")] if source else []
        self.show(lines([table(rows), "", score, *whose]))

    def show_two_layers(self, network: XorNetwork, current: int | None) -> None:
        cells = [
            [
                bits(network.recalled[at], gap=""),
                styled(network.wanted_name(at)) + " " + bits(case.wanted, OUTPUT, ""),
                tick(at not in network.run.failures) + " " + bits(network.run.outputs[at], gap=""),
            ]
            for at, case in enumerate(network.cases)
        ]
        heads = "layers.middle", "xor.wanted", "layers.actual"
        is_new = not self._count  # after that its size stays, so the page keeps its layout
        text = table(self._rows(network.cases, current, heads, cells, pointer="►"))
        if not (isinstance(self.content, Content) and text.is_same(self.content)):
            self.update(text, layout=is_new)

    def _rows(
        self,
        cases: Sequence[Case],
        current: int | None,
        heads: Sequence[str],
        cells: Sequence[Sequence[Content]],
        pointer: str,
    ) -> list[list[Content]]:
        self._current, self._count = current or 0, len(cases)
        rows = [[Content(), *(styled(Message(head), "dim") for head in heads)]]
        for at, case in enumerate(cases):
            sign, style = (pointer, INPUT) if at == current else (" " * len(pointer), "")
            name = styled(sign + say(case.name), style)
            rows += [[]] * (self._spacing - 1) + [[name, *cells[at]]]
        return rows

    def action_move(self, by: int) -> None:
        self.post_message(self.Chosen((self._current + by) % self._count))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            index = (offset.y - 1) // self._spacing
            if 0 <= index < self._count:
                self.post_message(self.Chosen(index))


class RouteGrid(BitGrid):
    """Middle patterns to edit, each with its input's route through this many `layers` beside it.

    With `secret`, an output is only said to be right or wrong, and the wanted ones can be edited.
    """

    BINDINGS: ClassVar[list[BindingType]] = [  # out of the key line, to leave room for the hint
        Binding("plus,equals_sign", "resize(1)", "widgets.key_length", False, key_display="+/-")
    ]

    def __init__(self, layers: int = 2, editable: bool = True, *, secret: bool = False) -> None:
        super().__init__(editable=editable, resizable=secret)
        self._layers, self._secret = layers, secret
        self._routes: list[list[list[Segment]]] = []  # by input, what each layer gives
        self.current = 0

    def show_routes(self, network: XorNetwork, current: int, covered: bool = False) -> None:
        """With `covered`, the end of the `current` input's route is hidden."""
        outputs = network.outputs if self._secret else ()
        rows = (*network.middles, *outputs)
        self.cell_width = max(1, min(3, _WIDEST_PATTERN // max(row.size for row in rows)))
        self._routes = [
            [self._cells(middle), self._ending(network, at)][: self._layers]
            for at, middle in enumerate(network.recalled)
        ]
        if covered:
            self._routes[current][-1] = [Segment(" ?", palette.STRONG)]
        self.current, self.output_rows = current, len(outputs)
        self.show(rows, labels=[*network.names, *network.output_names][: len(rows)])

    def _cells(self, pattern: Pattern) -> list[Segment]:
        return [chips.bit_cell(bit, self.ink, self.cell_width) for bit in pattern]

    def _ending(self, network: XorNetwork, at: int) -> list[Segment]:
        right = at not in network.run.failures
        sign, style = ("✓", palette.GOOD) if right else ("✗", palette.BAD)
        if self._secret:
            words = say(
                "layers.gives" if right else "layers.gives_not", name=network.wanted_name(at)
            )
        else:
            words = _fired(network.run.outputs[at], network.output_names)
        return [Segment(f"{sign} {words}", style)]

    def measure(self) -> None:
        super().measure()
        self.above, self.row_height = 2, 2
        self._heads = [say(f"layers.{word}") for word in ("taught", "recalled", "output")]
        self._arrow = " ────► " if self._secret else " ► "
        longest = say("layers.gives_not", name="D") if self._secret else say("xor.nothing")
        needed = self.column_count * self.cell_width, cell_len(longest) + 2
        self._widths = list(map(max, needed[: self._layers], map(cell_len, self._heads[1:])))
        self.tail_width = sum(width + cell_len(self._arrow) for width in self._widths)

    def margin(self, row: int) -> list[Segment]:
        label = self._labels[row].rjust(self.margin_width - 1) + " "
        return [Segment(label, palette.STRONG if row == self.current else palette.FAINT)]

    def tail(self, row: int) -> list[Segment]:
        if row >= len(self._routes):
            return []
        wire = palette.INPUT if row == self.current else palette.WIRE
        segments = []
        for part, width in zip(self._routes[row], self._widths, strict=True):
            rest = width - sum(segment.cell_length for segment in part)
            segments += [Segment(self._arrow, wire), *part, Segment(" " * rest, palette.PLAIN)]
        return segments

    def line(self, y: int) -> list[Segment]:
        if y >= self.above:
            return super().line(y)
        if y or not self._routes:
            return []
        widths = [self.column_count * self.cell_width, *self._widths]
        heads = (
            set_cell_size(head, width + cell_len(self._arrow))
            for head, width in zip(self._heads, widths, strict=False)
        )
        return [Segment(" " * self.margin_width + "".join(heads), palette.FAINT)]
