"""Hints that students worked from one file: things in common that chance does not explain.

Students are sorted into groups by what they have in common and never compared pair by pair, so a
ring of any size is one hint, and the cost grows with the class.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, combinations
from math import lgamma, log, log2
from typing import Literal

from grader.grades.copying_traits import FEWEST_PHRASES, Trait, Traits, much_alike

Evidence = Literal["patterns", "shuffled", "figures", "errors", "prose", "model", "thesis"]
Students = tuple[int, ...]

_GUESS_WEIGHT = 10  # a trait's own guess at its rarity counts as this many students
_FEWEST_BITS = 12  # commoner choices are obvious, however many students share them
_CHANCE_GROUPS = 0.1  # an honest class may be expected to have at most this many such groups
_MOST_ERRORS = 8  # of one student, since each pair of them is looked up
_SAMPLE, _MOST_COMPARED = 8, 5  # phrases by which a text is looked up, and texts kept under each


@dataclass(frozen=True)
class Hint:
    students: Students
    shared: dict[Evidence, list[str]]  # the items, where it is worth naming them


def hints(fingerprints: Mapping[int, Traits]) -> list[Hint]:
    """Give one fingerprint for each piece of work, so that partners are never set side by side.

    The hints with the most kinds of evidence come first, and those from print come last.
    """
    shared: dict[Students, dict[Evidence, list[str]]] = defaultdict(dict)
    for kind, students, keys in (*_same_choices(fingerprints), *_same_prose(fingerprints)):
        known = shared[students].setdefault(kind, [])
        known += [key for key in keys if key not in known]
    found = [Hint(students, evidence) for students, evidence in shared.items()]
    found.sort(key=lambda hint: (-len(hint.shared), -len(hint.students), hint.students))
    return found + _from_print(fingerprints)


def _same_choices(
    fingerprints: Mapping[int, Traits],
) -> Iterator[tuple[Evidence, Students, list[str]]]:
    holders: Counter[Trait] = Counter()
    groups: dict[tuple[Evidence, tuple[Trait, ...]], list[int]] = defaultdict(list)
    for student, one in fingerprints.items():
        holders.update({*one.patterns, *one.shapes, *one.errors, *filter(None, [one.figures])})
        groups["patterns", one.patterns].append(student)
        groups["shuffled", one.shapes].append(student)
        if one.figures and one.shapes:  # equal figures alone may only mean an equal seed
            groups["figures", (*one.shapes, one.figures)].append(student)
        for pair in combinations(one.errors[:_MOST_ERRORS], 2):  # one equal slip is chance
            groups["errors", pair].append(student)
    for (kind, traits), students in groups.items():
        if len(students) < 2:
            continue
        reordered = len({fingerprints[student].patterns for student in students}) > 1
        if (reordered or kind != "shuffled") and _beyond_chance(
            traits, len(students), holders, len(fingerprints)
        ):
            keys = [key for trait in traits for key in trait.keys] if kind == "errors" else []
            yield kind, tuple(students), keys


def _beyond_chance(
    traits: Iterable[Trait], size: int, holders: Counter[Trait], class_size: int
) -> bool:
    """Whether `size` students would hardly all have these traits if each had worked alone.

    How common a trait is follows from the rest of the class, so a large ring cannot hide by making
    its own patterns common.
    """
    rest = class_size - size + _GUESS_WEIGHT
    shares = [(holders[it] - size + _GUESS_WEIGHT * 2**-it.bits) / rest for it in traits]
    bits = -sum(map(log2, shares))
    ways = (lgamma(class_size + 1) - lgamma(size + 1) - lgamma(class_size - size + 1)) / log(2)
    return bits >= _FEWEST_BITS and ways - bits * (size - 1) <= log2(_CHANCE_GROUPS)


def _same_prose(
    fingerprints: Mapping[int, Traits],
) -> Iterator[tuple[Evidence, Students, list[str]]]:
    for key in dict.fromkeys(key for one in fingerprints.values() for key in one.phrases):
        texts = {who: one.phrases[key] for who, one in fingerprints.items() if key in one.phrases}
        holders = Counter(chain.from_iterable(texts.values()))
        for students in _alike_texts(texts):
            # Turns of phrase that go round the class are mostly found outside the group.
            within = Counter(chain.from_iterable(texts[student] for student in students))
            own = sum(count >= max(2, holders[phrase] / 2) for phrase, count in within.items())
            if own >= FEWEST_PHRASES / 2:
                yield "prose", students, [key]


def _alike_texts(texts: Mapping[int, frozenset[int]]) -> list[Students]:
    """Texts that share most phrases also share some of their lowest checksums, and meet there."""
    under: dict[int, list[int]] = defaultdict(list)
    group_of: dict[int, list[int]] = {}
    for student, phrases in texts.items():
        sample = sorted(phrases)[:_SAMPLE]
        met = dict.fromkeys(other for phrase in sample for other in under[phrase])
        match = next((other for other in met if much_alike(phrases, texts[other])), None)
        group_of[student] = [] if match is None else group_of[match]
        group_of[student].append(student)
        for phrase in sample:
            under[phrase] = [*under[phrase][1 - _MOST_COMPARED :], student]
    return [tuple(group) for who, group in group_of.items() if group[0] == who and group[1:]]


def _from_print(fingerprints: Mapping[int, Traits]) -> list[Hint]:
    """Those who repeat the model answer or the thesis. They need not know of each other."""
    groups: dict[tuple[Evidence, tuple[str, ...]], list[int]] = defaultdict(list)
    for student, one in fingerprints.items():
        groups["model", one.from_model].append(student)
        groups["thesis", one.from_thesis].append(student)
    return [Hint(tuple(who), {kind: list(keys)}) for (kind, keys), who in groups.items() if keys]
