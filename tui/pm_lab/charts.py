"""The curves of I, R and D during training, and the picture of I against R."""

from collections.abc import Iterable
from math import sqrt

from textual.app import ComposeResult
from textual.containers import Horizontal

from engine.pm.codes import Measures, mean
from grader.i18n import Message, number
from tui.pm_lab.choices import Choices
from tui.pm_lab.figures import with_spread
from tui.pm_lab.thesis import LETTERS, PIXELS, PUBLISHED, RANK, baseline
from tui.pm_lab.view import View
from tui.shell.words import Panel
from tui.widgets.plot import Plot, Series


class Train(View):
    TITLE = Message("lab.train")

    _plotted: object = None

    def compose(self) -> ComposeResult:
        yield Panel(Message("lab.settings"), Choices(self.lab), id="choices")
        with Horizontal():
            for name in Measures._fields:
                yield Panel(Message(f"experiment.{name}"), Plot(), id=name)

    def on_cell_view_moved(self) -> None:
        self.changed()

    def update(self) -> Message:
        lab, choices = self.lab, self.query_one(Choices)
        choices.refresh()
        if (state := (lab.recipe, lab.seed, max(lab.curve), self.app.lang)) != self._plotted:
            self._plotted = state
            self._plot()
        if not choices.applies(choices.setting):
            return Message("lab.not_for_exact")
        return Message(f"lab.about_{choices.setting}", most=lab.most_units[lab.recipe.method])

    def _plot(self) -> None:
        lab = self.lab
        steps, published = list(lab.curve), PUBLISHED.get(lab.recipe.units)
        for index, now in enumerate(with_spread(lab.measures, self.app.lang, self.app.ascii)):
            panel = self.query_one(f"#{Measures._fields[index]}", Panel)
            panel.border_subtitle = now
            values = [measures[index] for measures in lab.curve.values()]
            series = [Series(steps, values)]
            if published and index < 2:  # the published D lies beyond what any code can reach
                level, label = [published[index]] * 2, Message("lab.published", at=published[index])
                series.insert(0, Series([0, lab.recipe.steps], level, label, "magenta", "-"))
            drawn = [value for one in series for value in one.y]
            limits = (
                (min(*drawn, 4) - 0.05, LETTERS.entropy) if index == 0 else (0, 1.2 * max(drawn))
            )
            panel.query_one(Plot).show(*series, x_limits=(0, lab.recipe.steps), y_limits=limits)


class TradeOff(View, can_focus=True):
    TITLE = Message("lab.trade_off")

    def compose(self) -> ComposeResult:
        yield Plot()

    def update(self) -> Message:
        lab = self.lab
        online, exact = (
            [means for (recipe, _), means in lab.finished.items() if recipe.method == method]
            for method in ("online", "exact")
        )
        untrained = [baseline(units, "online") for units in {*PUBLISHED, lab.recipe.units}]
        series = [
            _points(lab.measures, "lab.each_run", "cyan", "·"),
            _points(untrained, "lab.untrained", "red", "u"),
            _points(PUBLISHED.values(), "lab.thesis", "magenta", "T"),
            _points([PIXELS], "lab.raw_pixels", "yellow", "P"),
            _points([RANK], "lab.rank_code", "green", "#"),
            _points(online, "lab.yours_online", "cyan", "o"),
            _points(exact, "lab.yours_exact", "cyan", "x"),
            _points([mean(lab.measures)], "lab.now", "default", "@"),
        ]
        lowest = min(value for one in series for value in one.y)
        widest = max(value for one in series for value in one.x)
        self.query_one(Plot).show(
            *series,
            x_label=Message("lab.root_scale"),
            y_label=Message("experiment.information"),
            x_limits=(0, 1.02 * widest),
            y_limits=(lowest - 0.02, LETTERS.entropy),
            x_ticks={sqrt(r): number(r, self.app.lang) for r in (0, 0.1, 0.5, 1, 2, 4, 8, 14)},
        )
        return Message("lab.about_trade_off")


def _points(codes: Iterable[Measures], label: str, colour: str, marker: str) -> Series:
    """R runs from 0.006 to 14: on a plain scale, all but the pixels would stand in one heap."""
    points = list(codes)
    x, y = [sqrt(code.redundancy) for code in points], [code.information for code in points]
    return Series(x, y, Message(label), colour, marker, joined=False)
