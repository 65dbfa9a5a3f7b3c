"""Measures, code words and letters as text."""

from collections.abc import Iterable, Sequence

from assignments.letters import letters
from engine.pm.codes import Measures, mean, spread
from grader.i18n import Language, Message


def fixed(value: float, lang: Language, decimals: int = 3) -> str:
    return f"{value:.{decimals}f}".replace(".", "." if lang == "en" else ",")


def with_spread(runs: Sequence[Measures], lang: Language, few_glyphs: bool = False) -> list[str]:
    sign = "+-" if few_glyphs else "±"
    return [
        fixed(centre, lang) + (f" {sign} {fixed(width, lang)}" if len(runs) > 1 else "")
        for centre, width in zip(mean(runs), spread(runs), strict=True)
    ]


def word(bits: Iterable[object]) -> str:
    return "".join("1" if bit else "0" for bit in bits)


def name(letter: int, lang: Language) -> str:
    character = letters()[letter].character
    return Message("lab.space").text(lang) if character == " " else character


def names(group: Iterable[int], lang: Language, most: int = 82) -> str:
    """The most common first."""
    ranked = sorted(group, key=lambda letter: -letters()[letter].probability)
    more = f" (+{len(ranked) - most})" if len(ranked) > most else ""
    return " ".join(name(letter, lang) for letter in ranked[:most]) + more
