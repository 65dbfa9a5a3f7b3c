"""Letters that a memory stores with themselves, and the pictures of their recall."""

from functools import cache

import numpy as np

from assignments.letters import HEIGHT, WIDTH, letters
from engine.memory import Memory
from engine.patterns import Bits
from grader.common.author_yaml import Node
from grader.common.messages import Message
from tui.course.lessons.pixels import FALSE, INPUT, OUTPUT, WEIGHT, Bitmap

SIZE = WIDTH * HEIGHT
TOP_HALF = np.arange(SIZE) // WIDTH < HEIGHT // 2
SCATTERED = np.arange(SIZE) * 67 % SIZE
"""Every node once, in an order that jumps about the picture."""


@cache
def images() -> dict[str, Bits]:
    return {letter.character: np.array(letter.pixels, bool) for letter in letters()}


def read_letters(node: Node) -> str:
    if unknown := [letter for letter in node.string() if letter not in images()]:
        node.refuse(Message("pictures.unknown", letter=unknown[0], known="".join(images())))
    return node.string()


def memory_of(stored: str) -> Memory:
    patterns = [images()[letter] for letter in stored]
    return Memory.blank(SIZE, SIZE).learn(patterns, patterns)


def percent_on(memory: Memory) -> int:
    return round(100 * float(memory.weights.mean()))


def recall_bitmaps(letter: str, cue: Bits, output: Bits) -> tuple[Bitmap, Bitmap]:
    """The cue and what came back, with the pixels that are not the letter's marked as false."""
    false = output & ~images()[letter]
    given = Message("lesson.pixels", count=int(cue.sum()))
    back = Message("lesson.pixels", count=int(output.sum())) if output.any() else None
    note = Message("lesson.false_pixels", count=int(false.sum())) if false.any() else back
    inked = np.where(false, FALSE, OUTPUT * output)
    return (
        Bitmap(Message("lesson.goes_in"), (INPUT * cue).reshape(HEIGHT, WIDTH)[1:-1], given),
        Bitmap(Message("lesson.comes_out"), inked.reshape(HEIGHT, WIDTH)[1:-1], note),
    )


def weights_bitmap(memory: Memory) -> Bitmap:
    """Some rows and columns from all over the matrix, since the whole would not fit."""
    sample = WEIGHT * memory.weights[np.ix_(SCATTERED[:30], SCATTERED[30:60])]
    note = Message("lesson.weights_on", percent=percent_on(memory))
    return Bitmap(Message("lesson.some_weights"), sample, note)
