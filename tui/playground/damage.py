"""The damage screen: losing a node costs little, and losing a synapse costs an output."""

from typing import ClassVar

import numpy as np
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from engine.lesions import Kind
from grader.i18n import Message
from tui.app import LabPage
from tui.playground.damaged_network import COUNTS, PAIRS, DamagedNetwork, curve
from tui.playground.lesion_view import LesionView
from tui.shell.words import Panel, Words
from tui.widgets.plot import Plot, Series

_CURVES = {
    Kind.NOISE: (Message("damage.curve_noise"), "yellow", "~"),
    Kind.CUT: (Message("damage.curve_cut"), "red", "x"),
    Kind.DEAD_INPUTS: (Message("damage.curve_dead"), "cyan", "•"),
}


class DamageScreen(LabPage):
    HEADING = Message("damage.title")
    ABOUT = Message("damage.help")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "here", "damage.key_here", tooltip="damage.do_here", priority=True),
        Binding("k", "strike('dead_inputs')", "damage.key_kill", tooltip="damage.do_kill"),
        Binding("c", "strike('cut')", "damage.key_cut", tooltip="damage.do_cut"),
        Binding("f", "strike('noise')", "damage.key_noise", tooltip="damage.do_noise"),
        Binding("i", "flip", "damage.do_flip", show=False),
        Binding("t", "threshold", "damage.do_threshold", show=False),
        Binding("n", "pair", "damage.do_pair", show=False),
        Binding("r", "repair", "damage.key_repair", tooltip="damage.do_repair"),
    ]
    VERTICAL_BREAKPOINTS = [(0, "short"), (32, "tall")]  # noqa: RUF012

    def __init__(self) -> None:
        super().__init__()
        self.network = DamagedNetwork(np.random.default_rng())
        self._view, self._pairs, self._plot = LesionView(), Static(), Plot()
        self._network = Panel(Message("damage.title"), self._view)

    def body(self) -> ComposeResult:
        with Horizontal():
            with Vertical(id="left"):
                yield self._network
                yield Panel(Message("damage.signs"), Words(Message("damage.legend")), id="legend")
            with Vertical():
                yield Panel(Message("damage.pairs"), self._pairs, id="pairs")
                yield Panel(Message("damage.curves"), self._plot)

    def on_mount(self) -> None:
        self._show(Message("damage.welcome"))

    def action_here(self) -> None:
        self._show(self.network.toggle(*self._view.site))

    def on_network_view_cue_flipped(self) -> None:
        self.action_here()

    def action_strike(self, kind: str) -> None:
        self._show(self.network.strike(Kind(kind)))

    def action_flip(self) -> None:
        if (row := self._view.cursor[0]) >= 0:
            self._show(self.network.toggle(Kind.NOISE, row))

    def action_threshold(self) -> None:
        self._show(self.network.next_threshold())

    def action_pair(self) -> None:
        self._show(self.network.next_pair())

    def action_repair(self) -> None:
        self._show(self.network.repair())

    def _show(self, message: Message) -> None:
        network = self.network
        recall, exact = network.recalls[network.pair], network.errors.count(0)
        self.tell(message)
        self.locate(Message("damage.exact", exact=exact, pairs=len(PAIRS)))
        self._view.show_damage(recall, network.damage)
        self._network.retitle(
            Message("damage.network", needed=recall.threshold, active=recall.divisor)
        )
        self._pairs.update(Content("\n").join(map(self._pair_line, range(len(PAIRS)))))
        here = [min(network.sites, COUNTS[-1])], [100 * exact / len(PAIRS)]
        self._plot.show(
            *(Series(COUNTS, curve(kind, network.slack), *look) for kind, look in _CURVES.items()),
            Series(*here, Message("damage.curve_now"), "green", "@", joined=False),
            x_label=Message("damage.how_many"),
            y_limits=(0, 100),
        )

    def _pair_line(self, pair: int) -> Content:
        given, taught = PAIRS[pair]
        output, chosen = self.network.recalls[pair].output, pair == self.network.pair
        return Content.assemble(
            (f"{'>' if chosen else ' '}{pair + 1}  {given} → {taught}  ", "bold" if chosen else ""),
            ("✓", "bold $success") if output == taught else (f"✗ {output}", "bold $error"),
        )
