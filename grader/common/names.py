"""Comparing people's names and ids, however a system or a student has spelled them."""

import re
import unicodedata

_PARTICLES = {
    "da", "de", "del", "den", "der", "di", "dos", "du", "el", "het", "in", "la", "le", "op", "t",
    "te", "ten", "ter", "van", "vd", "vom", "von", "zu", "zum", "zur",
}  # fmt: skip
# How letters are typed on a keyboard that lacks them. `words` itself drops accents.
_STAND_INS = [
    str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ı": "i"}),
    str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "æ": "ae", "å": "aa", "đ": "dj"}),
]


def words(name: str) -> list[str]:
    """`Zoë de Vries` as `zoe`, `de`, `vries`."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", name.casefold())


def natural_order(text: str) -> str:
    """A key that sorts `Test2` before `Test10`."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), text)


def squashed(name: str) -> str:
    """`Zoë de Vries` as `zoedevries`."""
    return "".join(words(name))


def spellings(name: str) -> set[str]:
    """Each rotation of the words, squashed, so that `Vries, Zoë de` matches `Zoë de Vries`."""
    parts = words(name)[:12]
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def typings(name: str) -> list[str]:
    """`Müller`, and also `mueller`."""
    if name.isascii():
        return [name]
    lower = unicodedata.normalize("NFC", name).lower()
    return [name, *(lower.translate(table) for table in _STAND_INS)]


def is_particle(text: str) -> bool:
    """True of `de` and of `van der`."""
    return set(words(text)) <= _PARTICLES


def without_particles(name: str) -> str:
    """`Bram de Wit` as `bram wit`. In `Le Minh`, `Le` is a name and stays."""
    kept = [word for word in words(name) if word not in _PARTICLES]
    return " ".join(kept) if len(kept) > 1 else name


def alike(name: str, other: str) -> bool:
    """Whether `name` has a word in `other`, which may be squashed: true of most nicknames."""
    return any(_has_word(one, squashed(two)) for one in typings(name) for two in typings(other))


def _has_word(name: str, letters: str) -> bool:
    parts = [word for word in words(name) if len(word) > 2 and word not in _PARTICLES]
    return any(word in letters for word in parts) or letters in spellings(name)


def id_key(id: str) -> str:
    """One spelling of an id. Brightspace puts `#` before it."""
    return same_student(id.strip().lstrip("#"))


def same_student(student_id: str) -> str:
    """One spelling of an id: spreadsheets drop its leading zeros, and people vary its case."""
    folded = student_id.strip().casefold()
    return folded.lstrip("0") or folded
