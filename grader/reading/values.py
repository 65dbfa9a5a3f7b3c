"""Numbers, yes or no, and `none`, with or without words around them.

Each reader raises Refusal with what is wrong and how to write it.
"""

import re
from typing import NamedTuple

from grader.i18n import Message, Refusal
from grader.reading.text import excerpt, normalised

MAX_WORDY = 1_000  # characters of a short answer with its remarks

NEGATION = r"(?:not|n't|never|niet|geen|nicht|keine?)"
ALTERNATIVE = r"(?:or|of|oder|maybe|perhaps|misschien|vielleicht)"
_REASON = r"(?:because|since|as|want|omdat|aangezien|weil|denn|da)"

_NUMBER = re.compile(
    r"(?<![\w.,])(?P<number>[-+]?(?:\d++(?:[.,]\d++)?|[.,]\d++)(?:e[-+]?\d{1,2})?)"
    r"(?: ?(?:±|\+/?-) ?[\d.,]+)?"
    r"(?: ?(?:(?P<percent>%|per ?cent|procent|prozent)|(?P<bits>bits?)))?+(?!\w|[.,]\d)"
)
_WORKING = re.compile(r"[\d\s.,()/*×x:%+-]+=(?= ?[\d.,])")  # as in `2/2 × 100 = 100`
_DENIED = re.compile(rf"(?:\b{NEGATION}|\bthan|\bdan|\bals|\bover|\bunder|[<>≤≥]=?) ?$")
_LINK = re.compile(rf"[ ,(]*(?:(?:{ALTERNATIVE}|to|tot|bis|and|en|und) ?)+|[ ,/*×x:–-]*")

_YES = {"yes", "y", "yep", "yup", "yeah", "true", "ja", "j", "jawel", "jazeker", "waar", "wahr"}
_NO = {"no", "n", "nope", "nah", "false", "nee", "neen", "nein", "nö", "onwaar", "falsch"}
# Every such question asks whether something is solved or possible. A bare `possible` may be a
# doubt, but its denial is a no.
_DENIAL = re.compile(
    r"^\W*(?:(?:it|that|this|het|dat|dit|es|das)(?:['’]s| ist?) )?"
    r"(?:(?:not|niet|nicht) (?:possible|solved|mogelijk|opgelost|möglich|gelöst)"
    r"|impossible|onmogelijk|unmöglich)\b"
)
_SUBJECT = r"(?:i|it|the|this|that|my|not|ik|het|de|dit|dat|mijn|niet|ich|es|das|der|die|nicht)"
_FIRST_WORD = re.compile(rf"\W*(\w+)(?: ?[^\w ]|$| (?:{_REASON}|{_SUBJECT})\b)")
_CLOSING_WORD = re.compile(
    rf"(\b{NEGATION} )?\b(yes|no|ja|neen?|nein)(?= ?[^\w ]|$| (?:{_REASON}|{ALTERNATIVE})\b)"
)

_SILENCE = re.compile(
    r"∅|(?:none|nothing|silence|silent|empty|all zeroe?s|no (?:output|active|node)\w*"
    r"|geen|niets|niks|leeg|stilte|kein(?:e[rs]?|s)?|nichts|leer|stille)"
    r"(?: (?:nodes?|outputs?|is|active|fires?|knoop|knopen|actief|ausgabe|knoten|aktiv))*"
)
_UNTAUGHT = {"-", "–", "—", "not taught", "n/a", "niet", "nvt", "n.v.t", "entfällt"} | _NO
_REMARK = re.compile(rf" ?(?:\(|,| {_REASON}\b)[^\d]*$")


class Number(NamedTuple):
    value: float
    percent: bool
    grouped: float | None  # the other reading of `1,409` or `1.409`


def read_number(text: str, if_unreadable: str = "reading.not_number") -> Number:
    words = _words(text)
    if working := _WORKING.match(words):
        words = words[working.end() :]
    found = _the_number(words) if len(text) <= MAX_WORDY else None
    if not found or len(found["number"]) > 30:
        raise Refusal(Message(if_unreadable, text=excerpt(text)))
    written = found["number"].replace(",", ".")
    grouped = float(written.replace(".", "")) if re.fullmatch(r"[1-9]\.\d{3}", written) else None
    return Number(float(written), bool(found["percent"]), grouped)


def _the_number(words: str) -> re.Match[str] | None:
    """The one number that is meant as the answer, or None if a reader could doubt which it is."""
    if alone := _NUMBER.fullmatch(words):
        return alone
    numbers = [n for n in _NUMBER.finditer(words) if not _DENIED.search(words, 0, n.start())]
    aside = re.search(rf"\(|\b{_REASON}\b", words)
    main = [n for n in numbers if not aside or n.start() < aside.start()] or numbers
    with_unit = [n for n in main if _unit(n)]
    if not (with_unit or len(main) == 1):
        return None
    chosen = (with_unit or main)[0]
    for other in numbers:
        first, second = sorted((chosen, other), key=lambda n: n.start())
        linked = _LINK.fullmatch(words, first.end(), second.start())
        rival = _unit(other) and _unit(chosen) in (None, _unit(other))
        if other is not chosen and (linked or rival) and not _agree(chosen, other):
            return None
    return chosen


def _unit(number: re.Match[str]) -> str | None:
    return "percent" if number["percent"] else "bits" if number["bits"] else None


def _agree(*numbers: re.Match[str]) -> bool:
    """Whether they are one figure, as `14.09` and `1409%` are."""
    values = (float(n["number"].replace(",", ".")) / (100 if n["percent"] else 1) for n in numbers)
    return len({round(value, 9) for value in values}) == 1


def read_verdict(text: str) -> bool:
    words = _DENIAL.sub("no", _words(text))
    said = {word for negated, word in _CLOSING_WORD.findall(words) if not negated}
    if first := _FIRST_WORD.match(words):
        said.add(first[1])
    opening = re.match(r"\W*(yes|no|ja|nee|nein) (?:and|en|und|but|maar|aber)\b", words)
    if opening:
        said.add(opening[1])
    verdicts = {word in _YES for word in said if word in _YES | _NO}
    if len(verdicts) != 1 or len(text) > MAX_WORDY:
        raise Refusal(Message("reading.not_verdict", text=excerpt(text)))
    return verdicts.pop()


def says_silence(text: str) -> bool:
    """Whether these words mean that no node is active."""
    return bool(_SILENCE.fullmatch(_without_remark(text)))


def says_none(text: str) -> bool:
    """Whether these words mean that an input is taught nothing."""
    return _without_remark(text) in _UNTAUGHT or says_silence(text)


def _without_remark(text: str) -> str:
    return _REMARK.sub("", _words(text).lstrip("(")).rstrip(").!")


def _words(text: str) -> str:
    return " ".join(normalised(text[: MAX_WORDY + 1]).split()).strip("\"'`*").casefold()
