"""The workbench's screen."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import Recall
from tui.app import LabPage
from tui.widgets.network import NetworkView


class Workbench(LabPage):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("h", "app.home", "shell.key_home")]

    def body(self) -> ComposeResult:
        pair = Pattern.of("101010"), Pattern.of("001011")
        yield NetworkView(Recall(Memory.blank(6, 6).learn(pair), *pair))
