"""Letter images stored with themselves as output, and a damaged cue to complete."""

import unicodedata
from functools import cache

import numpy as np

from assignments.letters import HEIGHT, WIDTH, letters
from engine.lesions import pick
from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import Comparison, RecallTrace
from grader.common.messages import Message, Refusal, then

SIZE = WIDTH * HEIGHT
MOST_SLACK = 5
FIRST_LETTERS = "AKSTeO4mBx"  # the first three are stored at the start; the rest come next

_TOP = Pattern(np.arange(SIZE) // WIDTH < HEIGHT // 2)
_LEFT = Pattern(np.arange(SIZE) % WIDTH < WIDTH // 2)
_HALVES = [_TOP, _LEFT, ~_TOP, ~_LEFT]


@cache
def images() -> dict[str, Pattern]:
    """Every character that has ink, in the order in which they are added."""
    inked = {one.character: Pattern(one.pixels) for one in letters() if any(one.pixels)}
    rest = sorted(inked, key=lambda character: not character.isalpha())
    return {character: inked[character] for character in [*FIRST_LETTERS, *rest]}


def read_letters(text: str) -> str:
    """The different characters in a typed line."""
    chosen = "".join(dict.fromkeys("".join(unicodedata.normalize("NFC", text).split())))
    if unknown := [character for character in chosen if character not in images()]:
        raise Refusal(
            Message("pictures.unknown", letter=unknown[0], known="".join(sorted(images())))
        )
    if not chosen:
        raise Refusal(Message("pictures.none_chosen"))
    return chosen


def memory_of(stored: str) -> Memory:
    return Memory.blank(SIZE, SIZE).learn_pairs((images()[one],) * 2 for one in stored)


def false_pixels(stored: str, half: bool, slack: int) -> list[float]:
    """False pixels per letter with the first 1, 2, 3... of these stored, from whole or top half."""
    pictures = np.array([images()[letter] for letter in stored])
    cues = pictures & _TOP.bits if half else pictures
    thresholds = np.maximum(1, cues.sum(axis=1) - slack)
    means, memory = [], memory_of("")
    for count, picture in enumerate(pictures, 1):
        memory = memory.learn(picture, picture)
        recalled = memory.recall(cues[:count], threshold=thresholds[:count])
        means.append(float((recalled & ~pictures[:count]).sum()) / count)
    return means


class LetterMemory:
    cue: Pattern

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._half, self.slack = rng, 0, 0
        self.store(FIRST_LETTERS[:3])

    @property
    def image(self) -> Pattern:
        return images()[self.letter]

    @property
    def recall(self) -> RecallTrace:
        return RecallTrace(self.memory, self.cue, self.image, self.slack)

    def store(self, stored: str) -> None:
        self.stored, self.memory = stored, memory_of(stored)
        self.turn_to(stored[0])

    def add_letter(self) -> None:
        """The cue stays as it is, so that the student sees what the new letter does to it."""
        self.stored += next((one for one in images() if one not in self.stored), "")
        self.memory = memory_of(self.stored)

    def next_letter(self) -> None:
        self.turn_to(self.stored[(self.stored.index(self.letter) + 1) % len(self.stored)])

    def cover(self) -> None:
        self._half = (self._half + 1) % len(_HALVES)
        self.turn_to(self.letter)

    def erase(self) -> None:
        """Rub out a third of the cue's ink."""
        for pixel in pick(self._rng, self.cue.active, -(-self.cue.count // 3)):
            self.cue = self.cue.flipped(pixel)

    def add_noise(self) -> None:
        for pixel in pick(self._rng, (~(self.cue | self.image)).active, 1):
            self.cue = self.cue.flipped(pixel)

    def lower_threshold(self) -> None:
        self.slack = min(self.slack + 1, MOST_SLACK)

    def raise_threshold(self) -> None:
        self.slack = max(self.slack - 1, 0)

    def restore(self) -> None:
        self.cue, self.slack = self.image, 0

    def follow_advice(self) -> None:
        """Make the change that the verdict proposes first."""
        changes = {
            "pictures.completed": self.erase,
            "pictures.whole": self.cover,
            "pictures.missed": self.lower_threshold,
            "pictures.cleaned": self.add_letter,
            "pictures.false_lowered": self.raise_threshold,
        }
        changes.get(self.verdict().id, self.restore)()

    def verdict(self) -> Message:
        """What came back, why, and what to try next."""
        recall = self.recall
        result, strays = Comparison(recall.output, self.image), (self.cue & ~self.image).count
        if not self.cue.count:
            return then(Message("widgets.empty_cue"), Message("pictures.try_draw"))
        for other in self.stored.replace(self.letter, ""):
            if recall.output == images()[other]:
                return Message("pictures.other_letter", other=other, letter=self.letter)
        if result.misses.count:
            within_reach = strays <= min(MOST_SLACK, self.cue.count - 1)
            id = "pictures.missed" if within_reach else "pictures.missed_badly"
            return Message(id, misses=result.misses.count, strays=strays, letter=self.letter)
        if result.false_nodes.count:
            id = "pictures.false_lowered" if self.slack > strays else "pictures.false"
            return Message(id, false=result.false_nodes.count, letter=self.letter)
        if strays:
            return Message("pictures.cleaned", letter=self.letter)
        if self.cue == self.image:
            return Message("pictures.whole", letter=self.letter)
        return Message(
            "pictures.completed", given=self.cue.count, ink=self.image.count, letter=self.letter
        )

    def turn_to(self, letter: str) -> None:
        self.letter = letter
        self.cue = self.image & _HALVES[self._half]
