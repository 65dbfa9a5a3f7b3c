"""What waits at a stop: a few words, its parts, and a small picture."""

import re

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from tui.course.home.stop import Stop
from tui.course.widgets.signs import tally
from tui.shell.words import Panel, Words, say
from tui.widgets.chooser import Menu


class Preview(Panel):
    def __init__(self, stop: Stop) -> None:
        super().__init__(stop.title)
        self._about, self._picture = Words(stop.about), Static(id="sketch")
        self._stop, self.parts = stop, Menu()
        self.parts.display = False

    def compose(self) -> ComposeResult:
        yield VerticalScroll(self._about, can_focus=False)
        yield self.parts
        yield self._picture

    def on_resize(self) -> None:
        shaded, spaced = not self.app.current_theme.ansi, self.size.height >= 11
        picture = sketch(self._stop.sketch, shaded, spaced)
        self._picture.update(picture if picture.plain.count("\n") < self.size.height else "")

    def show(self, stop: Stop) -> None:
        self.retitle(stop.title)
        self._about.show(stop.about)
        self._stop = stop
        self.on_resize()
        self.set_class(bool(stop.contents), "-parted")
        self.parts.display = bool(stop.contents)
        if parts := stop.contents:
            signs = [tally(part.marks, 8) for part in parts]
            width = max(sign.cell_length for sign in signs) + 1
            entries = [
                (part.name, sign.truncate(width, pad=True) + Content(say(part.title)))
                for part, sign in zip(parts, signs, strict=True)
            ]
            current = next(part.name for part in parts if part.opens == stop.opens)
            self.parts.fill(entries, current)


# `<1>` is an active input, `(1)` an active output, `[1]` a weight in use, `{1}` an idle weight,
# and `:0:` an inactive node.
_SKETCHES = {
    "letter": """
▓▓    ▓▓     ██    ██
▓▓    ▓▓     ██    ██
▓▓▓▓▓▓▓▓  →  ████████
········     ██    ██
········     ██    ██""",
    "workbench": """
<1>━━[1]━━━━━━━[1]━━[1]━
:0:───┃───{1}──{1}───┃──
<1>━━[1]━━[1]━━━━━━━[1]━
:0:──{1}───│───{1}───┃──
      █    ▄    ▄    █
     (1)  :0:  :0:  (1)""",
    "layers": """
<1>━[1]━━━━━
<1>━[1]━[1]━
     ┃   │
    (1)━━━━━━━[1]━━━━━━
        :0:────┃──{1}──
              (1) :0:""",
    "damage": """
<1>━━[1]━━━━━━━[1]━━[1]━
 ✗ ───┃───{1}──{1}───┃──
<1>━━[1]━━[1]━━━━━━━ ✗ ━
:0:──{1}───│───{1}───│──
      █    ▄    ▄    ▄
     (1)  :0:  :0:  :0:""",
    "pictures": """
··▓▓··▓▓     ··████··
▓▓····▓▓     ██····██
▓▓··▓▓▓▓  →  ████████
····▓▓▓▓     ██····██
▓▓······     ██····██""",
    "capacity": """
│                  ▂▄▆██
│               ▂▆██████
│             ▃█████████
│           ▃███████████
│      ▁▂▃▆█████████████
└───────────────────────""",
    "lab": """
··▓▓▓▓··
▓▓····▓▓
▓▓▓▓▓▓▓▓  →  (1) :0: (1)
▓▓······
··▓▓▓▓··""",
}
_PARTS = {
    r"<1>": "bold $background on $primary",
    r"\(1\)": "bold $background on $accent",
    r"\[1\]": "bold $background on $foreground",
    r"\{1\}|:0:": "$text-muted on $panel",
    r"[━▓]+": "$primary",
    r"[┃▁-█]+": "$accent",
    r"[─│└·]+": "$wire",
    r"✗": "bold $error",
}


def _spaced(wiring: str) -> str:
    """With a line of upright wires between the rows, each as active as what lies below it."""
    rows = wiring.split("\n")
    width, lines = max(map(len, rows)), rows[:1]
    for at in range(1, len(rows)):
        above, below = rows[at - 1].ljust(width), [row.ljust(width) for row in rows[at:]]
        wires = ""
        for x, upper in enumerate(above):
            ends = {row[x - 1 : x + 1] for row in below} if x > 3 and upper not in " █▄" else ()
            wires += "┃" if "(1" in ends else "│" if ":0" in ends else " "
        lines += [wires, rows[at]] if wires.strip() else [rows[at]]
    return "\n".join(lines)


def sketch(name: str, shaded: bool, spaced: bool) -> Content:
    drawing = _SKETCHES.get(name, "").lstrip("\n")
    drawing = _spaced(drawing) if spaced and drawing.startswith("<1>") else drawing
    picture = Content(re.sub(r"[<>()\[\]{}:]", " ", drawing).replace("▓", "█"))
    for pattern, style in _PARTS.items():
        for found in re.finditer(pattern, drawing):
            picture = picture.stylize(style if shaded or " on " not in style else "", *found.span())
    return picture
