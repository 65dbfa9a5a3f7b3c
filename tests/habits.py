"""Answers typed with people's ordinary habits. This imports nothing of the product."""

from tests import oracle

INVISIBLE = "\u200b\u200c\u200d\u200e\u2060\ufeff\u00ad\u202a"


def spaced(cells, zero="0", between=" "):
    return between.join(str(cell) if cell else zero for cell in cells)


def beside(key, answers):
    """An input and an output that a student would draw along this matrix."""
    if key == "1.1.matrix":
        return [1, 0, 1, 1, 0], [1, 0, 0, 1]
    if key == "1.3.matrix_1":
        name = next(name for name in oracle.INPUTS if answers[f"1.3.middle_{name}"])
        return answers[f"1.2.{name}"], answers[f"1.3.middle_{name}"]
    if key == "1.3.matrix_2":
        return oracle.recall(answers["1.3.matrix_1"], answers["1.2.A"]), answers["1.3.C"]
    given, taught = {"a": "AC", "b": ("disjunction", "D"), "c": ("negation", "D")}[key[3]]
    return answers[f"1.2.{given}"], answers[f"1.2.{taught}"]


def matrix_layouts(rows, given, taught):
    """Each way to draw these weights, by name."""
    numbered, along = list(enumerate(rows, 1)), list(zip(given, rows, strict=True))
    columns = range(1, len(taught) + 1)
    course = [f"{bit} | {spaced(row)}" for bit, row in along]
    table = [f"|    | {' | '.join(f'o{j}' for j in columns)} |", "|---" * (len(taught) + 1) + "|"]
    return {
        "plain": [spaced(row) for row in rows],
        "compact": [spaced(row, between="") for row in rows],
        "dots": [spaced(row, ".") for row in rows],
        "compact dots": [spaced(row, ".", "") for row in rows],
        "middle dots": [spaced(row, "·") for row in rows],
        "dashes": [spaced(row, "-") for row in rows],
        "course": [f"    {spaced(taught)}", *course],
        "course with a rule": [f"  | {spaced(taught)}", "--+--" + "--" * len(taught), *course],
        "course with dots": [f"    {spaced(taught)}"]
        + [f"{bit} | {spaced(row, '.')}" for bit, row in along],
        "course without bars": [f"    {spaced(taught)}"]
        + [f"{bit}   {spaced(row)}" for bit, row in along],
        "course as a table": [f"|   | {spaced(taught, between=' | ')} |"]
        + [f"| {bit} | {spaced(row, between=' | ')} |" for bit, row in along],
        "box drawing": [f"  │ {spaced(taught)}", "──┼" + "──" * len(taught)]
        + [line.replace("|", "│") for line in course],
        "input only": course,
        "brackets": [f"{bit} [{spaced(row)}]" for bit, row in along],
        "labels": [f"   {' '.join(f'o{j}' for j in columns)}"]
        + [f"i{i} {spaced(row, between='  ')}" for i, row in numbered],
        "labels with colons": [f"input {i}: {spaced(row)}" for i, row in numbered],
        "numbers": [f"{i}: {spaced(row)}" for i, row in numbered],
        "remarks": [f"{spaced(row)}  <- node {i}" for i, row in numbered],
        "markdown": table + [f"| i{i} | {spaced(row, between=' | ')} |" for i, row in numbered],
        "empty cells": table + [f"| i{i} | {spaced(row, ' ', ' | ')} |" for i, row in numbered],
    }


def names_for(key, value, answers):
    """The invented outputs that this answer equals, and so can be called by."""
    section = "1.3" if key.startswith("1.3") else "1.2"
    is_output = ".recall_" in key or ".output_" in key
    return [name for name in "CD" if is_output and answers[f"{section}.{name}"] == value]


def row_forms(key, value, answers):
    bits = spaced(value)
    forms = [bits, spaced(value, between=""), f"({spaced(value, between=', ')})"]
    forms.append(spaced(value, between="-"))
    if value == [1] * len(value):
        forms.pop()  # `1-1` may be 101
    if len(value) > 1:
        forms += [
            f"the pattern is {bits}",
            f"{bits}.",
        ]
        forms += [spaced(value, "."), spaced(value, "·")] if any(value) else []
    for name in names_for(key, value, answers):
        forms += [name, f"{bits} ({name})", f"{name} = {bits}", f"same as {name}"]
    if not any(value) and (".recall" in key or ".output_" in key):
        forms += ["none", "nothing", "geen", "silence"]
    return forms


def short_forms(key, value, answers):
    if value is None:
        return ["none", "None.", "geen", "not taught"]
    if value is True:
        return ["yes", "Ja!", "Yes, because it gives C, C, D, D", "ja, es ist möglich"]
    if value is False:
        return [
            "no",
            "Nee, want A geeft ook D",
            "No, it is not possible",
            "The answer is no.",
            "nein, weil die Muster sich überlappen",
        ]
    if isinstance(value, int):
        around = ["{}", "{}%", "{0} % ({0} van de 100)", "about {} percent", "It is {}%.", "p = {}"]
        return [form.format(value) for form in around]
    return row_forms(key, value, answers)


def typed(answers, rng):
    """A whole file in a random mixture of habits."""
    lines = ["name: Sam Synthetic", "id: 0042"]
    for section, values in oracle.nested(answers).items():
        lines.append(f"{section}:")
        for name, value in values.items():
            key = f"{section}.{name}"
            if oracle.is_matrix(value):
                rows = rng.choice([*matrix_layouts(value, *beside(key, answers)).values()])
                lines += [f"  {name}{rng.choice([': |', ':', ':|', ' ='])}"]
                lines += [f"    {row}" for row in rows]
            else:
                link = rng.choice([": ", ": ", ":", " = ", "=", " : ", ":\n    ", ":\n  "])
                lines.append(f"  {name}{link}{rng.choice(short_forms(key, value, answers))}")
    text = "\n".join(lines) + "\n"
    for _ in range(rng.choice([0, 0, 10])):
        at = rng.randrange(len(lines[0]) + 1, len(text))
        text = text[:at] + rng.choice(INVISIBLE) + text[at:]
    return text
