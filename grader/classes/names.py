"""Comparing people's names and ids, however a system or a student has spelled them."""

import re
import unicodedata

from grader.assignment.model import same_student

_PARTICLES = {"van", "von", "der", "den", "ter", "ten", "del"}


def words(name: str) -> list[str]:
    """`Zoë de Vries` as `zoe`, `de`, `vries`."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name)
        name = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", name.casefold())


def squashed(name: str) -> str:
    return "".join(words(name))


def spellings(name: str) -> set[str]:
    """The squashed name from each of its words on, so that `Vries, Zoë de` is `Zoë de Vries`."""
    parts = words(name)[:12]
    return {"".join(parts[start:] + parts[:start]) for start in range(len(parts))}


def alike(name: str, other: str) -> bool:
    """Whether `name` has a word in `other`, which may be squashed: true of most nicknames."""
    letters = squashed(other)
    parts = [word for word in words(name) if len(word) > 2 and word not in _PARTICLES]
    return letters in spellings(name) or any(word in letters for word in parts)


def id_key(id: str) -> str:
    """One spelling of an id. Brightspace puts `#` before it."""
    return same_student(id.strip().lstrip("#"))
