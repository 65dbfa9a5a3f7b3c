"""An order of texts in which each is followed by one that is much like it."""

import re
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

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
