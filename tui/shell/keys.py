"""The key line, and the list of keys in the help. Both are read from the active bindings.

A binding takes part if its description is a message id: `Binding("n", "next", "shell.key_next")`.
With `show=False` it is in the help alone. A `tooltip`, also an id, is its longer text there.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.segment import Segment
from textual import events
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
    press: str  # Textual's name for the first of them


def active_keys(screen: Screen[Any]) -> list[Key]:
    """The keys that work now, the focused widget's first. Keys with one description are joined."""
    keys: dict[str, Key] = {}
    for _, binding, enabled, _ in screen.active_bindings.values():
        label = binding.description
        if enabled and _MESSAGE_ID.fullmatch(label):
            key = keys.setdefault(
                label, Key([], label, binding.tooltip or label, binding.show, binding.key)
            )
            name = binding.key_display or _name(binding.key)
            if name not in key.names:
                key.names.append(name)
    own = [key for label, key in keys.items() if label not in _ALWAYS]
    return own + [keys[label] for label in _ALWAYS if label in keys]


def _name(key: str) -> str:
    if key == "space":
        return say("shell.space")
    if re.fullmatch(r"f\d+", key):
        return key.upper()
    return "+".join(_NAMED.get(part) or format_key(part) for part in key.split("+"))


class _Keys(Widget):
    """Keys with their words. A click on one presses it."""

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        """A line's keys: Textual's name, the name shown, and the words with their spacing."""
        raise NotImplementedError

    def reword(self) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        segments = [
            part
            for _, name, words in self.entries(y)
            for part in (Segment(name, palette.INPUT), Segment(words, palette.PLAIN))
        ]
        return Strip(segments).adjust_cell_length(self.size.width, palette.PLAIN)

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        for key, name, words in self.entries(y):
            if 0 <= x < len(name + words.rstrip()):
                self.app.simulate_key(key)
            x -= len(name + words)


class KeyLine(_Keys):
    """As many keys as fit, in the order of the bindings. Back, help and quit always stay."""

    _keys: Sequence[Key] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._read_keys())
        self._read_keys()

    def reword(self) -> None:
        self._read_keys()
        self.refresh()

    def _read_keys(self) -> None:
        keys = [key for key in active_keys(self.screen) if key.shown]
        if keys != self._keys:
            self._keys = keys
            self.refresh()

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        keys = list(self._keys)

        def fit(gap: int) -> bool:
            needed = sum(len(key.names[0]) + 1 + len(say(key.label)) + gap for key in keys)
            return needed - gap <= self.size.width

        while not fit(2) and (spare := [key for key in keys if key.label not in _ALWAYS]):
            keys.remove(spare[-1])
        gap = " " * (3 if fit(3) else 2)
        return [(key.press, key.names[0], f" {say(key.label)}{gap}") for key in keys]


class KeyPad(_Keys):
    """More keys, two on a line, to stand beside the thing that they work on."""

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._keys = [(binding.key.split(",")[0], binding.description) for binding in bindings]
        self.styles.height = (len(bindings) + 1) // 2

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        return [(key, key, f" {say(label):<14}") for key, label in self._keys[2 * y : 2 * y + 2]]
