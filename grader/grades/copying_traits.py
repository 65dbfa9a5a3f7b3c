"""What one student's work has that a copy would have too. `copying_hints.py` compares these."""

import re
import zlib
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from assignments.letters import PUBLISHED_FIGURES
from grader.assignment.model import Assignment
from grader.automark.marked_answers import MarkedAnswers
from grader.common.grids import compact
from grader.common.messages import LANGUAGES, Message
from grader.questions.core.mark import Mark

FEWEST_PHRASES = 12  # so fifteen words; shorter texts are alike by chance
_PHRASE, _MOST_LETTERS = 4, 5000
_FEWEST_CELLS = 12  # of a wrong matrix; smaller ones are alike by chance
_ERROR_BITS, _FIGURE_BITS = 8, 1
_PUBLISHED_ENOUGH = 8  # an honest figure, rounded, often equals the thesis's; so many do not
_MEASURES = ("information", "redundancy", "dependency")
_WORD = re.compile(r"\w+")


class Trait(NamedTuple):
    """One choice or slip of a student's."""

    keys: tuple[str, ...]
    value: tuple[object, ...]
    bits: float  # a low guess at how rare it is, which counts where the class is too small to tell


@dataclass(frozen=True)
class Traits:
    patterns: tuple[Trait, ...]  # the invented ones, a trait for each layer of nodes
    shapes: tuple[Trait, ...]  # the same, whatever the order of the nodes
    figures: Trait | None  # from the student's own experiments
    errors: tuple[Trait, ...]  # wrong matrices that no misconception explains
    phrases: dict[str, frozenset[int]]  # by explanation
    from_model: tuple[str, ...]  # the explanations that repeat the model answer
    from_thesis: tuple[str, ...]  # the experiments that repeat the thesis's figures


class TraitFinder:
    """Call it with a student's marked answers."""

    def __init__(self, assignment: Assignment) -> None:
        self._questions = questions = assignment.questions
        self._layers = _layers(assignment)
        self._measured = [key for key, it in questions.items() if it.units and it.measure]
        self._published = {
            key: PUBLISHED_FIGURES[it.units][_MEASURES.index(it.measure)]
            for key, it in questions.items()
            if it.units in PUBLISHED_FIGURES and it.measure in _MEASURES
        }
        # Students may well repeat the assignment's own words.
        texts: list[Message] = [text for it in questions.values() for text in (it.ask, *it.hints)]
        texts += [section.text for section in assignment.sections if section.text]
        self._given_phrases = frozenset().union(*(it for text in texts for it in _wordings(text)))
        self._models: dict[str, list[frozenset[int]]] = {}

    def __call__(self, work: MarkedAnswers) -> Traits:
        marks = work.marks
        layers = {_rows(marks, keys): keys for keys in self._layers}  # a repeat is no new choice
        layers = {rows: keys for rows, keys in layers.items() if any(rows)}
        written = [it for it in marks.values() if self._questions[it.key].by_hand and it.answer]
        phrases = {mark.key: _phrases(mark.answer) - self._given_phrases for mark in written}
        phrases = {key: own for key, own in phrases.items() if len(own) >= FEWEST_PHRASES}
        from_model = [key for key in phrases if self._repeats_model(marks[key], phrases[key])]
        figures = {key: work.values[key] for key in self._measured if key in work.values}
        from_thesis = self._from_thesis(figures)
        own = Trait(tuple(figures), tuple(figures.values()), _FIGURE_BITS * len(figures))
        return Traits(
            patterns=tuple(Trait(keys, rows, _order_bits(rows)) for rows, keys in layers.items()),
            shapes=tuple(Trait(keys, _shape(rows), _width(rows)) for rows, keys in layers.items()),
            figures=own if figures and not from_thesis else None,
            errors=tuple(filter(None, map(self._error, marks.values()))),
            phrases={key: own for key, own in phrases.items() if key not in from_model},
            from_model=tuple(from_model),
            from_thesis=from_thesis,
        )

    def _repeats_model(self, mark: Mark, phrases: frozenset[int]) -> bool:
        if mark.key not in self._models:
            models = _wordings(mark.expected) if isinstance(mark.expected, Message) else []
            self._models[mark.key] = [model - self._given_phrases for model in models]
        return any(much_alike(phrases, model) for model in self._models[mark.key])

    def _from_thesis(self, figures: dict[str, float]) -> tuple[str, ...]:
        same = [key for key, value in self._published.items() if figures.get(key) == value]
        if len(same) < max(len(_MEASURES), min(_PUBLISHED_ENOUGH, len(self._published))):
            return ()
        return tuple(dict.fromkeys(self._questions[key].section for key in same))

    def _error(self, mark: Mark) -> Trait | None:
        if not mark.wrong or mark.diagnosis or self._questions[mark.key].invented:
            return None
        cells = "".join(map(compact, mark.grid or ()))
        if len(cells) >= _FEWEST_CELLS and "0" in cells and "1" in cells:
            return Trait((mark.key,), (mark.grid, mark.wrong), _ERROR_BITS)
        return None


def much_alike(one: frozenset[int], other: frozenset[int]) -> bool:
    """Whether half of the shorter text's phrases are in the other."""
    return len(one & other) >= max(FEWEST_PHRASES, min(len(one), len(other)) / 2)


def _layers(assignment: Assignment) -> list[tuple[str, ...]]:
    """The freely invented patterns, in sets that lie on the same nodes."""
    layers: list[list[str]] = []
    for key, question in assignment.questions.items():
        if question.invented and not question.needs:
            layer = next((it for it in layers if set(it) & set(question.same_length_as)), None)
            if layer:
                layer.append(key)
            else:
                layers.append([key])
    return list(map(tuple, layers))


def _rows(marks: dict[str, Mark], keys: tuple[str, ...]) -> tuple[str, ...]:
    grids = [marks[key].grid for key in keys]
    return tuple(compact(grid[0]) if grid else "" for grid in grids)


def _width(rows: tuple[str, ...]) -> int:
    return max(map(len, rows))


def _shape(rows: tuple[str, ...]) -> tuple[object, ...]:
    """The columns in sorted order, which no shuffle of the nodes changes."""
    return tuple(sorted(zip(*(row.ljust(_width(rows), "-") for row in rows), strict=True)))


def _order_bits(rows: tuple[str, ...]) -> float:
    """An obvious pattern is short, and has its ones in one run."""
    changes = (sum(a != b for a, b in pairwise(row)) for row in rows)
    return _width(rows) + sum(max(0, count - 2) for count in changes) / 2


def _wordings(text: Message) -> list[frozenset[int]]:
    return [_phrases(text.text(lang)) for lang in LANGUAGES]


def _phrases(text: str) -> frozenset[int]:
    """A checksum for each run of four words."""
    words = " ".join(_WORD.findall(text[:_MOST_LETTERS].lower())).encode().split()
    runs = zip(*(words[start:] for start in range(_PHRASE)), strict=False)
    return frozenset(map(zlib.crc32, map(b" ".join, runs)))
