"""One of a question's options, by its letter or by its own words."""

import re
from collections.abc import Sequence

from grader.i18n import LANGUAGES, Message, Refusal
from grader.reading.keys import fold
from grader.reading.text import excerpt, normalised
from grader.reading.values import ALTERNATIVE, MAX_WORDY

LETTERS = "abcdef"

_LEAD_IN = r"(?:(?:option|answer|optie|antwoord|antwort)(?: is| ist)?\W+)?"
_LETTER = rf"\W*{_LEAD_IN}([a-z])(?:$| ?[^\w\s'’]+| (?=because|omdat|want|weil|denn))(.*)"
_SECOND_THOUGHT = rf"\W*(?:{ALTERNATIVE}\b|(?:(?:and|en|und) )?[a-z]\W*$|[a-z] ?[,/])"


def read_letter(text: str, options: Sequence[Message]) -> int:
    """The index of the option. `b`, `(B)`, `b) its words` and its words alone are all the same."""
    words = " ".join(normalised(text[:MAX_WORDY]).split()).casefold()
    meant = _worded(words, options)
    if (found := re.fullmatch(_LETTER, words)) and found[1] in LETTERS[: len(options)]:
        letter, rest = LETTERS.index(found[1]), _worded(found[2], options)
        if rest:
            meant = {letter} if letter in rest else {letter, *rest}
        elif not found[2] or not (meant or re.match(_SECOND_THOUGHT, found[2])):
            meant = {letter}
    if len(meant) != 1:
        last = LETTERS[len(options) - 1]
        raise Refusal(Message("problems.not_letter", text=excerpt(text), last=last))
    return meant.pop()


def _worded(words: str, options: Sequence[Message]) -> set[int]:
    typed = fold(words.replace("->", "→"))
    spellings = ({fold(option.text(lang)) for lang in LANGUAGES} for option in options)
    return {index for index, spelled in enumerate(spellings) if typed and typed in spelled}
