"""Measures and code words as text."""

from collections.abc import Iterable, Sequence

from engine.pm.codes import Measures, mean, spread
from grader.i18n import Language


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
