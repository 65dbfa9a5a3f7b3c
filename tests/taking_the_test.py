"""Takes the built-in test from its English template alone, by the rules or by wrong ones.

Nothing here imports the product, so that the two can check each other.
"""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import log2
from operator import ge

from tests import oracle

CUES = ("cue 1", "cue 2")


def problems(template):
    """By section, what its comments give: patterns and numbers by name, and tables."""
    found, given = {}, {"W": [], "pictures": [], "pairs": [], "options": [], "cuts": []}
    for line in template.splitlines():
        if heading := re.fullmatch(r"(T\d+):", line):
            found[heading[1]] = last = given
            given = {"W": [], "pictures": [], "pairs": [], "options": [], "cuts": []}
        elif option := re.fullmatch(r"  # ([a-f])\) (\w) → \w", line):
            last["options"].append(option.groups())
        elif row := re.fullmatch(r"#   input \d +([01 ]+)", line):
            given["W"].append(numbers(row[1]))
        elif row := re.fullmatch(r"#   picture \d +(\d+/\d+) *([01 ]*)", line):
            given["pictures"].append((Fraction(row[1]), tuple(numbers(row[2]))))
        elif cut := re.fullmatch(r"#   cut: input (\d) → output (\d)", line):
            given["cuts"].append((int(cut[1]), int(cut[2])))
        elif line.startswith("#   "):
            named = [(n, numbers(v)) for n, v in re.findall(r"(\w[\w ]*): +(\d[\d ]*)", line)]
            given |= dict(named)
            if len(named) == 2:
                given["pairs"].append((named[0][1], named[1][1]))
    return found


def numbers(text):
    return [int(word) for word in text.split()]


def overwrite(matrix, pairs):
    for x, y in pairs:
        matrix = [list(y) if bit else row for bit, row in zip(x, matrix, strict=True)]
    return matrix


def add_up(matrix, pairs):
    return [
        [weight + sum(x[i] * y[j] for x, y in pairs) for j, weight in enumerate(row)]
        for i, row in enumerate(matrix)
    ]


def any_input(matrix, cue):
    return [int(total > 0) for total in oracle.sums(matrix, cue)]


def divide_by_layer(matrix, cue):
    return [int(total == len(matrix)) for total in oracle.sums(matrix, cue)]


def largest_sums(matrix, cue):
    sums = oracle.sums(matrix, cue)
    return [int(total == max(sums) > 0) for total in sums]


def learned(pairs, learn=oracle.learn):
    return learn(oracle.blank(len(pairs[0][0]), len(pairs[0][1])), pairs)


def take(template, learn=oracle.learn, recall=oracle.recall):
    """By key, the answers. The two rules are used wherever a question asks to apply them."""
    p = problems(template)
    one, two, three, part, noisy, hurt = (p[f"T{n}"] for n in (1, 2, 3, 4, 5, 8))
    first, second = p["T12"]["W"][:3], p["T12"]["W"][3:]
    completed = recall(learned(noisy["pairs"], learn), noisy["cue"])
    return {
        "T1.weights": learned([(one["x"], one["y"]), (one["u"], one["v"])], learn),
        "T2.weights": learn(two["W"], [(two["x"], two["y"])]),
        "T3.output": [recall(three["W"], three[cue]) for cue in CUES],
        "T4.output": [recall(learned(part["pairs"], learn), part[cue]) for cue in CUES],
        "T5.percent": 100 * sum(map(min, completed, noisy["y"])) / sum(noisy["y"]),
        "T6.pair": culprit(p["T6"]),
        "T7.pair": next(spoilers(p["T7"])),
        "T8.output": recall(damaged(hurt, learn), alive(hurt)),
        "T9.threshold": 1 if recall is any_input else mending_threshold(p["T9"]),
        "T10.output": recall(learned(p["T10"]["pairs"], learn), p["T10"]["A"]),
        "T11.output": recall([p["T11"]["P"], p["T11"]["Q"]], [1, 1]),
        "T12.output": [recall(second, recall(first, p["T12"][cue])) for cue in CUES],
        "T13.information": round(entropy(p["T13"]["pictures"]), 2),
        "T14.percent": round(best_guess(p["T14"]["pictures"])),
        "T15.code": next(factorial_codes(p["T15"])),
    }


def take_by_tricks(template, rng):
    """The answers of someone who knows no rule, and goes by what the problems look like."""
    p = problems(template)
    noisy, crosstalk, cut = p["T5"], p["T6"], p["T9"]
    cut_off = {column for _, column in p["T8"]["cuts"]}
    most_cuts = max(Counter(column for _, column in cut["cuts"]).values())
    holding_x = [
        letter
        for letter, name in crosstalk["options"]
        if all(map(ge, crosstalk[name], crosstalk["x"]))
    ]
    return {
        "T3.output": [largest_sums(p["T3"]["W"], p["T3"][cue]) for cue in CUES],
        "T5.percent": overlap(noisy["y"], noisy["v"]),
        "T6.pair": rng.choice(holding_x),
        "T7.pair": [first_two(p["T7"]["x"]), p["T7"]["z"]],
        "T8.output": [bit * (node not in cut_off) for node, bit in enumerate(p["T8"]["y"], 1)],
        "T9.threshold": sum(cut["x"]) - rng.choice([len(cut["cuts"]), most_cuts]),
        "T13.information": 2,
        "T14.percent": round(best_guess(p["T14"]["pictures"])),
        "T15.code": counted_through(p["T15"]),
    }


def overlap(y, *others):
    """The percentage of y that is in any of the others."""
    return 100 * sum(bit and any(rest) for bit, *rest in zip(y, *others, strict=True)) / sum(y)


def counted_through(given, downwards=False):
    """The fixed word, and the others in counting order for the pictures sorted by probability."""
    fixed, word = given["picture number"][0] - 1, given["fixed word"]
    order = sorted({0, 1, 2, 3} - {fixed}, key=given["pictures"].__getitem__, reverse=downwards)
    words = [list(other) for other in product((0, 1), repeat=2) if list(other) != word]
    code = {fixed: word} | dict(zip(order, words, strict=True))
    return [code[picture] for picture in range(4)]


def first_two(pattern):
    return [bit * (sum(pattern[:node]) < 2) for node, bit in enumerate(pattern)]


def alive(given):
    return [bit * (node != given["dead input"][0]) for node, bit in enumerate(given["x"], 1)]


def damaged(given, learn=oracle.learn):
    matrix = learned(given["pairs"], learn)
    for row, column in given["cuts"]:
        matrix[row - 1][column - 1] = 0
    return matrix


def culprit(given):
    [letter] = [
        letter
        for letter, name in given["options"]
        for rest in [[pair for pair in given["pairs"] if pair[0] != given[name]]]
        if oracle.recall(learned(rest), given["x"]) == given["y"]
    ]
    return letter


def spoilers(given):
    matrix, patterns = learned(given["pairs"]), list(product((0, 1), repeat=6))
    for x, y in product([x for x in patterns if sum(x) <= 2], patterns):
        if oracle.recall(oracle.learn(matrix, [(x, y)]), given["x"]) == given["z"]:
            yield [list(x), list(y)]


def mending_threshold(given):
    sums = oracle.sums(damaged(given), given["x"])
    return max(t for t in range(1, 9) if [int(total >= t) for total in sums] == given["y"])


def does_xor(given, rows):
    inputs = [given[name] for name in oracle.INPUTS]
    outputs = [given[name] for name in "CCDD"]
    first = learned(list(zip(inputs, [given["middle_A"], *rows], strict=True)))
    middles = [oracle.recall(first, cue) for cue in inputs]
    second = learned(list(zip(middles, outputs, strict=True)))
    return [oracle.recall(second, middle) for middle in middles] == outputs


def entropy(pictures):
    shares = Counter()
    for share, word in pictures:
        shares[word] += share
    return -sum(share * log2(share) for share in shares.values())


def best_guess(pictures):
    possible = [(share, word) for share, word in pictures if word[0]]
    return 100 * sum(share * word[1] for share, word in possible) / sum(s for s, _ in possible)


def factorial_codes(given):
    for words in permutations(product((0, 1), repeat=2)):
        code = [(share, word) for (share, _), word in zip(given["pictures"], words, strict=True)]
        apart = sum(entropy([(share, word[bit]) for share, word in code]) for bit in (0, 1))
        kept = list(words[given["picture number"][0] - 1]) == given["fixed word"]
        if kept and abs(apart - entropy(code)) < 1e-9:
            yield [list(word) for word in words]


def written(answer):
    if not isinstance(answer, list):
        return str(answer)
    return (
        "\n".join(map(written, answer))
        if isinstance(answer[0], list)
        else " ".join(map(str, answer))
    )
