"""The key line, and the list of keys in the help. Both are read from the active bindings.

A binding takes part if its description is a message id: `Binding("n", "next", "shell.key_next")`.
With `show=False` it is in the help alone. A `tooltip`, also an id, is its longer text there.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.keys import format_key
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.shell import palette
from tui.shell.textual_patches import all_bindings, working_bindings
from tui.shell.words import say

_MESSAGE_ID = re.compile(r"\w+\.[\w-]+")
_ALWAYS = ("shell.key_back", "shell.key_help", "shell.key_quit")
MOST_KEYS = 4  # besides back, help and quit
_NAMED = {"escape": "esc", "enter": "enter", "tab": "tab", "delete": "del", "backspace": "bksp"}


@dataclass
class Key:
    names: list[str]
    label: str
    explanation: str
    shown: bool
    press: str  # Textual's name for the first of them


def active_keys(screen: Screen[Any], with_hidden: bool = True) -> list[Key]:
    """The keys that work now, the focused widget's first. Keys with one description are joined."""
    bindings = all_bindings(screen)
    listed = {it.description for it in bindings if it.show or with_hidden}
    labels = set(filter(_MESSAGE_ID.fullmatch, listed))
    wanted = {it.key for it in bindings if it.description in labels}
    keys: dict[str, Key] = {}
    for binding in working_bindings(screen, wanted).values():
        if (label := binding.description) in labels:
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


def _style(key: str) -> Style:
    """Enter, the obvious next step, looks like a button."""
    return palette.filled(palette.INPUT_INK) if key == "enter" else palette.INPUT


class _Keys(Widget):
    """Keys with their words. A click on one presses it."""

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        """A line's keys: Textual's name, the name shown, and the words with their spacing."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        segments = [
            part
            for key, name, words in self.entries(y)
            for part in (Segment(name, _style(key)), Segment(words, palette.PLAIN))
        ]
        return Strip(segments).adjust_cell_length(self.size.width, palette.PLAIN)

    def on_click(self, event: events.Click) -> None:
        x, y = event.get_content_offset_capture(self)
        for key, name, words in self.entries(y):
            if 0 <= x < len(name + words.rstrip()):
                self.app.simulate_key(key)
            x -= len(name + words)


class KeyLine(_Keys):
    """The first few keys of the bindings, with a sign if there are more under `?`.

    Back, help and quit stand apart at the right, and always stay.
    """

    _keys: Sequence[Key] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._read_keys())
        self._read_keys()

    def redraw(self) -> None:
        self._read_keys()
        self.refresh()

    def _read_keys(self) -> None:
        keys = [key for key in active_keys(self.screen, with_hidden=False) if key.shown]
        keys.sort(key=lambda key: key.press != "enter")  # enter comes first
        if keys != self._keys:
            self._keys = keys
            self.refresh()

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        own, always = (
            [
                (
                    key.press,
                    " enter " if key.press == "enter" else key.names[0],
                    f" {say(key.label)}  ",
                )
                for key in self._keys
                if (key.label in _ALWAYS) == wanted
            ]
            for wanted in (False, True)
        )
        for count in range(min(len(own), MOST_KEYS), -1, -1):
            shown = [(key, name, words + " ") for key, name, words in own[:count]]
            shown += [("f1", "…", "  ")] if 0 < count < len(own) else []
            spare = (
                self.size.width + 1 - sum(len(name + words) for _, name, words in shown + always)
            )
            if spare >= 0:
                break
        return [*shown, ("", "", " " * spare), *always]


class KeyPad(_Keys):
    """More keys, two on a line, to stand beside the thing that they work on."""

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._keys = [(binding.key.split(",")[0], binding.description) for binding in bindings]
        self.styles.height = (len(bindings) + 1) // 2

    def entries(self, y: int) -> list[tuple[str, str, str]]:
        return [(key, key, f" {say(label):<14}") for key, label in self._keys[2 * y : 2 * y + 2]]
