"""A face that wears the features which are active in a pattern."""

from collections.abc import Collection

from textual.content import Content
from textual.widget import Widget

_FACE = """


   ╭─────────╮
   │         │
  (│  •   •  │)
   │    ╵    │
   │  ╰───╯  │
   ╰─────────╯
"""
_FEATURES = {
    "curls": """


  @@@@@@@@@@@@@
 @@@@       @@@@
@@@           @@@
""",
    "hat": """
    ▄███████▄
    █████████
 ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
""",
    "glasses": """




    ─(•)─(•)─
""",
    "earring": """





  O           O
""",
    "beard": """





   ▒         ▒
   ▒▒▒     ▒▒▒
   ▒▒▒▒▒▒▒▒▒▒▒
     ▒▒▒▒▒▒▒
""",
}
FEATURES = tuple(_FEATURES)
_WIDTH, _HEIGHT = 17, 9


class Portrait(Widget):
    _worn: Collection[str] = ()

    def show(self, worn: Collection[str]) -> None:
        self._worn = worn
        self.refresh()

    def render(self) -> Content:
        layers = [(_FACE, "$foreground")]
        layers += [(it, "bold $primary") for name, it in _FEATURES.items() if name in self._worn]
        cells = [[(" ", "")] * _WIDTH for _ in range(_HEIGHT)]
        for drawing, style in layers:
            for y, line in enumerate(drawing.splitlines()[1:]):
                for x, glyph in enumerate(line):
                    if glyph != " ":
                        cells[y][x] = glyph, style
        return Content("\n").join(Content.assemble(*row) for row in cells)
