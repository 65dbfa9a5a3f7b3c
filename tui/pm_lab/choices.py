"""The settings of an experiment, as a small table to step through or type into."""

from dataclasses import asdict, replace
from functools import partial
from typing import Any, ClassVar

from rich.segment import Segment
from textual import getters
from textual.binding import Binding, BindingType
from textual.message import Message as Event

from engine.pm.recipe import Recipe
from grader.i18n import Message, Refusal
from tui.pm_lab.limits import ONLINE_ONLY, RANGES
from tui.pm_lab.state import Lab
from tui.shell import palette
from tui.shell.base import BaseApp
from tui.shell.dialogs import Ask
from tui.shell.words import say
from tui.widgets.cells import CellView

TABLE = (("units", "method", "runs", "steps"), ("code_rate", "predictor_rate", "noise", "seed"))
_RATES = (0, 0.01, 0.03, 0.1, 0.3, 1, 3, 10)
_STOPS = {  # where + and − stop; the other settings go by one
    "steps": (100, 300, 1_000, 2_000, 3_000, 10_000, 30_000),
    "code_rate": _RATES,
    "predictor_rate": _RATES,
    "noise": (0, 0.25, 0.5, 1, 2),
}


class Choices(CellView):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("plus,equals_sign,space", "turn(1)", "lab.key_change", key_display="+/-"),
        Binding("minus", "turn(-1)", show=False),
        Binding("enter", "ask", "lab.key_type", show=False),
        Binding("t", "thesis", "lab.key_thesis", show=False),
    ]

    app = getters.app(BaseApp)
    row_count, column_count, cell_width = len(TABLE), len(TABLE[0]), 19

    class Chosen(Event):
        """The lab has started afresh, with other settings."""

    def __init__(self, lab: Lab) -> None:
        super().__init__()
        self.lab = lab

    def on_mount(self) -> None:
        self.reshape()

    @property
    def setting(self) -> str:
        return TABLE[self.cursor[0]][self.cursor[1]]

    def applies(self, setting: str) -> bool:
        return self.lab.recipe.method == "online" or setting not in ONLINE_ONLY

    def _value(self, setting: str) -> Any:
        return {**asdict(self.lab.recipe), "seed": self.lab.seed}[setting]

    def _range(self, setting: str) -> tuple[float, float]:
        units = 2, self.lab.most_units[self.lab.recipe.method]
        own = {"units": units, "runs": (1, 10), "steps": (100, 30_000), "seed": (0, 999_999)}
        return {**RANGES, **own}[setting]

    def margin(self, row: int) -> list[Segment]:
        return []

    def cell(self, row: int, column: int) -> Segment:
        setting = TABLE[row][column]
        value = self._value(setting) if self.applies(setting) else "–"
        if setting == "method":
            shown = say(f"lab.{self.lab.recipe.method}")
        else:
            shown = say("common.verbatim", text=value)
        text = f"{say(f'lab.{setting}')} {shown}".ljust(self.cell_width)[: self.cell_width]
        return Segment(text, palette.PLAIN if self.applies(setting) else palette.FAINT)

    def action_turn(self, by: int) -> None:
        setting, value = self.setting, self._value(self.setting)
        if setting == "method":
            usual = Recipe.usual(self.lab.recipe.units, "exact" if value == "online" else "online")
            self._choose(replace(usual, runs=self.lab.recipe.runs), self.lab.seed)
        elif self.applies(setting):
            low, high = self._range(setting)
            stops = _STOPS.get(setting, (value - 1, value + 1))[::by]
            self._set(next((s for s in stops if (s - value) * by > 0 and low <= s <= high), None))

    def action_ask(self) -> None:
        if self.setting == "method":
            self.action_turn(1)
        elif self.applies(self.setting):
            low, high = self._range(self.setting)
            kind = float if self.setting in ONLINE_ONLY else int
            name = "lab.wanted_float" if kind is float else "lab.wanted_int"
            wanted = Message(name, low=low, high=high)
            question = Message("lab.ask", setting=Message(f"lab.{self.setting}"), wanted=wanted)
            self.app.push_screen(Ask(question, partial(_number, kind, low, high)), self._set)

    def action_thesis(self) -> None:
        self._choose(Recipe(self.lab.recipe.units), self.lab.seed)

    def _set(self, value: Any) -> None:
        if value is not None and self.setting == "seed":
            self._choose(self.lab.recipe, value)
        elif value is not None:
            self._choose(replace(self.lab.recipe, **{self.setting: value}), self.lab.seed)

    def _choose(self, recipe: Recipe, seed: int) -> None:
        if (recipe, seed) != (self.lab.recipe, self.lab.seed):
            self.lab.prepare(recipe, seed)
            self.post_message(self.Chosen())


def _number(kind: type[float], low: float, high: float, text: str) -> float:
    try:
        if low <= (value := kind(text.replace(",", "."))) <= high:
            return value
    except ValueError:
        pass
    raise Refusal(Message("lab.not_that"))
