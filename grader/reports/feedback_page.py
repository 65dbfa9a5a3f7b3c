"""A student's feedback as a page. Its layout is in `templates/feedback.html` and `answer.html`.

A large class has tens of thousands of table rows and networks, so those are put together here,
which is several times faster than a template. Their colours are in `templates/feedback.css`.
"""

from collections.abc import Iterable
from functools import lru_cache
from urllib.parse import quote

from markupsafe import Markup, escape

from grader.common.grids import Grid
from grader.common.messages import Language, Message, plain
from grader.questions.core.material import Cell
from grader.reports.feedback_content import AnswerFeedback, Cells, Drawing, Feedback, status_name
from grader.reports.html import piece, template

Row = tuple[int, ...]

_STEP = 28  # from wire to wire; a square is 20 wide
_LEFT, _TOP = 34, 36  # where the first two wires cross, if there is no cue
_CUE, _BAR = 50, 26  # the room for a cue, and the height of a sum that reaches the threshold


def feedback_page(feedback: Feedback, lang: Language) -> bytes:
    bars, sections = [], []
    column_names = piece("answer.html", "column_names", lang)
    for place, it in enumerate(feedback.sections, 1):
        bars.append(piece("answer.html", "bar", lang, place, it.title, it.earned, *it.percentages))
        heading = piece("answer.html", "heading", lang, place, it.title, it.weight, it.earned)
        rows = "".join([_row(answer, lang) for answer in it.answers])
        sections.append((place, heading, it.given, Markup(f"{column_names}<tbody>{rows}</tbody>")))
    page = template("feedback.html", lang).render(
        feedback=feedback,
        bars=Markup("".join(bars)),
        sections=sections,
        network=[_wiring(layer, lang) for layer in feedback.network],
        card=lambda answer: _card(answer, lang),
        cells=lambda table: table.cells(lambda message: message.text(lang)),
        given_row=lambda row: _given_row(tuple(row), lang),
    )
    return page.encode()


@lru_cache(maxsize=8192)
def _given_row(row: tuple[Cell, ...], lang: Language) -> Markup:
    label, *rest = row
    cells = (
        _shown((tuple(it.pattern),), (), False, lang) if it.pattern else it.text for it in rest
    )
    return piece("answer.html", "given_row", lang, label.text, tuple(cells))


def _card(answer: AnswerFeedback, lang: Language) -> Markup:
    given = _shown(answer.given, answer.wrong, answer.is_network, lang)
    right = _shown(answer.right, (), answer.is_network, lang)
    layers = tuple(_wiring(layer, lang) for layer in answer.layers)
    return piece("answer.html", "card", lang, answer, given, right, layers)


@lru_cache(maxsize=2048)
def _row(answer: AnswerFeedback, lang: Language) -> str:
    """A line in the list of all answers."""
    status = _escaped(status_name(answer.status, lang))
    if answer.lost:
        status = f'<a href="#lost-{quote(answer.key)}">{status}</a>'
    given = _shown(answer.given, answer.wrong, answer.is_network, lang)
    style = "note" if answer.is_comment else "remark"
    remark = answer.aside and f'<p class="{style}">{_escaped(answer.aside)}</p>'
    return (
        f'<tr>\n<th scope="row"><span class="key">{_escaped(answer.key)}</span> '
        f"{_escaped(answer.ask)}</th>\n<td>{given}{remark}</td>\n"
        f'<td class="number {answer.status}"><b>{answer.earned}</b> '
        f"<small>{status}</small></td>\n</tr>\n"
    )


@lru_cache(maxsize=4096)
def _shown(value: Grid | str, wrong: Cells, is_network: bool, lang: Language) -> Markup:
    """Text as it was typed, a network, or a row of digits in which the wrong ones stand out."""
    if isinstance(value, str):
        return Markup(f'<div class="typed">{_escaped(value)}</div>')
    if is_network:
        return _wiring(Drawing(value, wrong), lang)
    rows = []
    for at, row in enumerate(value):
        cells = [_bit(cell, (at, column) in wrong) for column, cell in enumerate(row)]
        rows.append(f'<div class="bits">{" ".join(cells)}</div>')
    return Markup("".join(rows))


@lru_cache(maxsize=1024)
def _escaped(text: str) -> str:
    return str(escape(plain(text)))


def _bit(value: int, is_wrong: bool) -> str:
    tag = "b" if value == 1 else "span"
    return f"<mark><{tag}>{value}</{tag}></mark>" if is_wrong else f"<{tag}>{value}</{tag}>"


@lru_cache(maxsize=256)
def _wiring(drawing: Drawing, lang: Language) -> Markup:
    """A network as inline SVG: a wire for each input and output, and a square for each weight."""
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
