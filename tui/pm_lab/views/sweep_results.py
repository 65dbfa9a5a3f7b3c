"""The sweep's results by the number of units, as charts and as a table."""

from textual.content import Content

from engine.pm.codes import Measures
from grader.i18n import Language, Message
from tui.pm_lab.figures import fixed
from tui.pm_lab.thesis import LETTERS, PIXELS, PUBLISHED
from tui.pm_lab.views.trade_off import LOOKS
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.plot import Plot, Series

Codes = dict[str, dict[int, Measures]]  # by kind, as in LOOKS, and by the number of units

_SIZES = list(PUBLISHED)
_LIMITS = {"information": (3.5, 4.5), "redundancy": (0, 3)}
# The shape of each prediction, in shares of the chart's height.
_SKETCHES = {
    "falls": (0, -0.06, -0.12, -0.18, -0.24),
    "levels_off": (0, 0.11, 0.16, 0.18, 0.19),
    "keeps_rising": (0, 0.095, 0.19, 0.285, 0.38),
}
_COLUMNS = {"untrained": "$text-muted", "online": "bold $accent", "thesis": "$primary"}
_WIDTHS = {"untrained": 13, "online": 8, "thesis": 9}


def show_by_units(plot: Plot, measure: str, codes: Codes, prediction: str | None) -> None:
    """Before there are `codes`, it shows the thesis's first figure, and the prediction from it."""
    low, high = _LIMITS[measure]
    span, series = (_SIZES[0], _SIZES[-1]), []
    # The pixels keep all information. Their redundancy lies far above the chart.
    level = LETTERS.entropy if measure == "information" else high
    name = Message("sweep.pixels", at=round(getattr(PIXELS, measure), 2))
    if measure == "redundancy":
        series.append(Series(span[:1], [level], None, palette.TEXT_INK, "↑", False, [name]))
    elif codes:
        series.append(Series(span, [level] * 2, None, palette.TEXT_INK, "-", names=[name]))
    if prediction:
        start = getattr(PUBLISHED[_SIZES[0]], measure)
        heights = [start + share * (high - low) for share in _SKETCHES[prediction]]
        names: list[Message | str] = ["", "", "", "", Message("sweep.your_prediction")]
        series.append(Series(_SIZES, heights, colour=palette.CURSOR_INK, names=names))
    for kind, sized in (codes or {"thesis": {_SIZES[0]: PUBLISHED[_SIZES[0]]}}).items():
        marker, ink = LOOKS[kind]
        values = [getattr(found, measure) for found in sized.values()]
        series.append(Series(list(sized), values, None, ink, marker))
    plot.show(
        *series,
        x_limits=(span[0] - 0.3, span[1] + 0.3),
        y_limits=(low, high),
        x_ticks={units: str(units) for units in _SIZES},
        x_label=None if codes else Message("lab.units"),
    )


def results_table(
    codes: Codes, flips: dict[int, float], lang: Language, spare: int
) -> list[Content]:
    """Its headings carry the charts' markers, as their legend. Each column gets `spare` blanks."""

    def line(first: str, cells: dict[str, list[str]], rest: tuple[str, str]) -> Content:
        parts = [
            (cells[kind][index].rjust(_WIDTHS[kind] + spare), style)
            for index in (0, 1)
            for kind, style in _COLUMNS.items()
        ]
        last = f"{rest[0]:>{6 + spare}}{rest[1]:>{5 + spare}}", _COLUMNS["online"]
        return Content.assemble((f"{first:<5}", "bold"), *parts, last)

    group = sum(_WIDTHS.values()) + spare * len(_WIDTHS)
    names = "".join(say(f"lab.curve_{name}").center(group) for name in _LIMITS)
    headings = {kind: [f"{LOOKS[kind][0]} {say(f'sweep.column_{kind}')}"] * 2 for kind in _COLUMNS}
    lines = [
        Content.styled(" " * 8 + names, "bold"),
        line(say("sweep.column_units"), headings, ("D", say("sweep.column_flip"))),
    ]
    for units in _SIZES:
        cells = {
            kind: [fixed(value, lang, 2) for value in found[:2]] if found else ["·"] * 2
            for kind in _COLUMNS
            for found in [codes[kind].get(units)]
        }
        own = codes["online"].get(units)
        rest = (fixed(own.dependency, lang, 2), f"{flips[units]:.0%}") if own else ("·", "·")
        lines.append(line(f"{units:>3}", cells, rest))
    return lines
