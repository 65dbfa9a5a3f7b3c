"""Measures and code words as text, and two figures that help to read the measures."""

from collections.abc import Iterable, Sequence

from engine.pm.codes import Measures, mean, spread
from grader.common.messages import Language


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


def bits_said(found: Measures) -> float:
    """What the bits tell one by one, added up: the news and the repeats together."""
    return found.information * (1 + found.redundancy)


def most_dependency(entropy: float) -> float:
    """No code has a higher D, since a bit adds at most a quarter of what it alone has to tell."""
    return entropy / 4
