"""What the built-in test's marks are evidence of: who earns what, and how reliably.

python -m benchmarks.the_test evidence [IDS]     # the figures in docs/authors.md
python -m benchmarks.the_test worked FOLDER N    # N tests with right answers, to make a crib from
python -m benchmarks.the_test blank FOLDER N     # N tests for other ids, to fill in with it
python -m benchmarks.the_test score FOLDER       # what the files in a folder earn
"""

import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import correlation, fmean, pvariance

from assignments import TEST
from grader.answers import synthetic
from grader.answers.template import problem_record, template
from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers
from tests import cribs
from tests import solving_the_test as solver
from tests import taking_the_test as wrong

ASSIGNMENT = load_assignment(TEST)
SKILL_OF = {it.key: it.skill for it in ASSIGNMENT.sections}


def largest_sum(matrix, cue):
    sums = solver.oracle.sums(matrix, cue)
    return [int(0 < total == max(sums)) for total in sums]


def all_inputs(matrix, cue):
    return [int(total == len(cue)) for total in solver.oracle.sums(matrix, cue)]


WRONG_RULES = {
    "summed": ("learning", {"learn": wrong.add_up}),
    "overwritten": ("learning", {"learn": wrong.overwrite}),
    "any-input": ("recall", {"recall": wrong.any_input}),
    "wrong-divisor": ("recall", {"recall": all_inputs}),
    "largest-sum": ("recall", {"recall": largest_sum}),
}


def sit(student_id, write):
    paper = template(ASSIGNMENT, "en", {"id": student_id})
    return MarkedAnswers.read(ASSIGNMENT, solver.answer_file(paper, student_id, write).encode())


def share(works, skill=None):
    marks = [
        mark
        for work in works
        for mark in work.marks.values()
        if skill in (None, SKILL_OF[mark.key.partition(".")[0]])
    ]
    return sum(mark.score for mark in marks) / sum(mark.points for mark in marks)


def slipping(rng, rate):
    """Knows everything, but gets each bit or number wrong with this chance."""

    def slip(cell):
        if rng.random() >= rate:
            return cell
        return str(float(cell) + 1) if isinstance(cell, str) else abs(cell - 1)

    return lambda it: [list(map(slip, row)) for row in solver.solve(it)]


def guessing(rng):
    def guess(cell, most):
        return str(rng.randrange(12) / 4) if isinstance(cell, str) else rng.randint(0, most)

    def write(it):
        rows = solver.solve(it)
        return [[guess(cell, 1 if len(rows) > 1 else 5) for cell in row] for row in rows]

    return write


def of_ability(rng, ability, otherwise):
    """Can do a problem with the logistic chance of 1.7 × (ability − its difficulty).

    Difficulties run evenly from −1.5 for the first problem to 0.5 for the last. Who can do it slips
    on 2% of cells. Who cannot uses one wrong rule, or writes `otherwise` where that does not bear.
    """
    _, rule = rng.choice(list(WRONG_RULES.values()))

    def write(it):
        difficulty = -1.5 + 2 * (int(it.section[1:]) - 1) / (len(SKILL_OF) - 1)
        if rng.random() < 1 / (1 + 2.718 ** (-1.7 * (ability - difficulty))):
            return slipping(rng, 0.02)(it)
        misled = solver.solve(it, **rule)
        return misled if misled != solver.solve(it) else otherwise(it)

    return write


def reliability(students, have_crib=False):
    """Cronbach's alpha, and the correlation with a resit, for abilities from a standard normal."""
    rng, sittings = Random(1), ([], [])
    for number in range(students):
        write = of_ability(rng, rng.gauss(), cribs.shortcuts if have_crib else guessing(rng))
        for prefix, scores in zip("ab", sittings, strict=True):
            scores.append([it.score for it in sit(f"{prefix}{number}", write).marks.values()])
    first, second = ([sum(row) for row in scores] for scores in sittings)
    items = [pvariance(column) for column in zip(*sittings[0], strict=True)]
    alpha = len(items) / (len(items) - 1) * (1 - sum(items) / pvariance(first))
    return alpha, correlation(first, second)


def by_type(works):
    shares = defaultdict(list)
    for work in works:
        for section in work.assignment.sections:
            for question in section.questions:
                shares[section.type_of(question.key)].append(
                    work.marks[question.key].score / question.points
                )
    for name, found in sorted(shares.items(), key=lambda it: -fmean(it[1])):
        print(f"  {fmean(found):4.0%}  {name} ({len(found)})")
    print(f"{share(works):.1%} in all, over {len(works)} tests")


def evidence(count="500"):
    ids = [f"e{number}" for number in range(int(count))]
    print(f"right: {share([sit(id, solver.solve) for id in ids]):.1%}")
    print(f"slips on 1%: {share([sit(id, slipping(Random(id), 0.01)) for id in ids]):.1%}")
    for name, (skill, rule) in WRONG_RULES.items():
        works = [sit(id, partial(solver.solve, **rule)) for id in ids]
        print(f"{name}: {share(works, skill):.1%} of {skill}, {share(works):.1%} in all")
    print("alpha {:.2f}, resit {:.2f}".format(*reliability(len(ids))))
    print("if all have the crib: alpha {:.2f}, resit {:.2f}".format(*reliability(len(ids), True)))
    print("the crib:")
    by_type([sit(id, cribs.shortcuts) for id in ids])


def write_tests(kind, folder, count):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for id in (f"{kind}{number}" for number in range(1, int(count) + 1)):
        texts = {"id": id, **problem_record(ASSIGNMENT, id)}
        if kind == "worked":
            texts |= synthetic.answers(ASSIGNMENT, Random(0), id)
        Path(folder, f"{id}.yaml").write_text(template(ASSIGNMENT, "en", texts), "utf-8")


def score(folder):
    by_type([MarkedAnswers.read(ASSIGNMENT, it.read_bytes()) for it in Path(folder).glob("*.yaml")])


if __name__ == "__main__":
    writers = {kind: partial(write_tests, kind) for kind in ("worked", "blank")}
    ({"evidence": evidence, "score": score} | writers)[sys.argv[1]](*sys.argv[2:])
