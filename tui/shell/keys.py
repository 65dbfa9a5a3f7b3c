"""The key line, and the list of keys in the help. Both are read from the active bindings.

A binding takes part if its description is a message id: `Binding("n", "next", "shell.key_next")`.
With `show=False` it is in the help alone. A `tooltip`, also an id, is its longer text there.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.segment import Segment
from textual.binding import Binding
from textual.keys import format_key
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.shell import palette
from tui.shell.words import say

_MESSAGE_ID = re.compile(r"\w+\.[\w-]+")
_ALWAYS = ("shell.key_back", "shell.key_help", "shell.key_quit")
_NAMED = {"escape": "esc", "enter": "enter", "tab": "tab", "delete": "del", "backspace": "bksp"}


@dataclass
class Key:
    names: list[str]
    label: str
    explanation: str
    shown: bool


def active_keys(screen: Screen[Any]) -> list[Key]:
    """The keys that work now, the focused widget's first. Keys with one description are joined."""
    keys: dict[str, Key] = {}
    for _, binding, enabled, _ in screen.active_bindings.values():
        label = binding.description
        if enabled and _MESSAGE_ID.fullmatch(label):
            key = keys.setdefault(label, Key([], label, binding.tooltip or label, binding.show))
            name = binding.key_display or _name(binding.key)
            if name not in key.names:
                key.names.append(name)
    return sorted(keys.values(), key=lambda key: key.label in _ALWAYS)


def _name(key: str) -> str:
    if key == "space":
        return say("shell.space")
    if re.fullmatch(r"f\d+", key):
        return key.upper()
    return "+".join(_NAMED.get(part) or format_key(part) for part in key.split("+"))


class KeyLine(Widget):
    """As many keys as fit, in the order of the bindings. Back, help and quit always stay."""

    DEFAULT_CSS = "KeyLine { height: 1; dock: bottom; }"

    _entries: tuple[tuple[str, str, str], ...] = ()  # name, wording, id

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.reword())
        self.reword()

    def reword(self) -> None:
        keys = [key for key in active_keys(self.screen) if key.shown]
        entries = tuple((key.names[0], say(key.label), key.label) for key in keys)
        if entries != self._entries:
            self._entries = entries
            self.refresh()

    def render_line(self, y: int) -> Strip:
        entries, width = list(self._entries), self.size.width

        def needed(gap: int) -> int:
            return sum(len(name) + 1 + len(text) + gap for name, text, _ in entries) - gap + 1

        while needed(2) > width and (spare := [e for e in entries if e[2] not in _ALWAYS]):
            entries.remove(spare[-1])
        gap = " " * (3 if needed(3) <= width else 2)
        segments = [Segment(" ", palette.PLAIN)]
        for name, text, _ in entries:
            segments += [Segment(name, palette.INPUT), Segment(f" {text}{gap}", palette.PLAIN)]
        return Strip(segments).adjust_cell_length(width, palette.PLAIN)


class KeyPad(Widget):
    """More keys, two on a line, to stand beside the thing that they work on."""

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._keys = [(binding.key.split(",")[0], binding.description) for binding in bindings]
        self.styles.height = (len(bindings) + 1) // 2

    def reword(self) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        segments = []
        for key, label in self._keys[2 * y : 2 * y + 2]:
            segments += [Segment(key, palette.INPUT), Segment(f" {say(label):<14}", palette.FAINT)]
        return Strip(segments).adjust_cell_length(self.size.width, palette.PLAIN)
