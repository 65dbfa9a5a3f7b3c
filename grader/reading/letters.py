"""One of a question's options, by its letter or by its own words."""

import re
from collections.abc import Sequence

from grader.i18n import LANGUAGES, Message, Refusal
from grader.reading.text import excerpt
from grader.reading.values import OwnName, bare, no_name

LETTERS = "abcdef"

_LETTER = re.compile(r"(?:option |optie )?\(?([a-z])(?:[).:]|(?= )|$) ?(.*)")


def read_letter(text: str, options: Sequence[Message], is_own: OwnName = no_name) -> int:
    """The index of the option. `b`, `(B)`, `b) its words` and its words alone are all the same."""
    words, letters = bare(text, is_own), LETTERS[: len(options)]
    meant = _with_words(words, options)
    if (found := _LETTER.fullmatch(words)) and found[1] in letters:
        index, rest = letters.index(found[1]), found[2]
        if not rest:  # the app writes this, so it is the letter even if an option is called `B`
            return index
        if index in _with_words(rest, options):
            meant.add(index)
    if len(meant) != 1:
        raise Refusal(Message("problems.not_letter", text=excerpt(text), last=letters[-1]))
    return meant.pop()


def _with_words(words: str, options: Sequence[Message]) -> set[int]:
    """The options that have exactly these words, in any language."""
    spellings = ({_spelling(option.text(lang)) for lang in LANGUAGES} for option in options)
    typed = _spelling(words)
    return {index for index, spelled in enumerate(spellings) if typed in spelled}


def _spelling(words: str) -> str:
    return re.sub("[ ()]", "", bare(words)).replace("->", "→").removesuffix(".")
