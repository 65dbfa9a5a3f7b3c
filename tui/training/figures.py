"""Measures and code words as text."""

from collections.abc import Iterable

from grader.common.messages import Language


def fixed(value: float, lang: Language, decimals: int = 3) -> str:
    return f"{value:.{decimals}f}".replace(".", "." if lang == "en" else ",")


def word(bits: Iterable[object]) -> str:
    return "".join("1" if bit else "0" for bit in bits)
