"""Lines of styled text as an SVG picture of a terminal.

It draws blocks, box lines and Braille itself, so that cells join without seams.
"""

import unicodedata
from collections.abc import Iterator, Sequence
from html import escape

from rich.cells import cell_len
from rich.color import ColorSystem, blend_rgb
from rich.console import COLOR_SYSTEMS
from rich.segment import Segment
from rich.style import Style
from rich.terminal_theme import TerminalTheme

WIDTH, HEIGHT = 10, 20  # of a cell, in pixels
Box = tuple[float, float, float, float]  # left, top, width and height within a cell


def _terminal(colours: str) -> TerminalTheme:
    background, text, *normal, grey = (tuple(bytes.fromhex(it)) for it in colours.split())
    return TerminalTheme(background, text, normal, [grey, *normal[1:]])


_DARK = _terminal("161a22 dee3ec 3b4252 f07178 8fd694 f2cc6b 6ea8fe d9a0f5 62d3e3 d8dee9 667085")
_LIGHT = _terminal("ffffff 202020 000000 c01c28 1a7f37 a06a00 1c5fd0 9a30b0 0a8090 d0d0d0 808080")
_QUADRANTS = dict(zip("▖▗▘▙▚▛▜▝▞▟▀▐", (4, 8, 1, 13, 9, 7, 11, 2, 6, 14, 3, 10), strict=True))
_SIDES = {"HORIZONTAL": ("LEFT", "RIGHT"), "VERTICAL": ("UP", "DOWN")}


def terminal_svg(lines: Sequence[Sequence[Segment]], color_system: str | None, dark: bool) -> str:
    terminal, system = _DARK if dark else _LIGHT, COLOR_SYSTEMS[color_system or "truecolor"]
    shapes, letters, columns = [], [], 0
    for row, line in enumerate(lines):
        x, y = 0, row * HEIGHT
        for text, given, _ in line:
            style = given or Style()
            front, behind = _colours(style, terminal, system)
            shapes.append(_rectangle(x, y, (0, 0, cell_len(text) * WIDTH, HEIGHT), behind))
            if style.underline:
                shapes.append(_rectangle(x, y, (0, HEIGHT - 2, cell_len(text) * WIDTH, 1), front))
            font = ' font-weight="bold"' * bool(style.bold)
            font += ' font-style="italic"' * bool(style.italic)
            for glyph in text:
                if boxes := list(_boxes(glyph)):
                    shapes += [_rectangle(x, y, box, front) for box in boxes]
                elif glyph not in " \u2800":
                    place = f'x="{x}" y="{y + 15}"'
                    letters.append(f'<text {place} fill="{front}"{font}>{escape(glyph)}</text>')
                x += cell_len(glyph) * WIDTH
        columns = max(columns, x)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{columns}" height="{len(lines) * HEIGHT}">'
        f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>'
        '<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.4">'
        f"{''.join(letters)}</g></svg>"
    )


def _colours(style: Style, terminal: TerminalTheme, system: ColorSystem) -> tuple[str, str]:
    front, behind = terminal.foreground_color, terminal.background_color
    if style.color:
        front = style.color.downgrade(system).get_truecolor(terminal)
    if style.bgcolor:
        behind = style.bgcolor.downgrade(system).get_truecolor(terminal, foreground=False)
    if style.dim:
        front = blend_rgb(front, behind, 0.45)
    return (behind.hex, front.hex) if style.reverse else (front.hex, behind.hex)


def _rectangle(x: int, y: int, box: Box, colour: str) -> str:
    left, top, width, height = box
    place = f'x="{x + left:g}" y="{y + top:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} fill="{colour}"/>'


def _boxes(glyph: str) -> Iterator[Box]:
    """The rectangles that make up a glyph; none if it is left to the font."""
    code = ord(glyph)
    if glyph in _QUADRANTS:
        for at in (at for at in range(4) if _QUADRANTS[glyph] >> at & 1):
            yield at % 2 * WIDTH / 2, at // 2 * HEIGHT / 2, WIDTH / 2, HEIGHT / 2
    elif "▁" <= glyph <= "█":
        height = (code - ord("▀")) * HEIGHT / 8
        yield 0, HEIGHT - height, WIDTH, height
    elif "▉" <= glyph <= "▏":
        yield 0, 0, (ord("▐") - code) * WIDTH / 8, HEIGHT
    elif glyph == "▔":
        yield 0, 0, WIDTH, HEIGHT / 8
    elif "\u2800" <= glyph <= "\u28ff":
        dots = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
        yield from ((1 + 5 * x, 1 + 5 * y, 3, 3) for n, (x, y) in enumerate(dots) if code >> n & 1)
    elif "─" <= glyph <= "╿":
        yield from _arms(unicodedata.name(glyph).removeprefix("BOX DRAWINGS "))


def _arms(name: str) -> Iterator[Box]:
    """A box line's name, such as VERTICAL LIGHT AND HORIZONTAL HEAVY, says how it is drawn."""
    if any(word in name for word in ("DASH", "DOUBLE", "DIAGONAL")):
        return
    thick = 1
    for part in name.split(" AND "):
        thick = 3 if "HEAVY" in part else 1 if "LIGHT" in part else thick
        x, y = WIDTH // 2 - thick // 2, HEIGHT // 2 - thick // 2
        arms = {
            "LEFT": (0, y, x + thick, thick),
            "RIGHT": (x, y, WIDTH - x, thick),
            "UP": (x, 0, thick, y + thick),
            "DOWN": (x, y, thick, HEIGHT - y),
        }
        sides = [side for word in part.split() for side in _SIDES.get(word, (word,))]
        yield from (arms[side] for side in sides if side in arms)
