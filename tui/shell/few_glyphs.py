"""Stand-ins for the characters that a poor terminal cannot show."""

import codecs
import os
import sys
import unicodedata

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_LOOKALIKES = {
    ".": "·∙…░▁▂",
    "-": "─━═╌╍┄┈╴╶╸╺–—−▔",
    "|": "│┃║╎╏┆┊╵╷▏▕▎▍▌",
    ":": "÷▒▪",
    ">": "→▶►▸›»≥⇒",
    "<": "←◀◄◂‹«≤",
    "^": "↑▲",
    "v": "↓▼",
    "*": "•●◆★",
    "o": "○◦□◇°",
    "x": "×✗✘",
    "+": "✓✔±",
    "#": "■",
    "~": "≈",
    "'": "‘’‚",
    '"': "“”„",
    "s": "ß",
    "L": "λ",
    " ": "\u2800",
}
_STAND_INS = {glyph: plain for plain, glyphs in _LOOKALIKES.items() for glyph in glyphs}
_RANGES = (("\u2500", "\u257f", "+"), ("\u2580", "\u259f", "#"), ("\u2800", "\u28ff", "*"))
_CONSOLE = bytes(range(128, 256)).decode("cp437") + "←↑→↓•○▲▼►◄×"


class _Glyphs(dict[int, str]):
    """A table for `str.translate`. A stand-in is as wide as its glyph, so that no layout moves."""

    def __missing__(self, code: int) -> str:
        glyph = chr(code)
        bare = unicodedata.normalize("NFKD", glyph)[0]
        family = next((plain for low, high, plain in _RANGES if low <= glyph <= high), "?")
        self[code] = _STAND_INS.get(glyph, bare if bare.isascii() else family) * cell_len(glyph)
        return self[code]


class FewGlyphs(LineFilter):
    """Replaces on its way out each character that is neither ASCII nor in `kept`."""

    def __init__(self, kept: str = "") -> None:
        super().__init__()
        self._table = _Glyphs({ord(glyph): glyph for glyph in kept})

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            part if part.text.isascii() else Segment(part.text.translate(self._table), part.style)
            for part in segments
        ]


def glyph_filter(ascii: bool) -> FewGlyphs | None:
    """What this terminal needs: ASCII alone, the Linux console's small font, or no filter."""
    if ascii:
        return FewGlyphs()
    return FewGlyphs(_CONSOLE) if os.environ.get("TERM") == "linux" else None


def speaks_unicode() -> bool:
    return sys.__stderr__ is None or codecs.lookup(sys.__stderr__.encoding).name == "utf-8"
