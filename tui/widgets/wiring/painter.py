"""The lines of a network's picture: wires and weights, and under them bars, sums and outputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import clamp

from engine.traces import Step
from tui.shell import palette
from tui.widgets import chips
from tui.widgets.cells import Cell
from tui.widgets.chips import Chip
from tui.widgets.wiring.diagram import Diagram, FooterLine, Layout, Recall, Wording

Wire = tuple[str, Style]
NO_WIRE: Wire = (" ", palette.PLAIN)
_LIVE_ROW = Style(color=palette.INPUT_INK)
_LIVE_COLUMN = Style(color=palette.SOFT_OUTPUT_INK)
_FIRING_COLUMN = Style(color=palette.OUTPUT_INK)
_BAR = Style(color=palette.SOFT_OUTPUT_INK, bgcolor=palette.PANEL_INK)
_FIRING_BAR = Style(color=palette.OUTPUT_INK, bgcolor=palette.PANEL_INK)
_THRESHOLD = Style(color=palette.TEXT_INK, bgcolor=palette.PANEL_INK)
_EIGHTHS = " ▁▂▃▄▅▆▇█"


@dataclass(frozen=True)
class Painter:
    diagram: Diagram
    layout: Layout
    words: Wording
    columns: range  # those in view
    cursor: Cell | None
    progress: float  # how far the activity of the current step has come, up to 1
    shaded: bool
    few_glyphs: bool
    zero: str  # what a weight of 0 shows; nothing, unless the weights are being edited
    open_cells: frozenset[Cell]  # the weights that have yet to be filled in

    def reached(self, step: int) -> float:
        """How much of a step is to be seen."""
        now = min(self.diagram.step, Step.ROWS) if self.diagram.learning else self.diagram.step
        return 1 if now > step else self.progress if now == step else 0

    @cached_property
    def _lit_columns(self) -> float:
        """The column up to which activity has run along the rows."""
        return self.columns.start + self.reached(Step.ROWS) * len(self.columns)

    def column_wire(self, column: int, row: float) -> Wire:
        """In a recall, activity runs down from the first live weight. In learning it runs up."""
        diagram, rows = self.diagram, len(self.diagram.weights)
        if column in diagram.damage.dead_outputs:
            return "┆", palette.WIRE
        source = diagram.sources[column]
        if source is not None and row >= source:
            if diagram.learning and rows - row < self.reached(Step.ROWS) * (rows + 1):
                return "┃", _FIRING_COLUMN
            if diagram.recall and row < 2 * self.reached(Step.SUM) * rows:
                return "┃", _FIRING_COLUMN if self.fires(column) else _LIVE_COLUMN
        return "│", palette.WIRE

    def fires(self, column: int) -> bool:
        output = self.diagram.output
        return output is not None and bool(output[column])

    def _row_wire(self, row: int, column: int) -> Wire:
        given = self.diagram.given
        if row in self.diagram.damage.dead_inputs:
            return "┄", palette.WIRE
        if given and given[row] and self.diagram.step and column < self._lit_columns:
            return "=" if self.few_glyphs else "━", _LIVE_ROW
        return "─", palette.WIRE

    def header(self, more: str) -> list[Segment]:
        """The numbers of the outputs. Where they would touch, every fifth is written."""
        width = self.layout.cell_width
        crowded = len(str(self.columns.stop)) >= width
        line = ""
        for place, column in enumerate(self.columns):
            number = str(column + 1)
            start = max(0, place * width + self.middle - len(number) // 2)
            if not crowded or (column + 1) % 5 == 0:
                line = line.ljust(start) + number
        label = self.label(more, palette.NOTICE) if more else self.named("input", palette.INPUT)
        return [*label, Segment(line, palette.FAINT)]

    @cached_property
    def middle(self) -> int:
        """Where a column's wire runs within its cell."""
        return self.layout.cell_width // 2 if self.layout.cell_width > 2 else 0

    def named(self, label: str, style: Style = palette.FAINT) -> list[Segment]:
        return self.label(self.words.labels[label], style)

    def label(self, text: str, style: Style) -> list[Segment]:
        """A margin with words that end under the input nodes."""
        room = self.layout.margin_width - (2 if self.layout.tall else 1)
        return [Segment(_fitted(text, room) + " " * (self.layout.margin_width - room), style)]

    def mesh(self, line: int) -> list[Segment]:
        """A line of the weights, counted from the middle of the first row."""
        layout = self.layout
        row = (line + (layout.row_height - 1) // 2) // layout.row_height
        offset = line - row * layout.row_height
        on_row = 0 <= row < len(self.diagram.weights) and abs(offset) <= layout.tall
        if not on_row:
            return self.bare_wires(line / layout.row_height)
        segments = self._input(row, offset)
        for column in self.columns:
            wire = self._row_wire(row, column)
            across = NO_WIRE if offset else wire
            if chip := self._weight(row, column, wire[1] is _LIVE_ROW):
                cell = self.chip(chip, offset, across)
                segments += (
                    self._pinned(cell, self.column_wire(column, row + offset / 4))
                    if offset
                    else cell
                )
            else:
                segments += self.crossing(
                    self.column_wire(column, line / layout.row_height), across
                )
        return segments

    def bare_wires(self, row: float) -> list[Segment]:
        """A line between two rows, which only the columns pass."""
        wires = (self.crossing(self.column_wire(column, row)) for column in self.columns)
        return self.label("", palette.PLAIN) + [segment for wire in wires for segment in wire]

    def crossing(self, down: Wire, across: Wire = NO_WIRE) -> list[Segment]:
        """Two wires that pass without a weight. A live one lies on top."""
        glyph, style = across
        if style is _LIVE_ROW:
            down = across
        elif across is not NO_WIRE and down[1] is palette.WIRE:
            down = "┼", palette.WIRE
        after = self.layout.cell_width - self.middle - 1
        return [Segment(glyph * self.middle, style), Segment(*down), Segment(glyph * after, style)]

    def chip(self, chip: Chip, offset: int = 0, across: Wire = NO_WIRE) -> Sequence[Segment]:
        """A cell with a weight or a node on its wire."""
        return _chip_on_wire(
            chip,
            self.layout.chip_width,
            self.layout.cell_width,
            self.middle,
            self._edge(offset),
            across,
        )

    def _edge(self, offset: int) -> str:
        """What fills a tall chip's line above or under its text. Its own line has no edge."""
        if not offset:
            return ""
        return " " if self.few_glyphs or not self.shaded else "▄" if offset < 0 else "▀"

    def _pinned(self, cell: Sequence[Segment], wire: Wire) -> Sequence[Segment]:
        """The edge of a tall chip leaves half a line open, which a pin bridges for a live wire."""
        before, (text, style, _), after = cell
        half = len(text) // 2
        if text.isspace():
            pin = Segment(*wire)
        elif wire[1] is palette.WIRE:
            return cell
        else:
            pin = Segment(text[half], Style(bgcolor=wire[1].color) + style)
        return [before, Segment(text[:half], style), pin, Segment(text[half + 1 :], style), after]

    def _input(self, row: int, offset: int) -> list[Segment]:
        layout, given, damage = self.layout, self.diagram.given, self.diagram.damage
        active = bool(given and given[row])
        chip = chips.node(given[row] if given else None, palette.INPUT_INK)
        if row in damage.dead_inputs:
            chip = chips.DEAD
        elif row in damage.noise:
            chip = Chip((f"~{int(active)}~",), palette.filled(palette.NOTICE_INK))
        if self.cursor == (row, -1):
            chip = chips.under_cursor(chip)
        name = self.words.inputs[row] if row < len(self.words.inputs) else str(row + 1)
        width = 5 if layout.tall else 3
        glyph, style = NO_WIRE if offset else self._row_wire(row, self.columns.start - 1)
        return [
            Segment(
                _fitted("" if offset else name, layout.left + layout.label_width) + " ",
                palette.STRONG if active else palette.FAINT,
            ),
            _chip_line(chip, width, width, self._edge(offset)),
            Segment(glyph * (2 if layout.tall else 1), style),
        ]

    def _weight(self, row: int, column: int, live: bool) -> Chip | None:
        diagram, learning = self.diagram, self.diagram.learning
        value = int(diagram.weights[row, column])
        if learning and diagram.step:
            live = live and self.column_wire(column, row)[1] is _FIRING_COLUMN
            fresh = value and not learning.before.weights[row, column]
            chip = chips.LEARNED if fresh and live else chips.weight(0 if fresh else value, live)
        else:
            chip = chips.weight(value, live)
        at_cursor = self.cursor == (row, column)
        if (row, column) in diagram.marked:
            chip = chips.wrong(value)
        elif (row, column) in diagram.damage.cut:
            chip = chips.CUT
        elif (row, column) in self.open_cells:
            chip = Chip(("_",), chips.OFF)  # a bare `_` would be lost among the wires
        elif chip is None and (self.zero or at_cursor):
            chip = Chip((self.zero or "0",), palette.FAINT)
        return chips.under_cursor(chip) if chip and at_cursor else chip

    def footer(self, line: FooterLine) -> list[Segment]:
        part, index = line
        if part == "stem":
            return self.bare_wires(len(self.diagram.weights) - 0.5)
        if part == "bar":
            return self._bars(index)
        if part == "output":
            return self._outputs(index)
        draw = {
            "wire": self._wires,
            "sum": self._sums,
            "names": self._names,
            "target": self._target,
        }
        return draw[part]()

    def _row(self, margin: list[Segment], cells: list[Chip]) -> list[Segment]:
        return margin + [segment for cell in cells for segment in self.chip(cell)]

    @cached_property
    def _bar_heights(self) -> list[int]:
        """In eighths of a line, for the columns in view. Bars rise once the columns are lit."""
        recall, risen = self.diagram.recall, max(0, 2 * self.reached(Step.SUM) - 1)
        if recall is None or not risen:
            return [0] * len(self.columns)
        sums, height = [recall.sums[column] for column in self.columns], self.layout.bar_height
        eighths = {total: bar_eighths(recall, total, height) for total in set(sums)}
        return [int(risen * eighths[total]) for total in sums]

    def _bars(self, level: int) -> list[Segment]:
        recall, step, width = self.diagram.recall, self.diagram.step, self.layout.chip_width
        on_threshold = (
            recall is not None
            and step >= Step.DIVIDE
            and level + 1 == threshold_level(recall, self.layout.bar_height)
        )
        emphasis = palette.STRONG if step == Step.DIVIDE else palette.FAINT
        segments = self.named("threshold", emphasis) if on_threshold else self.label("", emphasis)
        swept = self.columns.start + self.reached(Step.DIVIDE) * len(self.columns)
        for column, eighths in zip(self.columns, self._bar_heights, strict=True):
            glyph = _EIGHTHS[clamp(eighths - 8 * level, 0, 8)]
            style = _FIRING_BAR if self.fires(column) else _BAR
            across = ("▔", palette.PLAIN) if on_threshold and column < swept else NO_WIRE
            if glyph.isspace() and across is not NO_WIRE:
                glyph, style = "▔", _THRESHOLD
            segments += self.chip(Chip((glyph * width,), style), 0, across)
        return segments

    def _sums(self) -> list[Segment]:
        diagram, recall = self.diagram, self.diagram.recall
        if recall is None or self.reached(Step.SUM) < 1:
            return []
        fractions = {total: f"{total}/{recall.divisor}" for total in set(recall.sums)}
        dividing = diagram.divides and diagram.step >= Step.DIVIDE
        dividing = (
            dividing and max(map(len, fractions.values()), default=0) < self.layout.cell_width
        )
        label = self.words.labels["sum"] + f" ÷ {recall.divisor}" * dividing
        cells = [
            Chip(
                (fractions[recall.sums[column]] if dividing else str(recall.sums[column]),),
                palette.FAINT if diagram.output and not self.fires(column) else palette.STRONG,
            )
            for column in self.columns
        ]
        return self._row(self.label(label, palette.FAINT), cells)

    def _wires(self) -> list[Segment]:
        segments = self.label("", palette.PLAIN)
        for column in self.columns:
            firing = self.fires(column)
            segments += self.crossing(("┃", palette.OUTPUT) if firing else ("│", palette.WIRE))
        return segments

    def _outputs(self, offset: int) -> list[Segment]:
        diagram = self.diagram
        arrived = diagram.learning or self.reached(Step.FIRE) > 0.5
        output = diagram.output if arrived else None
        segments = self.label("", palette.PLAIN) if offset else self.named("output", palette.OUTPUT)
        for column in self.columns:
            chip = chips.node(output[column] if output else None, palette.OUTPUT_INK)
            if column in diagram.damage.dead_outputs:
                chip = chips.DEAD
            if self.cursor == (len(diagram.weights), column):
                chip = chips.under_cursor(chip)
            segments += self.chip(chip, offset)
        if output and not offset:
            segments.append(Segment(self.words.caption, palette.OUTPUT))
        return segments

    def _names(self) -> list[Segment]:
        names, room = self.words.outputs, self.layout.cell_width - 1
        cells = []
        for column in self.columns:
            name = names[column] if column < len(names) else ""
            name = name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…"
            cells.append(Chip((name,), palette.OUTPUT if self.fires(column) else palette.FAINT))
        return self._row(self.label("", palette.PLAIN), cells)

    def _target(self) -> list[Segment]:
        recall, labels = self.diagram.recall, self.words.labels
        if recall is None or recall.target is None or self.diagram.step < Step.COMPARE:
            return []
        room_for_words = self.layout.cell_width > 2 + max(
            len(labels["missed"]), len(labels["false_node"])
        )
        cells = []
        for column in self.columns:
            wanted, fired = recall.target[column], recall.output[column]
            if wanted != fired:
                word = labels["missed" if wanted else "false_node"]
                worded = f"{wanted} {word}" if room_for_words else f" {wanted}✗"
                cells.append(Chip((worded, f"{wanted}✗"), palette.BAD))
            else:
                cells.append(
                    Chip((" 1✓", "1✓"), palette.GOOD) if wanted else Chip(("0",), palette.FAINT)
                )
        return self._row(self.named("target"), cells)


@lru_cache(1024)  # a picture has few kinds of cell, and every frame asks for them all again
def _chip_on_wire(
    chip: Chip, least: int, width: int, middle: int, edge: str, across: Wire
) -> Sequence[Segment]:
    body = _chip_line(chip, least, width, edge)
    before = max(0, min(middle - body.cell_length // 2, width - body.cell_length))
    glyph, style = across
    after = width - before - body.cell_length
    return Segment(glyph * before, style), body, Segment(glyph * after, style)


def _chip_line(chip: Chip, least: int, most: int, edge: str) -> Segment:
    text = next((it for it in chip.texts if cell_len(it) <= most), chip.texts[-1][:most])
    text = text.center(least)
    if not edge:
        return Segment(text, chip.style)
    fill = chip.style.bgcolor
    if fill is None or edge.isspace():
        return Segment(" " * len(text), palette.PLAIN)
    return Segment(edge * len(text), Style(color=fill))


def threshold_level(recall: Recall, height: int) -> int:
    """How many lines of a bar lie under the threshold. Sums that can pass it get room above."""
    top = max(recall.divisor, recall.threshold, *recall.sums)
    if top == recall.threshold or height < 2:
        return height
    return clamp(round(height * recall.threshold / max(1, top)), 1, height - 1)


def bar_eighths(recall: Recall, total: int, height: int) -> int:
    """A bar's height in eighths of a line. It touches the threshold only if its node fires."""
    level, threshold = threshold_level(recall, height), recall.threshold
    if total < threshold:
        return max(1, 8 * level * total // threshold) if total > 0 else 0
    top = max(recall.divisor, *recall.sums)
    return 8 * level + 8 * (height - level) * (total - threshold) // max(1, top - threshold)


def _fitted(text: str, width: int) -> str:
    """Against the right edge. Text that is too long ends in a sign."""
    if cell_len(text) > width:
        return set_cell_size(text, max(0, width - 1)) + "…" * bool(width)
    return " " * (width - cell_len(text)) + text
