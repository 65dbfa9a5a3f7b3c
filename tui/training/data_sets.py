"""The built-in patterns, and the figures that a code for them is compared with."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from string import ascii_uppercase

import numpy as np

from assignments.letters import PUBLISHED_FIGURES, UNTRAINED_FIGURES, WIDTH, Letter, letters
from engine.pm.codes import Measures, Source, mean, measure, rank_code
from engine.pm.experiment import Method, Recipe, assess, generator, start, untrained
from grader.common.messages import Message, Refusal


@dataclass(frozen=True, eq=False)
class DataSet:
    name: str  # what `--data` takes to give this set
    title: Message
    source: Source
    pattern_names: tuple[str, ...]  # users' text: show it through `plain` or in a Message
    width: int  # of a pattern, when it is drawn as a picture
    input_names: tuple[str, ...] = ()  # from a file's header, if it has one
    factorial_units: int | None = None  # so many are known to keep all information with R = 0

    @property
    def is_thesis(self) -> bool:
        """Only on all the letters do the published figures and the exercises apply."""
        return self.name == "letters"

    @property
    def usual_units(self) -> int:
        return self.factorial_units or 8


_FREQUENCIES = {"four": [1] * 4, "uneven": [1, 2, 2, 4], "eight": [1] * 8, "sixteen": [1] * 16}
_ONE_HOT = "-one-hot"
BUILT_IN = ("letters", *_FREQUENCIES, *(name + _ONE_HOT for name in _FREQUENCIES))
CHOSEN_LETTERS = "letters:"


def built_in(name: str) -> DataSet:
    """One of BUILT_IN, or some of the letters, as in `letters:aeiou`. Raises Refusal."""
    if name.startswith(CHOSEN_LETTERS):
        return chosen_letters(name.removeprefix(CHOSEN_LETTERS))
    if name not in BUILT_IN:
        raise Refusal(Message("pm_data.unknown", name=name, known=list(BUILT_IN)))
    return _all_letters() if name == "letters" else _small_problem(name)


def chosen_letters(characters: str) -> DataSet:
    """These letters, in the thesis's proportions. Order and repeats do not matter."""
    known = {letter.character for letter in letters()}
    if unknown := sorted(set(characters) - known):
        raise Refusal(Message("pm_data.no_such_letter", letters=unknown[:10]))
    chosen = [letter for letter in letters() if letter.character in characters]
    if len(chosen) < 2:
        raise Refusal(Message("pm_data.two_letters"))
    if len(chosen) == len(known):
        return _all_letters()
    text = "".join(letter.character for letter in chosen)
    return _letter_set(CHOSEN_LETTERS + text, Message("pm_data.some_letters", letters=text), chosen)


@cache
def _all_letters() -> DataSet:
    return _letter_set("letters", Message("pm_data.letters"), list(letters()))


def _letter_set(name: str, title: Message, chosen: list[Letter]) -> DataSet:
    source = Source.of([one.pixels for one in chosen], [one.probability for one in chosen])
    return DataSet(name, title, source, tuple(one.character for one in chosen), WIDTH)


@cache
def _small_problem(name: str) -> DataSet:
    frequencies = _FREQUENCIES[name.removesuffix(_ONE_HOT)]
    count = len(frequencies)
    bits = (count - 1).bit_length()
    if len(set(frequencies)) == 1:
        patterns = Message("pm_data.equally_likely", count=count)
    else:
        patterns = Message("pm_data.uneven")
    if name.endswith(_ONE_HOT):
        pixels, title = np.eye(count), Message("pm_data.one_hot", patterns=patterns)
    else:
        pixels = np.array(list(product([0, 1], repeat=bits)))
        title = Message("pm_data.words", patterns=patterns, bits=bits)
    source, names = Source.of(pixels, frequencies), tuple(ascii_uppercase[:count])
    return DataSet(name, title, source, names, pixels.shape[1], factorial_units=bits)


PUBLISHED = {units: Measures(*figures) for units, figures in PUBLISHED_FIGURES.items()}
UNTRAINED = {units: Measures(*figures) for units, figures in UNTRAINED_FIGURES.items()}
PUBLISHED_PIXEL_REDUNDANCY = 13.41


@lru_cache(4)
def raw_pixels(data: DataSet) -> Measures:
    """Of the patterns themselves, taken as a code."""
    return measure(data.source.pixels > 0, data.source.probabilities)


@lru_cache(4)
def ranked(data: DataSet) -> Measures:
    """Of the code that numbers the different patterns by their probability."""
    return measure(rank_code(data.source.distinct), data.source.distinct)


ALL_LETTERS = built_in("letters")
LETTERS, PIXELS = ALL_LETTERS.source, raw_pixels(ALL_LETTERS)


@lru_cache(64)
def baseline(units: int, method: Method, data: DataSet = ALL_LETTERS) -> Measures:
    """The mean of 200 untrained networks, or of fewer for large data.

    Whitening gives the exact method and the search a head start.
    """
    source, rng = data.source, generator(0, units)
    runs = max(3, min(200, 200_000 // max(source.pixels.shape)))
    if method == "online":
        return mean(untrained(source, units, runs, rng))
    return mean(assess(source, start(source, Recipe(units, "exact", steps=0), runs, rng).weights))
