"""A network as inline SVG: a wire for each input and output, and a square where they connect.

A class has some ten thousand of these, so they are put together here, from cached rows, and not in
a template. The colours are in `templates/feedback.css`.
"""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from grader.common.messages import Language, Message
from grader.reports.feedback_content import Drawing

Row = tuple[int, ...]

_STEP = 28  # from wire to wire; a square is 20 wide
_LEFT, _TOP = 34, 36  # where the first two wires cross, if there is no cue
_CUE, _BAR = 50, 26  # the room for a cue, and the height of a sum that reaches the threshold


def wiring(drawing: Drawing, lang: Language) -> Markup:
    weights, cue = drawing.weights, drawing.cue
    left = _LEFT + _CUE * bool(cue)
    xs = range(left, left + _STEP * len(weights[0]), _STEP)
    ys = range(_TOP, _TOP + _STEP * len(weights), _STEP)
    parts = [_frame(xs, ys, bool(cue))]
    if cue:
        parts += [_input(bit, xs, y) for bit, y in zip(cue, ys, strict=True)]
        parts.append(_outputs(drawing.sums, drawing.threshold, drawing.output, xs, ys, lang))
    for at, row in enumerate(weights):
        parts.append(_squares("lit" if cue and cue[at] else "weight", row, xs, ys[at]))
    rings = [f"M{xs[column] - 12} {ys[row] - 12}h24v24h-24z" for row, column in drawing.wrong]
    width, height = xs[-1] + 24, ys[-1] + 22 + (_BAR + 54) * bool(cue)
    return Markup(
        f'<svg class="wiring" role="img" aria-label="{escape(_described(drawing, lang))}" '
        f'viewBox="0 0 {width} {height}" width="{width}">'
        f"{''.join(parts)}{_path('mistake', rings)}</svg>"
    )


@lru_cache(maxsize=256)
def _frame(xs: range, ys: range, has_cue: bool) -> str:
    """The wires, and the number of each node."""
    wires = [f"M{xs[0] - 14} {y}H{xs[-1] + 16}" for y in ys]
    wires += [f"M{x} {ys[0] - 14}V{ys[-1] + 16}" for x in xs]
    margin = xs[0] - (54 if has_cue else 23)
    numbers = [_numbers("label", enumerate(xs, 1), ys[0] - 23)]
    numbers += [_numbers("label", [(node, margin)], y) for node, y in enumerate(ys, 1)]
    return _path("wire", wires) + "".join(numbers)


@lru_cache(maxsize=1024)
def _input(bit: int, xs: range, y: int) -> str:
    """One node of the cue. If it is active, its wire lights up."""
    x = xs[0] - 30
    wire = _path("live", [f"M{x} {y}H{xs[-1] + 16}"] * bit)
    return wire + _boxes("input" if bit else "off", [(bit, x)], y)


@lru_cache(maxsize=1024)
def _outputs(sums: Row, threshold: int, output: Row, xs: range, ys: range, lang: Language) -> str:
    """Under each column, its sum as a bar and a number, and then its output."""
    floor = ys[-1] + 18 + _BAR
    heights = [min(_BAR, _BAR * total // threshold) for total in sums]
    bars = [f"M{x - 10} {floor}h20v-{height}h-20z" for x, height in zip(xs, heights, strict=True)]
    nodes = list(zip(output, xs, strict=True))
    words = (Message("feedback.sum"), floor + 15), (Message("feedback.output"), floor + 39)
    parts = [
        _path("firing", [f"M{x} {ys[0] - 14}V{floor}" for fires, x in nodes if fires]),
        _path("off", [f"M{x - 10} {floor}h20v-{_BAR}h-20z" for x in xs]),
        _path("short", bars),
        _path("output", [bar for bar, fires in zip(bars, output, strict=True) if fires]),
        _path("threshold", [f"M{xs[0] - 20} {floor - _BAR}H{xs[-1] + 16}"]),
        _numbers("label", zip(sums, xs, strict=True), floor + 11),
        _squares("output", output, xs, floor + 35),
        _boxes("off", [(0, x) for fires, x in nodes if not fires], floor + 35),
    ]
    for word, y in words:
        text = escape(word.text(lang))
        parts.append(f'<text class="label word" x="{xs[0] - 20}" y="{y}">{text}</text>')
    return "".join(parts)


@lru_cache(maxsize=8192)
def _squares(style: str, row: Row, xs: range, y: int) -> str:
    """A square for each value of the row that is not 0."""
    return _boxes(style, [(value, x) for value, x in zip(row, xs, strict=True) if value], y)


def _boxes(style: str, values: list[tuple[int, int]], y: int) -> str:
    outlines = [f"M{x - 10} {y - 10}h20v20h-20z" for _, x in values]
    return _path(style, outlines) + _numbers(style, values, y)


def _numbers(style: str, values: Iterable[tuple[int, int]], y: int) -> str:
    """Each value at its x. One element takes a place for each of its characters."""
    digits, places = "", []
    for value, x in values:
        text = str(value)
        digits += text
        places += [str(x + 7 * at - 7 * (len(text) - 1) // 2) for at in range(len(text))]
    return digits and f'<text class="{style}" x="{" ".join(places)}" y="{y + 4}">{digits}</text>'


def _path(style: str, strokes: list[str]) -> str:
    return f'<path class="{style}" d="{"".join(strokes)}"/>' if strokes else ""


def _described(drawing: Drawing, lang: Language) -> str:
    """All that the picture shows, for a screen reader."""
    sentences = [Message("feedback.network", rows="; ".join(map(_spoken, drawing.weights)))]
    if drawing.cue:
        cue, sums, output = map(_spoken, (drawing.cue, drawing.sums, drawing.output))
        sentences.append(Message("feedback.network_recall", cue=cue, sums=sums, output=output))
    sentences += [
        Message("feedback.network_wrong", row=row + 1, column=column + 1)
        for row, column in drawing.wrong
    ]
    return " ".join([sentence.text(lang) for sentence in sentences])


@lru_cache(maxsize=1024)
def _spoken(row: Row) -> str:
    return " ".join(map(str, row))
