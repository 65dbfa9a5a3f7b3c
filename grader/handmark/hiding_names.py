"""Taking a class's names and ids out of what its students wrote."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from grader.common.names import id_key, is_particle, spellings, squashed, typings, words
from grader.submissions.submission import Submission

HIDDEN = "(…)"
_ADDRESS = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_TOKEN = re.compile(r"[^\W_]+")
_PART = re.compile(r"\d+|[^\W\d_]+")
_UNSPACED = "\u2e80"  # from here on come scripts that have no spaces between words
_WRITERS_OF_A_WORD = 3


class NameHider:
    """A classmate may be called Will, so a name that is also a word goes only with its capital."""

    def __init__(self, everyone: list[Submission], prose: Iterable[str], course_text: str) -> None:
        self._own: dict[str, set[str]] = {}
        for one in everyone:
            self._own.setdefault(one.key, set()).update(_marks_of(one))
        self._all = set().union(*self._own.values())
        writers = Counter(word for text in prose for word in set(_TOKEN.findall(text)))
        self._ordinary = {word for word, count in writers.items() if count >= _WRITERS_OF_A_WORD}
        self._ordinary |= set(_TOKEN.findall(course_text))
        unspaced = sorted((it for it in self._all if it[0] >= _UNSPACED), key=len, reverse=True)
        self._unspaced = re.compile("|".join(map(re.escape, unspaced)) or "(?!)")

    def hide(self, text: str, writer: Submission | None = None) -> str:
        own = self._own[writer.key] if writer else set()

        def gives_away(token: str) -> bool:
            if token.isdigit():  # the number of a row, or a pattern, is no id
                is_bits = not token.strip("01")
                return len(token) > 2 and id_key(token) in (own if is_bits else self._all)
            word = squashed(token)
            if word.removesuffix("s") in self._all and token.lower() not in self._ordinary:
                return True  # also the genitive, as in `Annas Netz`
            return word in own or (
                word in self._all and not (token.islower() and token in self._ordinary)
            )

        def hidden(found: re.Match[str]) -> str:
            return (
                HIDDEN if any(map(gives_away, {found[0], *_PART.findall(found[0])})) else found[0]
            )

        text = _ADDRESS.sub(HIDDEN, unicodedata.normalize("NFC", text))
        return _TOKEN.sub(hidden, self._unspaced.sub(HIDDEN, text))


def _marks_of(one: Submission) -> set[str]:
    """Every word of the student's names, and every id and user name."""
    claim, origin = one.upload and one.upload.claim, one.origin
    partners = one.upload.partners if one.upload else ()
    names = [one.name, claim and claim.name, origin and origin.name, *(it.name for it in partners)]
    ids = [one.id, claim and claim.id, *one.ids, *(it.id for it in partners)]
    found = set()
    for name in (typed for it in names if isinstance(it, str) for typed in typings(it)):
        found |= {it for it in words(name) if not is_particle(it) and len(it) > 1} | spellings(name)
    for id in (it.partition("@")[0] for it in ids if isinstance(it, str)):
        found |= {id_key(it) for it in (squashed(id), *words(id), *re.findall(r"\d{4,}", id))}
    return {it for it in found if len(it) > 1 or it.isdigit()}
