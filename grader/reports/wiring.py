"""A network as inline SVG: a wire for each input and output, and a square where they connect.

A class has some ten thousand of these, so they are put together here and not in a template. Only
numbers go into the markup. The colours are in `templates/feedback.css`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from grader.i18n import Language, Message
from grader.reports.feedback_content import Drawing

_STEP, _SIDE = 28, 20  # from wire to wire, and of a square
_LEFT, _TOP = 34, 36  # where the first two wires cross, if there is no cue
_LABEL, _BAR = 50, 26  # the extra room left of a recall, and the height of a full sum


class _Digit(NamedTuple):
    x: int
    y: int
    value: int


@lru_cache(maxsize=1024)
def wiring(drawing: Drawing, lang: Language) -> Markup:
    weights, cue = drawing.weights, drawing.cue
    left = _LEFT + _LABEL * bool(cue)
    xs = range(left, left + _STEP * len(weights[0]), _STEP)
    ys = range(_TOP, _TOP + _STEP * len(weights), _STEP)
    on, lit = [], []
    for at, (y, row) in enumerate(zip(ys, weights, strict=True)):
        cells = [_Digit(x, y, weight) for x, weight in zip(xs, row, strict=False) if weight]
        if cue and cue[at]:
            lit += cells
        else:
            on += cells
    wrong = [(xs[column], ys[row]) for row, column in drawing.wrong]
    parts = [
        _frame(xs, ys, bool(cue)),
        _recall(drawing, xs, ys, lang) if cue else "",
        _squares("weight", on),
        _squares("lit", lit),
        _path("mistake", [f"M{x - 12} {y - 12}h24v24h-24z" for x, y in wrong]),
    ]
    width, height = xs[-1] + 24, ys[-1] + 22 + (_BAR + 54) * bool(cue)
    return Markup(
        f'<svg class="wiring" role="img" aria-label="{escape(_described(drawing, lang))}" '
        f'viewBox="0 0 {width} {height}" width="{width}">{"".join(parts)}</svg>'
    )


@lru_cache(maxsize=256)
def _frame(xs: range, ys: range, has_cue: bool) -> str:
    """The wires, and the number of each node."""
    wires = [f"M{xs[0] - 14} {y}H{xs[-1] + 16}" for y in ys]
    wires += [f"M{x} {ys[0] - 14}V{ys[-1] + 16}" for x in xs]
    margin = xs[0] - (54 if has_cue else 23)
    numbers = [_Digit(x, ys[0] - 23, n) for n, x in enumerate(xs, 1)]
    numbers += [_Digit(margin, y, n) for n, y in enumerate(ys, 1)]
    return _path("wire", wires) + _digits("label", numbers)


def _recall(drawing: Drawing, xs: range, ys: range, lang: Language) -> str:
    """The cue at the left and its wires, and under each column its sum and its output."""
    cue = [_Digit(xs[0] - 30, y, bit) for y, bit in zip(ys, drawing.cue, strict=True)]
    floor, needed = ys[-1] + 18 + _BAR, max(1, sum(drawing.cue))
    sums = [_Digit(x, floor + 11, total) for x, total in zip(xs, drawing.sums, strict=True)]
    output = [_Digit(x, floor + 35, bit) for x, bit in zip(xs, drawing.output, strict=True)]
    bars: tuple[list[str], list[str]] = [], []
    for (x, _, total), fired in zip(sums, drawing.output, strict=True):
        bars[fired].append(f"M{x - 10} {floor}h20v-{_BAR * total // needed}h-20z")
    words = {"sum": floor + 11, "output": floor + 35}
    return "".join(
        [
            _path("live", [f"M{x} {y}H{xs[-1] + 16}" for x, y, bit in cue if bit]),
            _path("firing", [f"M{x} {ys[0] - 14}V{floor}" for x, _, bit in output if bit]),
            _path("off", [f"M{x - 10} {floor}h20v-{_BAR}h-20z" for x in xs]),
            _path("short", bars[0]),
            _path("output", bars[1]),
            _path("threshold", [f"M{xs[0] - 20} {floor - _BAR}H{xs[-1] + 16}"]),
            _digits("label", sums),
            _squares("input", [one for one in cue if one.value]),
            _squares("output", [one for one in output if one.value]),
            _squares("off", [one for one in cue + output if not one.value]),
            *(
                f'<text class="label word" x="{xs[0] - 20}" y="{y + 4}">'
                f"{escape(Message(f'feedback.{word}').text(lang))}</text>"
                for word, y in words.items()
            ),
        ]
    )


def _path(style: str, strokes: Sequence[str]) -> str:
    return f'<path class="{style}" d="{"".join(strokes)}"/>' if strokes else ""


def _squares(style: str, digits: Sequence[_Digit]) -> str:
    outlines = [f"M{x - 10} {y - 10}h{_SIDE}v{_SIDE}h-{_SIDE}z" for x, y, _ in digits]
    return _path(style, outlines) + _digits(style, digits)


def _digits(style: str, digits: Sequence[_Digit]) -> str:
    return "".join([_text(style, digit) for digit in digits])


@lru_cache(maxsize=4096)
def _text(style: str, digit: _Digit) -> str:
    return f'<text class="{style}" x="{digit.x}" y="{digit.y + 4}">{digit.value}</text>'


def _described(drawing: Drawing, lang: Language) -> str:
    """All that the picture shows, for a screen reader."""
    rows = "; ".join(map(_spoken, drawing.weights))
    sentences = [Message("feedback.network", rows=rows)]
    if drawing.cue:
        cue, sums, output = map(_spoken, (drawing.cue, drawing.sums, drawing.output))
        sentences.append(Message("feedback.network_recall", cue=cue, sums=sums, output=output))
    sentences += [
        Message("feedback.network_wrong", row=row + 1, column=column + 1)
        for row, column in drawing.wrong
    ]
    return " ".join([sentence.text(lang) for sentence in sentences])


def _spoken(row: Iterable[int]) -> str:
    return " ".join(map(str, row))
