"""One question's answers with like ones together, and which of them a marker is handed next."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grader.common.messages import Refusal
from grader.handmark.presence import Presence
from grader.handmark.review import Answer, PointsGiven, Review


class Part(NamedTuple):
    """A marker's share of the answers, for markers whose folders cannot see each other."""

    number: int = 1
    of: int = 1

    def has(self, answer: Answer) -> bool:
        return _checksum(_wording(answer)) % self.of == self.number - 1


def _wording(answer: Answer) -> str:
    return " ".join(answer.mark.answer.casefold().split()).rstrip(".")


def _checksum(wording: str) -> int:
    return zlib.crc32(wording.encode())


class MarkingQueue:
    """`groups` holds equal answers with equal marks. Its order says nothing of who wrote them."""

    def __init__(
        self, review: Review, answers: Iterable[Answer], presence: Presence, part: Part
    ) -> None:
        self._review, self._presence = review, presence
        equal = defaultdict(list)
        for answer in filter(part.has, answers):
            text = _wording(answer)
            given = frozenset(PointsGiven.of(it, answer.mark) for it in review.hand_marks(answer))
            equal[_checksum(text), text, given].append(answer)
        keys = sorted(equal, key=lambda key: (-len(equal[key]), key[0]))
        keys = [keys[at] for at in similar_order([text for _, text, _ in keys])]
        self.groups = [equal[key] for key in keys]
        self._checksums = [checksum for checksum, _, _ in keys]
        self._wordings = [text for _, text, _ in keys]

    def given_to_equal(self, at: int) -> PointsGiven | None:
        """The mark of an answer in the same words, such as one that was handed in earlier."""
        groups = zip(self.groups, self._wordings, strict=True)
        equal = (group[0] for group, text in groups if text == self._wordings[at])
        return next(filter(None, map(self._review.points_given, equal)), None)

    def waits(self, at: int) -> bool:
        return not all(map(self._review.is_marked, self.groups[at]))

    @property
    def left(self) -> int:
        return sum(map(self.waits, range(len(self.groups))))

    def hold(self, at: int) -> None:
        """Let colleagues know that this answer is being read."""
        self._presence.move(self.groups[at][0].mark.key, self._checksums[at])

    def readers(self, at: int) -> list[str]:
        place = self.groups[at][0].mark.key, self._checksums[at]
        return [one.marker for one in self._presence.others() if one[1:] == place]

    def hand_out(self, after: int | None = None) -> int | None:
        """The next answer that is unmarked and that no colleague is reading, if there is one."""
        while (at := self._choose(after)) is not None:
            self.hold(at)
            if self.readers(at):  # a colleague reached for it in the same instant
                self._presence.move()  # let go before looking again, or both would leave it
                continue
            with suppress(Refusal):  # saving the mark will say so
                self._review.refresh()
            if self.waits(at):
                break
        return at

    def _choose(self, after: int | None) -> int | None:
        key = self.groups[0][0].mark.key
        held = {one.answer for one in self._presence.others() if one.question == key}

        def free(at: int) -> bool:
            return self._checksums[at] not in held and self.waits(at)

        places = range(len(self.groups))
        if after is not None and after + 1 in places and free(after + 1):
            return after + 1
        stretches = [list(run) for is_free, run in groupby(places, free) if is_free]
        if not stretches:
            return None
        # A colleague works forwards, so the half of a stretch that lies next to them is theirs.
        shares = [
            run[len(run) // 2 :] if run[0] and self._checksums[run[0] - 1] in held else run
            for run in stretches
        ]
        return max(shares, key=len)[0]


_FEATURES = 1024
_STEM = 6  # letters, so that `recall`, `recalls` and `recalled` count as one word
_MOST_IN_A_CHAIN = 1000  # every pair is compared, so a longer list is first split in two


def similar_order(texts: Sequence[str]) -> list[int]:
    """The places of the texts, starting with the first."""
    return _order(_vectors(texts), np.arange(len(texts))) if texts else []


def _vectors(texts: Sequence[str]) -> NDArray[np.float32]:
    """A row of length 1 for each text, in which rare words weigh most."""
    has = np.zeros((len(texts), _FEATURES), np.float32)
    for row, text in zip(has, texts, strict=True):
        stems = {word[:_STEM] for word in re.findall(r"\w+", text.casefold())}
        row[[zlib.crc32(stem.encode()) % _FEATURES for stem in stems]] = 1
    has *= np.log((len(texts) + 1) / np.maximum(has.sum(axis=0), 1))
    has /= np.maximum(np.linalg.norm(has, axis=1, keepdims=True), 1e-9)
    return has


def _order(vectors: NDArray[np.float32], places: NDArray[np.intp]) -> list[int]:
    own = vectors[places]
    if len(places) > _MOST_IN_A_CHAIN:
        unlike_first = own[np.argmin(own @ own[0])]
        halves = np.array_split(places[np.argsort(own @ (unlike_first - own[0]))], 2)
        return [place for half in halves for place in _order(vectors, np.sort(half))]
    likeness, chain = own @ own.T, [0]
    for _ in places[1:]:
        likeness[:, chain[-1]] = -1
        chain.append(int(likeness[chain[-1]].argmax()))
    return [int(places[at]) for at in chain]
