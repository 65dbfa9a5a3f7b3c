"""Hits and false alarms of the hints of shared work: `python -m benchmarks.hints`.

The students are synthetic. Their habits are our guess at beginners': most keep to the lengths that
the questions suggest, and whoever takes the obvious pattern once tends to do so again.
"""

import sys
import time
from collections import Counter
from functools import cache
from random import Random

from assignments.letters import PUBLISHED_FIGURES
from grader.answers.synthetic import answer_file
from grader.assignment.load import load_assignment
from grader.assignment.model import Assignment
from grader.automark.marked_answers import MarkedAnswers
from grader.grades.copying_hints import hints
from grader.grades.copying_traits import TraitFinder
from grader.questions.core.ledger import Ledger

Answers = dict[str, str]

_MIDDLES = [f"1.3.middle_{name}" for name in ("A", "B", "disjunction", "negation")]
_LAYERS = [["1.2.A", "1.2.B"], ["1.2.C", "1.2.D"], ["1.3.C", "1.3.D"], _MIDDLES]
_OBVIOUS = [  # for each layer, the likeliest first
    ["111000 101100", "110000 101000", "1100 1010", "111000 001110", "101010 110000", "1100 0110"],
    ["100 010", "100 001", "110 011", "101 010", "10 01", "111 000", "110 001"],
    ["10 01", "100 010", "10 11", "10 00"],
    [
        "1000 0100 0010 0001",
        "1100 0011 1111 none",
        "1100 0110 0010 0001",
        "1000 0100 none none",
        "1000 0100 1100 0011",
        "1100 0011 none none",
    ],
]
_WIDTHS = [(4, 5, 6, 6, 6, 6, 6, 8), (2, 3, 3, 3, 3, 4), (2, 2, 2, 3), (3, 4, 4, 4, 4, 5)]
_STOCK = [  # turns of phrase that a whole class picks up
    "the disjunction uses the same rows as A and B",
    "a weight never goes back to zero",
    "so the network cannot tell them apart",
    "the output is C and D together",
    "with more units the redundancy goes up",
    "this happens for all patterns",
]
_WORDS = "the a and of is so it that because row node weight output input cue sum one zero both "
_WORDS += "active learned pattern layer middle code bit more same when then only my also not gives"


@cache
def _practical() -> Assignment:
    return load_assignment()


def honest(rng: Random) -> Answers:
    """Six in ten choices are from a short list, and one student in ten uses `--seed 1`."""
    plainness = rng.betavariate(1.5, 1)
    while True:
        chosen = {}
        for keys, obvious, widths in zip(_LAYERS, _OBVIOUS, _WIDTHS, strict=True):
            if rng.random() < plainness:
                rows = rng.choices(obvious, [2**-at for at in range(len(obvious))])[0].split()
            else:
                rows = _own_rows(rng, keys, rng.choice(widths))
            chosen |= dict(zip(keys, rows, strict=True))
        if answers := _worked_out(chosen, rng):
            break
    runs, decimals = Random(1) if rng.random() < 0.1 else rng, rng.choice([2, 4, 4])
    for key, question in _practical().questions.items():
        if question.units:
            answers[key] = f"{float(question.solve(Ledger({}), runs) or 0):.{decimals}f}"
        elif question.by_hand:
            own = [" ".join(rng.choices(_WORDS.split(), k=rng.randint(4, 12))) for _ in range(3)]
            answers[key] = ". ".join(rng.sample(own + rng.sample(_STOCK, 2), 5))
        elif question.form == "matrix" and rng.random() < 0.1:
            at = 2 * rng.randrange(len(answers[key]) // 2)
            answers[key] = f"{answers[key][:at]}{1 - int(answers[key][at])}{answers[key][at + 1 :]}"
    return answers


def _own_rows(rng: Random, keys: list[str], width: int) -> list[str]:
    while True:
        rows = ["".join(rng.choices("01", k=width)) for _ in keys]
        if keys != _LAYERS[0] or len(set(zip(*rows, strict=True))) == 4:
            return rows


def _worked_out(patterns: Answers, rng: Random) -> Answers | None:
    """Right answers on these patterns, or None if they break a constraint."""
    ledger, answers = Ledger(dict(_practical().given(""))), {}
    for key, question in _practical().questions.items():
        answers[key] = text = patterns.get(key) or question.solve(ledger, rng) or ""
        if question.mark(question.read(text, ledger), ledger).status == "wrong":
            return None
    return answers


def copied(source: Answers, how: str, rng: Random) -> Answers:
    """A student's own work, but for what they took: see `WAYS`."""
    own = honest(rng)
    questions = _practical().questions
    if how == "whole file":
        return source
    if how == "explanation":
        words = source["1.3.explanation"].split()
        words[rng.randrange(len(words))] = "basically"
        return own | {"1.3.explanation": " ".join(words)}
    if how == "model answer":
        return own | {
            "1.3.explanation": f"I think {questions['1.3.explanation'].solve(Ledger({}), rng)}"
        }
    if how == "thesis":
        for units, (information, redundancy, _) in PUBLISHED_FIGURES.items():
            own |= {f"pm{units}.information": str(information)}
            own |= {f"pm{units}.redundancy": str(redundancy)}
        return own
    patterns = {}
    for keys in _LAYERS:
        order = list(range(len(source[keys[0]])))
        if how != "patterns":
            rng.shuffle(order)
        for key in keys:
            row = source[key]
            patterns[key] = row if row == "none" else "".join(row[at] for at in order)
    answers = _worked_out(patterns, rng) or {}
    figures = source if how == "shuffled, with figures" else own
    for key, question in questions.items():
        if question.by_hand or question.units:
            answers[key] = (own if question.by_hand else figures)[key]
    return answers


WAYS = ("whole file", "shuffled, with figures", "shuffled", "patterns", "explanation")
FROM_PRINT = ("model answer", "thesis")


def trial(size: int, rng: Random) -> tuple[Counter[str], Counter[str], float]:
    """For one class: its students by kind, those named, and the seconds that comparing took."""
    rings = [(way, rng.choice([2, 2, 2, 3, 4])) for way in (*WAYS, *FROM_PRINT)]
    rings = rings * (size // 180) or rng.sample(rings, 2)
    rings.append((rng.choice(WAYS), size // 5))
    students: list[tuple[str, Answers]] = []
    for way, count in rings:
        source = honest(rng)
        kind = f"{way} (large ring)" if count == size // 5 else way
        students += [(kind, copied(source, way, rng)) for _ in range(count - 1)]
        students.append(("honest" if way in FROM_PRINT else kind, source))
    students += [("honest", honest(rng)) for _ in range(size - len(students))]
    rng.shuffle(students)
    fingerprint = TraitFinder(_practical())
    files = [answer_file(_practical(), answers).encode() for _, answers in students]
    prints = dict(enumerate(fingerprint(MarkedAnswers.read(_practical(), it)) for it in files))
    start = time.perf_counter()
    named = {student for hint in hints(prints) for student in hint.students}
    seconds = time.perf_counter() - start
    return Counter(kind for kind, _ in students), Counter(students[at][0] for at in named), seconds


def main(seed: int) -> None:
    for size, classes in (30, 60), (180, 15), (1000, 3):
        trials = [trial(size, Random(f"{seed} {size} {number}")) for number in range(classes)]
        everyone = sum((students for students, _, _ in trials), Counter[str]())
        named = sum((students for _, students, _ in trials), Counter[str]())
        print(f"{classes} classes of {size}; comparing took {min(t[2] for t in trials):.3f} s")
        for kind, count in sorted(everyone.items()):
            print(f"  {kind}: {named[kind]} of {count} named ({named[kind] / count:.1%})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)
