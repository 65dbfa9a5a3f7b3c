"""Solves the built-in test from the words of its English template, by the rules or by wrong ones.

Nothing here imports the product or looks at a section's key, so that the two can check each other.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import chain, product
from math import log2
from types import SimpleNamespace

from tests import oracle
from tests.taking_the_test import numbers


def problems(template):
    """Each section's keys, its words on one line, and what its tables give."""
    for block in template.split("\n\n"):
        if not (found := re.search(r"(?ms)^(Q\d+):$.*^  (\w+):", block)):
            continue
        it = SimpleNamespace(section=found[1], name=found[2], named={}, pairs=[], cues=[])
        it.matrices, it.cuts, it.pictures, it.runs = [], [], [], []
        it.words = " ".join(re.findall(r"(?m)^ *# (\S.*)", block))
        for line in re.findall(r"(?m)^#   (.*)", block):
            _read_line(line, it)
        yield it


def _read_line(line, it):
    if line.startswith("output "):
        it.matrices.append([])
    elif row := re.fullmatch(r"input \d +([01 ]+)", line):
        it.matrices[-1].append(numbers(row[1]))
    elif row := re.fullmatch(r"cue \d: ([01 ]+)", line):
        it.cues.append(numbers(row[1]))
    elif row := re.fullmatch(r"picture \d +(\d+/\d+) +([01 ]+)", line):
        it.pictures.append((Fraction(row[1]), tuple(numbers(row[2]))))
    elif row := re.fullmatch(r"cut: input (\d) → output (\d)", line):
        it.cuts.append((int(row[1]) - 1, int(row[2]) - 1))
    elif row := re.fullmatch(r"entropy of the pictures, ([\d.]+) bits:", line):
        it.entropy = Fraction(row[1])
    elif re.fullmatch(r"\d[\d. ]+", line):
        it.runs.append(list(map(Fraction, line.split())))
    else:
        named = [(name, numbers(v)) for name, v in re.findall(r"(\w[\w ]*): +(\d[\d ]*)", line)]
        it.named |= dict(named)
        if len(named) == 2:
            it.pairs.append((named[0][1], named[1][1]))


def learn(matrix, pairs):
    return [
        [int(bool(old) or any(x[i] and y[j] for x, y in pairs)) for j, old in enumerate(row)]
        for i, row in enumerate(matrix)
    ]


def recall(matrix, cue):
    return [int(0 < sum(cue) <= total) for total in oracle.sums(matrix, cue)]


def empty(pairs):
    return [[0] * len(pairs[0][1]) for _ in pairs[0][0]]


def solve(it, learn=learn, recall=recall):
    """Rows of numbers. A single figure is one row that holds its text."""
    words = it.words
    if it.runs:
        return [_runs(it)]
    if it.pictures:
        return [[_figure(it)]]
    if "Prove it" in words:
        return _proof(it, learn, recall)
    stated = re.findall(r"\b([a-z]) → ([a-z])\b", words)
    pairs = it.pairs or [(it.named[a], it.named[b]) for a, b in stated]
    if "turn from 0 to 1" in words:
        return [_new_weights(it, learn)]
    if "too many" in words and not it.cues:
        return [_failures(it, learn, recall)]
    layers = list(it.matrices)
    if re.search("An empty network|Layer 1 is empty", words):
        layers.insert(0, empty(pairs))
    layers[0] = learn(layers[0], pairs)
    if "Give the weights" in words:
        return layers[0]
    for i, j in it.cuts:
        layers[0][i][j] = 0
    rows = [
        [bit * ([at] != it.named.get("dead input")) for at, bit in enumerate(cue, 1)]
        for cue in it.cues
    ]
    if least := re.search(r"its sum is (\d) or more", words):
        return [
            [int(total >= int(least[1])) for total in oracle.sums(layers[0], cue)] for cue in rows
        ]
    for layer in layers:
        rows = [recall(layer, cue) for cue in rows]
    return rows


def _new_weights(it, learn):
    matrix, counts = it.matrices[0] if it.matrices else empty(it.pairs), []
    for pair in it.pairs:
        after = learn(matrix, [pair])
        counts.append(sum(map(int.__lt__, chain(*matrix), chain(*after))))
        matrix = matrix if "by itself" in it.words else after
    return counts


def _failures(it, learn, recall):
    def too_many(pair, learned):
        output = recall(learn(empty(it.pairs), it.pairs[:learned]), pair[0])
        return sum(map(int.__gt__, output, pair[1]))

    if "after which pair" not in it.words:
        return [too_many(pair, 5) for pair in it.pairs]
    return [
        next((learned for learned in range(own, 6) if too_many(pair, learned)), 0)
        for own, pair in enumerate(it.pairs[:4], 1)
    ]


def _proof(it, learn, recall):
    """Tries sparse middle patterns for B, and one for both the disjunction and the negation."""
    a, b, name = it.named["A"], it.named["B"], re.search(r"can be (\w)\.", it.words)[1]
    either = list(map(max, a, b))
    inputs = [a, b, either, [1 - bit for bit in either]]
    rows = [list(row) for row in product((0, 1), repeat=5) if sum(row) <= 2]
    for second, shared in product(rows, [row for row in rows if sum(row) <= 1]):
        taught = list(zip(inputs, [it.named["middle of A"], second, shared, shared], strict=True))
        first = learn(empty(taught), taught)
        middles = [recall(first, cue) for cue in inputs]
        for choice in (it.named[f"{name}{number}"] for number in range(1, 6)):
            named = it.named | {name: choice}
            wanted = [named["C"], named["C"], named["D"], named["D"]]
            task = list(zip(middles, wanted, strict=True))
            layer = learn(empty(task), task)
            if all(recall(layer, middle) == output for middle, output in task):
                return [choice, second, shared, shared]
    return [[0] * 5] * 4


def _entropy(pictures, seen):
    shares = Counter()
    for at, (share, word) in enumerate(pictures):
        shares[seen(at, word)] += share
    return sum(float(share) * log2(1 / share) for share in shares.values())


def _figure(it):
    if found := re.search(r"sees that bit (\d) is (\d).* that bit (\d) is 1", it.words):
        known, value, bit = map(int, found.groups())
        left = [(share, word) for share, word in it.pictures if word[known - 1] == value]
        return str(100 * sum(p for p, word in left if word[bit - 1]) / sum(p for p, _ in left))
    kept = _entropy(it.pictures, lambda at, word: word)
    if "redundancy R" in it.words:
        bits = range(len(it.pictures[0][1]))
        apart = sum(_entropy(it.pictures, lambda at, word, bit=bit: word[bit]) for bit in bits)
        return f"{(apart - kept) / kept:.2f}"
    lost = _entropy(it.pictures, lambda at, word: at) - kept
    return f"{lost if 'fall short' in it.words else kept:.2f}"


def _runs(it):
    [wrong] = [n for n, units, i, r in it.runs if i > it.entropy or i * (1 + r) > units]
    column = 1 if "fewest units" in it.words else 3
    whole = sorted(
        (run[column], run[0]) for run in it.runs if run[2] == it.entropy and run[0] != wrong
    )
    assert len(whole) == 1 or whole[0][0] < whole[1][0], "the question has two answers"
    return [int(wrong), int(whole[0][1])]


def answer_file(template, student_id, write=solve):
    """`write` gives the rows of the answer to one problem."""
    lines = [f'id: "{student_id}"']
    for it in problems(template):
        lines += [f"{it.section}:", f"  {it.name}: |"]
        lines += ["    " + " ".join(map(str, row)) for row in write(it)]
    return "\n".join(lines) + "\n"
