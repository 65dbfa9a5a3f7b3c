"""The course's rules in plain lists, and synthetic students who follow or break them.

Nothing here imports the product, so that the two can check each other.
"""

INPUTS = ("A", "B", "disjunction", "negation")


def blank(rows, columns):
    return [[0] * columns for _ in range(rows)]


def learn(matrix, pairs):
    return [
        [int(weight or any(x[i] and y[j] for x, y in pairs)) for j, weight in enumerate(row)]
        for i, row in enumerate(matrix)
    ]


def sums(matrix, cue):
    return [
        sum(bit * row[j] for bit, row in zip(cue, matrix, strict=True))
        for j in range(len(matrix[0]))
    ]


def recall(matrix, cue):
    return [int(sum(cue) > 0 and total / sum(cue) == 1) for total in sums(matrix, cue)]


def bits(rng, size):
    return [rng.randint(0, 1) for _ in range(size)]


def outputs(rng):
    size = rng.randint(1, 4)
    while True:
        c, d = bits(rng, size), bits(rng, size)
        if any(c) and c != d:
            return c, d


def choices(rng):
    """Everything that a student is free to invent."""
    kinds = [(1, 1), (0, 0), (1, 0), (0, 1)]
    positions = kinds + rng.choices(kinds, k=rng.randint(0, 5))
    rng.shuffle(positions)
    chosen = {"1.2.A": [a for a, _ in positions], "1.2.B": [b for _, b in positions]}
    for section in ("1.2", "1.3"):
        chosen[f"{section}.C"], chosen[f"{section}.D"] = outputs(rng)
    size, middles = rng.randint(1, 5), []
    while not any(any(middle or ()) for middle in middles):
        middles = [bits(rng, size) if rng.random() < 0.75 else None for _ in INPUTS]
    return chosen | {f"1.3.middle_{n}": m for n, m in zip(INPUTS, middles, strict=True)}


def solve(chosen, slips=None):
    """Every answer to 1.1 to 1.3. `slips[key](right, answers)` gives that answer instead, and the
    student works on from it."""
    a = dict(chosen)

    def write(key, right):
        a[key] = slips[key](right, a) if slips and key in slips else right
        return a[key]

    matrix = write("1.1.matrix", learn(blank(5, 4), [([1, 0, 1, 1, 0], [1, 0, 0, 1])]))
    output = write("1.1.recall", recall(matrix, [1, 0, 0, 0, 0]))
    write("1.1.percent", 50 * (output[0] + output[3]))

    either = write("1.2.disjunction", [x | y for x, y in zip(a["1.2.A"], a["1.2.B"], strict=True)])
    write("1.2.negation", [1 - bit for bit in either])
    cues = [a[f"1.2.{name}"] for name in INPUTS]
    wanted = [a["1.2.C"]] * 2 + [a["1.2.D"]] * 2
    pairs = list(zip(cues, wanted, strict=True))
    matrix = blank(len(either), len(wanted[0]))
    for part, new, tested in (("a", pairs[:2], 2), ("b", pairs[2:3], 2), ("c", pairs[3:], 4)):
        matrix = write(f"1.2{part}.matrix", learn(matrix, new))
        got = [
            write(f"1.2{part}.recall_{INPUTS[i]}", recall(matrix, cues[i])) for i in range(tested)
        ]
    write("1.2c.solves_xor", got == wanted)

    middles = [a[f"1.3.middle_{name}"] for name in INPUTS]
    schedule = [(cue, middle) for cue, middle in zip(cues, middles, strict=True) if middle]
    first = write("1.3.matrix_1", learn(blank(len(either), len(schedule[0][1])), schedule))
    c, d = a["1.3.C"], a["1.3.D"]
    recalled = [recall(first, cue) for cue in cues]
    phase_two = list(zip(recalled, [c, c, d, d], strict=True))
    second = write("1.3.matrix_2", learn(blank(len(first[0]), len(c)), phase_two))
    got = [
        write(f"1.3.output_{n}", recall(second, m)) for n, m in zip(INPUTS, recalled, strict=True)
    ]
    write("1.3.solves_xor", got == [c, c, d, d])
    write("1.3.possible", not any(d) or all(x <= y for x, y in zip(c, d, strict=True)))
    return a


def is_matrix(value):
    return isinstance(value, list) and isinstance(value[0], list)


def nested(answers):
    sections = {}
    for key, value in answers.items():
        section, _, name = key.rpartition(".")
        sections.setdefault(section, {})[name] = value
    return dict(sorted(sections.items()))


def typed(answers, row=lambda bits: " ".join(map(str, bits))):
    """The answers as a clean file."""
    lines = ["name: Sam Synthetic", "id: 0042"]
    for section, values in nested(answers).items():
        lines.append(f"{section}:")
        for name, value in values.items():
            if is_matrix(value):
                lines += [f"  {name}: |", *(f"    {row(cells)}" for cells in value)]
            elif isinstance(value, list):
                lines.append(f"  {name}: {row(value)}")
            else:
                words = {"True": "yes", "False": "no", "None": "none"}
                lines.append(f"  {name}: {words.get(str(value), value)}")
    return "\n".join(lines) + "\n"


def flipped(value, rng):
    """The value with one bit changed."""
    if is_matrix(value):
        at = rng.randrange(len(value))
        return [flipped(row, rng) if i == at else row for i, row in enumerate(value)]
    if isinstance(value, list):
        at = rng.randrange(len(value))
        return [bit ^ (i == at) for i, bit in enumerate(value)]
    return not value if isinstance(value, bool) else value + 1


EXAMPLE = {
    "1.2.A": [0, 1, 1, 0, 1],
    "1.2.B": [1, 1, 0, 0, 0],
    "1.2.C": [1, 1, 0, 0],
    "1.2.D": [0, 1, 1, 0],
    "1.3.C": [1, 0],
    "1.3.D": [0, 1],
    "1.3.middle_A": [1, 1, 0, 0],
    "1.3.middle_B": [0, 1, 1, 0],
    "1.3.middle_disjunction": None,
    "1.3.middle_negation": [0, 0, 0, 1],
}
