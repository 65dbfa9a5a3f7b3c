"""What stands under the weights: bars and their threshold, sums, outputs and the comparison."""

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import clamp

from engine.traces import Step
from tui.shell import palette
from tui.widgets import chips
from tui.widgets.chips import Chip
from tui.widgets.wiring.diagram import Recall
from tui.widgets.wiring.layout import FooterLine
from tui.widgets.wiring.painter import NO_WIRE, Painter

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def footer_line(painter: Painter, line: FooterLine) -> list[Segment]:
    part, index = line
    if part == "stem":
        return painter.bare_wires(len(painter.diagram.weights) - 0.5)
    if part == "bar":
        return _bars(painter, index)
    if part == "output":
        return _outputs(painter, index)
    return {"wire": _wires, "sum": _sums, "names": _names, "target": _target}[part](painter)


def _row(painter: Painter, margin: list[Segment], cells: list[Chip]) -> list[Segment]:
    return margin + [segment for cell in cells for segment in painter.chip(cell)]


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


def _bars(painter: Painter, level: int) -> list[Segment]:
    recall, height = painter.diagram.recall, painter.layout.bar_height
    risen = max(0, 2 * painter.reached(Step.SUM) - 1)  # they rise once the columns are lit
    on_threshold = recall is not None and level + 1 == threshold_level(recall, height)
    on_threshold = on_threshold and painter.diagram.step >= Step.DIVIDE
    emphasis = palette.STRONG if painter.diagram.step == Step.DIVIDE else palette.FAINT
    segments = painter.named("threshold", emphasis) if on_threshold else painter.label("", emphasis)
    swept = painter.columns.start + painter.reached(Step.DIVIDE) * len(painter.columns)
    for column in painter.columns:
        eighths = int(risen * bar_eighths(recall, recall.sums[column], height)) if recall else 0
        filled = clamp(eighths - 8 * level, 0, 8)
        ink = palette.OUTPUT_INK if painter.fires(column) else palette.SOFT_OUTPUT_INK
        across = ("▔", palette.PLAIN) if on_threshold and column < swept else NO_WIRE
        glyph = _EIGHTHS[filled]
        if not filled and across is not NO_WIRE:
            glyph, ink = "▔", palette.TEXT_INK
        style = Style(color=ink, bgcolor=palette.PANEL_INK)
        segments += painter.chip(Chip((glyph * painter.layout.chip_width,), style), 0, across)
    return segments


def _sums(painter: Painter) -> list[Segment]:
    diagram, recall = painter.diagram, painter.diagram.recall
    if recall is None or painter.reached(Step.SUM) < 1:
        return []
    fractions = [f"{total}/{recall.divisor}" for total in recall.sums]
    dividing = diagram.divides and diagram.step >= Step.DIVIDE
    dividing = dividing and max(map(len, fractions), default=0) < painter.layout.cell_width
    label = painter.words.labels["sum"] + f" ÷ {recall.divisor}" * dividing
    cells = [
        Chip(
            (fractions[column] if dividing else str(recall.sums[column]),),
            palette.FAINT if diagram.output and not painter.fires(column) else palette.STRONG,
        )
        for column in painter.columns
    ]
    return _row(painter, painter.label(label, palette.FAINT), cells)


def _wires(painter: Painter) -> list[Segment]:
    segments = painter.label("", palette.PLAIN)
    for column in painter.columns:
        firing = painter.fires(column)
        segments += painter.crossing(("┃", palette.OUTPUT) if firing else ("│", palette.WIRE))
    return segments


def _outputs(painter: Painter, offset: int) -> list[Segment]:
    diagram = painter.diagram
    arrived = diagram.learning or painter.reached(Step.FIRE) > 0.5
    output = diagram.output if arrived else None
    segments = (
        painter.label("", palette.PLAIN) if offset else painter.named("output", palette.OUTPUT)
    )
    for column in painter.columns:
        chip = chips.node(output[column] if output else None, palette.OUTPUT_INK)
        if column in diagram.damage.dead_outputs:
            chip = chips.DEAD
        if painter.cursor == (len(diagram.weights), column):
            chip = chips.under_cursor(chip)
        segments += painter.chip(chip, offset)
    if output and not offset:
        segments.append(Segment(painter.words.caption, palette.OUTPUT))
    return segments


def _names(painter: Painter) -> list[Segment]:
    names, room = painter.words.outputs, painter.layout.cell_width - 1
    cells = []
    for column in painter.columns:
        name = names[column] if column < len(names) else ""
        name = name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…"
        cells.append(Chip((name,), palette.OUTPUT if painter.fires(column) else palette.FAINT))
    return _row(painter, painter.label("", palette.PLAIN), cells)


def _target(painter: Painter) -> list[Segment]:
    recall, labels = painter.diagram.recall, painter.words.labels
    if recall is None or recall.target is None or painter.diagram.step < Step.COMPARE:
        return []
    room_for_words = painter.layout.cell_width > 2 + max(
        len(labels["missed"]), len(labels["false_node"])
    )
    cells = []
    for column in painter.columns:
        wanted, fired = recall.target[column], recall.output[column]
        if wanted != fired:
            word = labels["missed" if wanted else "false_node"]
            worded = f"{wanted} {word}" if room_for_words else f" {wanted}✗"
            cells.append(Chip((worded, f"{wanted}✗"), palette.BAD))
        else:
            cells.append(
                Chip((" 1✓", "1✓"), palette.GOOD) if wanted else Chip(("0",), palette.FAINT)
            )
    return _row(painter, painter.named("target"), cells)
