"""Hints of shared work, in a synthetic class of beginners."""

from random import Random

import pytest

from benchmarks.hints import copied, honest
from grader.answers.synthetic import answer_file
from grader.automark.marked_answers import MarkedAnswers
from grader.grades.copying_hints import hints
from grader.grades.copying_traits import TraitFinder
from tests.classes import batch, write_class
from tests.marked import BUILT_IN

fingerprint = TraitFinder(BUILT_IN)
PATTERNS = [key for key, question in BUILT_IN.questions.items() if question.invented]


def prints(students):
    files = [answer_file(BUILT_IN, answers).encode() for answers in students]
    return [fingerprint(MarkedAnswers.read(BUILT_IN, data)) for data in files]


def choosing(rows, rng):
    return honest(rng) | dict(zip(PATTERNS, rows.split(), strict=True))


@pytest.fixture(scope="module")
def others():
    rng = Random(0)
    return prints(honest(rng) for _ in range(40))


@pytest.fixture
def unusual():
    return choosing("0110101 1100100 1011 0110 011 101 10110 01100 00101 11001", Random(1))


@pytest.mark.parametrize("size", [2, 25])
@pytest.mark.parametrize(
    ("how", "evidence"),
    [
        ("patterns", ["patterns"]),
        ("shuffled", ["shuffled"]),
        ("shuffled, with figures", ["shuffled", "figures"]),
        ("explanation", ["prose"]),
        ("model answer", ["model"]),
        ("thesis", ["thesis"]),
    ],
)
def test_a_ring_of_any_size_is_one_hint(others, unusual, how, evidence, size):
    rng = Random(2)
    ring = prints(copied(unusual, how, rng) for _ in range(size))
    found = hints(dict(enumerate(ring + others)))
    assert [list(it.shared) for it in found if it.students == tuple(range(size))] == [evidence]


def test_the_obvious_patterns_name_nobody(others):
    rng = Random(3)
    source = choosing("111000 101100 100 010 10 01 1000 0100 0010 0001", rng)
    plain = prints(copied(source, "patterns", rng) for _ in range(6))
    assert hints(dict(enumerate(plain + others))) == []


def test_two_equal_slips_are_a_hint_and_one_is_not(others):
    rng = Random(4)
    slips = {"1.1.matrix": "1001\n0100\n1001\n1011\n0000", "1.2a.matrix": "101\n110\n011\n000"}
    source = choosing("1100 1010 100 010 10 01 1000 0100 0010 0001", rng)
    for count, expected in (1, []), (2, [{"errors": list(slips)}]):
        made = dict(list(slips.items())[:count])
        pair = prints(copied(source, "patterns", rng) | made for _ in range(2))
        assert [hint.shared for hint in hints(dict(enumerate(pair + others)))] == expected


def test_the_report_names_a_copier_and_never_partners(tmp_path, unusual):
    def report(ids, out):
        rng = Random(5)
        students = [unusual | {"name": "Pat", "id": id} for id in ids]
        students += [honest(rng) | {"name": f"Other {n}", "id": f"20000{n}"} for n in range(3)]
        files = {f"{n}.yaml": answer_file(BUILT_IN, it).encode() for n, it in enumerate(students)}
        write_class(tmp_path / out, files)
        batch(tmp_path, out)
        return (tmp_path / f"{out}-results/report.html").read_text("utf-8")

    assert "All invented patterns are the same." in report(["100001", "100002"], "copied")
    assert "All invented patterns" not in report(["100001, 100002", "100002, 100001"], "pair")
