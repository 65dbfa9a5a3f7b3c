"""A few small pictures that come up more or less often, and a code word for each."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rich.style import Style

from engine.pm.codes import Measures, Source, measure
from grader.common.author_yaml import Node
from grader.common.messages import Message
from grader.questions.core.code import Code
from tui.course.lessons.codes.board import BoardCanvas
from tui.shell import palette
from tui.widgets.bitmap import INPUT, Pen, bitmap_lines

MOST_PICTURES, MOST_BITS, MOST_DAYS = 4, 3, 10
ART_WIDTH, ART_HEIGHT = 11, 6

Art = Sequence[Sequence[int]]
"""Rows of pixels; 1 is ink."""


@dataclass(frozen=True)
class CodedPictures:
    names: tuple[Message, ...]
    arts: tuple[Art, ...]
    code: Code

    def with_words(self, words: Sequence[str]) -> "CodedPictures":
        return replace(self, code=Code(self.code.counts, tuple(words)))

    def flipped(self, bit: int, picture: int) -> "CodedPictures":
        words = [list(word) for word in self.code.words]
        words[picture][bit] = "10"[int(words[picture][bit])]
        return self.with_words(["".join(word) for word in words])

    def twin(self, picture: int) -> int | None:
        """Another picture with the same word."""
        words = self.code.words
        alike = (at for at, word in enumerate(words) if word == words[picture] and at != picture)
        return next(alike, None)


def source_of(code: Code) -> Source:
    """The pictures as a network gets them: each has an input node of its own."""
    return Source.of(np.eye(len(code.counts)), code.counts)


def measures_of(code: Code, only_bit: int | None = None) -> Measures:
    bits = np.array([list(map(int, word)) for word in code.words])
    chosen = bits if only_bit is None else bits[:, [only_bit]]
    return measure(chosen, source_of(code).probabilities)


def score_of(code: Code, bit: int) -> float:
    """This bit's part of D: the mean squared miss of the best guess from the other bits."""
    days = defaultdict(list)  # by what the other bits say
    for word in code.word_counts.elements():
        days[word[:bit] + word[bit + 1 :]].append(int(word[bit]))
    return sum(len(bits) * float(np.var(bits)) for bits in days.values()) / sum(code.counts)


def figures_of(code: Code) -> dict[str, object]:
    (information, redundancy, dependency), source = measures_of(code), source_of(code)
    figures = {
        "I": information,
        "R": redundancy,
        "D": dependency,
        "entropy": source.entropy,
        "repeated": redundancy * information,
        **{f"alone_{bit + 1}": measures_of(code, bit).information for bit in range(code.bits)},
        **{f"news_{at}": float(-np.log2(p)) for at, p in enumerate(source.probabilities, 1)},
    }
    return {name: round(value, 2) for name, value in figures.items()}


def read_code(node: Node, pictures: int) -> Code:
    """From `words` and `counts`. Without them, the words are 00 and each picture comes twice."""
    counts, words = [2] * pictures, ["00"] * pictures
    if given := node.get("counts"):
        counts = [count.whole(1, MOST_DAYS) for count in given]
        if len(counts) != pictures or sum(counts) > MOST_DAYS:
            given.refuse(Message("bits.want_counts", count=pictures, most=MOST_DAYS))
    if given := node.get("words"):
        words = [word.string() for word in given]
        fit = all(
            len(word) == len(words[0]) <= MOST_BITS and not word.strip("01") for word in words
        )
        if len(words) != pictures or not fit:
            given.refuse(Message("bits.want_words", count=pictures, most=MOST_BITS))
    return Code(tuple(counts), tuple(words))


def read_pictures(node: Node) -> CodedPictures:
    pictures = list(node["pictures"])
    if not 2 <= len(pictures) <= MOST_PICTURES:
        node["pictures"].refuse(Message("bits.want_pictures", most=MOST_PICTURES))
    names = tuple(picture["name"].text() for picture in pictures)
    arts = tuple(_read_art(picture["pixels"]) for picture in pictures)
    for picture in pictures:
        picture.finish()
    return CodedPictures(names, arts, read_code(node, len(pictures)))


def _read_art(node: Node) -> Art:
    rows = node.string().split()
    fit = all(len(row) == len(rows[0]) <= ART_WIDTH and not row.strip(".#") for row in rows)
    if len(rows) > ART_HEIGHT or not fit:
        node.refuse(Message("bits.want_pixels", width=ART_WIDTH, height=ART_HEIGHT))
    return [[int(pixel == "#") for pixel in row] for row in rows]


def draw_arts(drawing: BoardCanvas, middles: Sequence[int], arts: Sequence[Art]) -> None:
    """Side by side, in half blocks, so that the pixels are square."""
    zoom, pen = drawing.zoom, Pen(drawing.ascii, paper=None)
    for middle, art in zip(middles, arts, strict=True):
        pixels = INPUT * np.repeat(np.repeat(art, zoom, axis=0), zoom, axis=1)
        for y, line in enumerate(bitmap_lines(pixels, pen), drawing.y):
            text = "".join(part.text for part in line)
            drawing.write(middle - len(text) // 2, y, text, Style(color=palette.INPUT_INK))
    drawing.down((max(map(len, arts)) * zoom + 1) // 2)
