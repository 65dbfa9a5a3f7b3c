"""I against R: the student's codes among the ones that they are compared with."""

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult

from assignments.letters import UNTRAINED_FIGURES
from engine.pm.codes import Measures, mean
from grader.common.messages import Message
from tui.explore.lab.view import View
from tui.shell import palette
from tui.shell.words import Panel
from tui.training.data_sets import DataSet
from tui.training.thesis import PUBLISHED, ranked, raw_pixels
from tui.widgets.plot import Plot, Series

# The marker and the ink of each kind of code, the same in every chart.
LOOKS = {
    "untrained": ("○", palette.MUTED_INK),
    "thesis": ("◆", palette.INPUT_INK),
    "online": ("■", palette.OUTPUT_INK),
    "exact": ("▲", palette.GOOD_INK),
    "search": ("▼", palette.GOOD_INK),
    "now": ("@", palette.CURSOR_INK),
}


class TradeOff(View, can_focus=True):
    TITLE = Message("lab.trade_off")

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.i_against_r"), Plot())

    def update(self) -> Message:
        lab = self.lab
        found: dict[str, dict[int, Measures]] = {}
        for (data, recipe, _), means in lab.finished.items():
            if data is lab.data:
                found.setdefault(recipe.method, {})[recipe.units] = means
        if not lab.data.is_thesis:
            found = {"untrained": {lab.recipe.units: mean(lab.snapshots[0].measures)}, **found}
        if not lab.done:
            found["now"] = {lab.recipe.units: mean(lab.shown.measures)}
        show_trade_off(self.query_one(Plot), lab.data, found)
        return Message("lab.about_trade_off")


def references() -> dict[str, dict[int, Measures]]:
    """What a code for all the letters is compared with, by the number of units."""
    untrained = {units: Measures(*figures) for units, figures in UNTRAINED_FIGURES.items()}
    return {"untrained": untrained, "thesis": PUBLISHED}


def show_trade_off(plot: Plot, data: DataSet, codes: dict[str, dict[int, Measures]]) -> None:
    """`codes` holds, for some kinds in LOOKS, the measures by the number of units."""
    source, rank, raw = data.source, ranked(data), raw_pixels(data)
    series = []
    for kind, sized in ((references() if data.is_thesis else {}) | codes).items():
        sizes, (marker, ink) = sorted(sized), LOOKS[kind]
        places = _places(sized[units] for units in sizes)
        label, names = Message(f"lab.kind_{kind}"), list(map(str, sizes))
        series.append(Series(*places, label, ink, marker, len(sizes) > 1, names))
    widest = 1.15 * max(1, rank.redundancy, *(value for one in series for value in one.x))
    # The letters' pixels lie so far to the right that all else would stand in one heap.
    sign, pixels = "→" if raw.redundancy > widest else "+", round(raw.redundancy, 2)
    ink = palette.TEXT_INK
    landmarks = [
        Series(*_places([raw]), None, ink, sign, False, [Message("lab.raw_pixels", at=pixels)]),
        Series(*_places([rank]), None, ink, "+", False, [Message("lab.rank_code")]),
    ]
    lowest = min(value for one in series for value in one.y)
    plot.show(
        *landmarks,
        *series,
        x_label=Message("lab.curve_redundancy"),
        x_limits=(0, widest),
        y_limits=(min(lowest, 0.9 * source.entropy), source.entropy),
    )


def _places(codes: Iterable[Measures]) -> tuple[Sequence[float], Sequence[float]]:
    points = list(codes)
    return [code.redundancy for code in points], [code.information for code in points]
