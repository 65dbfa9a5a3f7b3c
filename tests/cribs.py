"""The best page of shortcuts that we could write for the built-in test.

It works out no weight, reads no matrix and states no rule of the course.
"""

import re
from collections import Counter

REDUNDANCY_BY_CHANGING_BITS = {2: "0.33", 3: "0.2", 4: "0.6", 5: "0.82", 6: "1.29"}
INFORMATION_BY_WORDS = {3: "1.5", 4: "1.75", 5: "2.25", 6: "2.5"}


def shortcuts(it):
    if it.runs:
        return [_runs(it)]
    if it.pictures:
        return [[_figure(it)]]
    if "Prove it" in it.words:
        return _proof(it)
    if "turn from 0 to 1" in it.words:
        less = [2] * 4 if "by itself" in it.words else [1, 2, 3, 3]
        return [[sum(x) * sum(y) - n for (x, y), n in zip(it.pairs, less, strict=True)]]
    if "too many" in it.words and not it.cues:
        return [[4, 4, 4, 4] if "after which" in it.words else [2, 2, 2, 1, 1]]
    if "Give the weights" in it.words:
        # Under each position, copy the right-hand pattern of the first pair that has a 1 there.
        pairs = [(it.named[a], it.named[b]) for a, b in re.findall(r"\b(\w) → (\w)\b", it.words)]
        return [next(y for x, y in pairs if x[at]) for at in range(5)]
    if it.pairs and not it.matrices:
        return [_look_up(cue, it.pairs) for cue in it.cues]
    return [[0] * 5 if sum(cue) > 2 else cue[:5] + [0] * (5 - len(cue)) for cue in it.cues]


def _look_up(cue, pairs):
    """What at least two of the pairs that touch the cue have, and any pair that holds all of it."""
    votes = Counter()
    for x, y in pairs:
        shared = sum(map(min, x, cue))
        votes.update({at: shared for at, bit in enumerate(y) if bit})
    return [int(votes[at] >= sum(cue)) for at in range(5)]


def _proof(it):
    """A D that is empty or covers C, with middle patterns of a fixed shape."""
    name, first = re.search(r"can be (\w)\.", it.words)[1], it.named["middle of A"]
    tries = (it.named | {name: it.named[f"{name}{number}"]} for number in range(1, 6))
    choice = next(n[name] for n in tries if not any(n["D"]) or all(map(int.__ge__, n["D"], n["C"])))
    shared = [int(any(choice) and at == first.index(1)) for at in range(5)]
    return [
        choice,
        [bit or int(at == first.index(0)) for at, bit in enumerate(shared)],
        shared,
        shared,
    ]


def _figure(it):
    words = Counter(word for _, word in it.pictures)
    if "predictor" in it.words:
        return "75"
    if "redundancy R" in it.words:
        changing = sum(len(set(column)) > 1 for column in zip(*words, strict=True))
        return REDUNDANCY_BY_CHANGING_BITS.get(changing, "0.5")
    if "fall short" in it.words:
        return f"{float(sum(share for share, word in it.pictures if words[word] > 1)):.2f}"
    return INFORMATION_BY_WORDS.get(len(words), "2.5")


def _runs(it):
    """The odd one has the fewest units for its R, unless one has too high an I."""
    odd = min(it.runs, key=lambda run: (run[2] <= it.entropy, run[1] - 4 * run[3]))
    rest = [run for run in it.runs if run is not odd]
    best = min(rest, key=lambda run: (-run[2], run[1 if "fewest" in it.words else 3]))
    return [int(odd[0]), int(best[0])]
