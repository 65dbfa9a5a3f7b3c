"""The damage screen: losing a node costs little, and losing a connection costs an output."""

from typing import ClassVar

import numpy as np
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message as Event
from textual.widgets import Static

from engine.lesions import Kind
from engine.patterns import Pattern
from grader.common.messages import Message
from tui.app import LabPage
from tui.explore.damaged_network import COUNTS, PAIRS, DamagedNetwork, curve
from tui.shell import palette
from tui.shell.words import Panel
from tui.widgets import chips
from tui.widgets.lesions import LesionView
from tui.widgets.plot import Plot, Series

_CURVES = {
    Kind.NOISE: (Message("damage.curve_noise"), palette.NOTICE_INK, "~"),
    Kind.CUT: (Message("damage.curve_cut"), palette.BAD_INK, "x"),
    Kind.DEAD_INPUTS: (Message("damage.curve_dead"), palette.INPUT_INK, "•"),
}


def _digits(pattern: Pattern, ink: str) -> Text:
    cells = (chips.bit_cell(int(bit), ink, 1) for bit in pattern.bits)
    return Text.assemble(*((text, style or "") for text, style, _ in cells))


class PairResults(Static):
    """Each pair, and whether it still comes back."""

    class Chosen(Event):
        def __init__(self, pair: int) -> None:
            super().__init__()
            self.pair = pair

    def show(self, network: DamagedNetwork) -> None:
        lines = []
        for pair, ((given, taught), errors) in enumerate(zip(PAIRS, network.errors, strict=True)):
            chosen = pair == network.pair
            line = Text(f"{'►' if chosen else ' '}{pair + 1} ", palette.STRONG if chosen else "")
            line += _digits(given, palette.INPUT_INK) + " → " + _digits(taught, palette.OUTPUT_INK)
            line.append(*(("  ✗", palette.BAD) if errors else ("  ✓", palette.GOOD)))
            lines.append(line)
        self.update(Text("\n").join(lines))

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.post_message(self.Chosen(offset.y))


class DamageScreen(LabPage):
    HEADING = Message("damage.title")
    ABOUT = Message("damage.help")
    TERMS = ("lesion", "threshold")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "suggested", "damage.key_try", tooltip="damage.do_try"),
        Binding(
            "minus",
            "lower(1)",
            "damage.key_threshold",
            key_display="-/+",
            tooltip="damage.do_threshold",
        ),
        Binding("plus,equals_sign", "lower(-1)", show=False),
        Binding("r", "repair", "damage.key_repair", tooltip="damage.do_repair"),
        Binding("d", "strike('dead_inputs')", "damage.do_kill", show=False),
        Binding("D", "strike('cut')", "damage.do_cut", show=False),
        Binding("o", "strike('noise')", "damage.do_noise", show=False),
        Binding("O", "flip", "damage.do_flip", show=False),
        Binding("g", "pair", "damage.do_pair", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.network = DamagedNetwork(np.random.default_rng())
        self.view, self._pairs, self._plot = LesionView(), PairResults(), Plot()
        self._network = Panel(Message("damage.title"), self.view, id="network")

    def body(self) -> ComposeResult:
        with Horizontal():
            yield self._network
            with Vertical(id="side"):
                yield Panel(Message("damage.pairs"), self._pairs, id="pairs")
                yield Panel(Message("damage.curves"), self._plot)

    def on_mount(self) -> None:
        self._show(Message("damage.welcome"))
        self.view.focus()

    def action_suggested(self) -> None:
        self._show(self.network.suggestion())

    def on_lesion_view_struck(self, event: LesionView.Struck) -> None:
        self._show(self.network.toggle(event.kind, event.site))

    def on_pair_results_chosen(self, event: PairResults.Chosen) -> None:
        self._show(self.network.turn_to(event.pair))

    def action_strike(self, kind: str) -> None:
        self._show(self.network.strike(Kind(kind)))

    def action_flip(self) -> None:
        if (row := self.view.cursor[0]) < self.view.row_count:
            self._show(self.network.toggle(Kind.NOISE, row))

    def action_lower(self, by: int) -> None:
        self._show(self.network.lower_threshold(by))

    def action_pair(self) -> None:
        self._show(self.network.next_pair())

    def action_repair(self) -> None:
        self._show(self.network.repair())

    def _show(self, message: Message) -> None:
        network = self.network
        recall, exact = network.recalls[network.pair], network.errors.count(0)
        self.tell(message)
        self.locate(Message("damage.exact", exact=exact, pairs=len(PAIRS)))
        self.view.show(recall, damage=network.damage)
        self._network.retitle(
            Message("damage.network", needed=recall.threshold, active=recall.divisor)
        )
        self._pairs.show(network)
        here = [min(network.sites, COUNTS[-1])], [100 * exact / len(PAIRS)]
        self._plot.show(
            *(Series(COUNTS, curve(kind, network.slack), *look) for kind, look in _CURVES.items()),
            Series(*here, Message("damage.curve_now"), palette.TEXT_INK, "@", joined=False),
            x_label=Message("damage.how_many"),
            y_limits=(0, 100),
        )
