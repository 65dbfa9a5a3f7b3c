"""Letter images stored with themselves, and a cue to complete. The lessons and Pictures show it."""

from functools import cache

import numpy as np

from assignments.letters import HEIGHT, WIDTH, letters
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace

SIZE = WIDTH * HEIGHT
TOP_HALF = Pattern(np.arange(SIZE) // WIDTH < HEIGHT // 2)
LEFT_HALF = Pattern(np.arange(SIZE) % WIDTH < WIDTH // 2)


@cache
def images() -> dict[str, Pattern]:
    return {letter.character: Pattern(letter.pixels) for letter in letters()}


def percent_on(memory: Memory) -> int:
    return round(100 * float(memory.weights.mean()))


class LetterMemory:
    """One of the stored letters is on show. Its `cue` starts as the `half` of its image."""

    def __init__(self, stored: str) -> None:
        self.half, self.slack = TOP_HALF, 0
        self.store(stored)
        self.turn_to(stored[0])

    def store(self, stored: str) -> None:
        """The cue stays as it is, so that the student sees what other letters do to it."""
        pairs = [(images()[letter], images()[letter]) for letter in stored]
        self.stored, self.memory = stored, Memory.blank(SIZE, SIZE).learn_pairs(pairs)

    def turn_to(self, letter: str) -> None:
        self.letter, self.image = letter, images()[letter]
        self.cue = self.image & self.half

    def next_letter(self, by: int = 1) -> None:
        order = list(dict.fromkeys(self.stored))
        self.turn_to(order[(order.index(self.letter) + by) % len(order)])

    @property
    def recall(self) -> RecallTrace:
        return RecallTrace(self.memory, self.cue, self.image, self.slack)

    @property
    def false_pixels(self) -> Pattern:
        return self.recall.output & ~self.image
