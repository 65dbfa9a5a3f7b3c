"""A thousand synthetic students, each with one planted mistake."""

from collections import Counter
from random import Random

import pytest

from grader.common.messages import LANGUAGES, catalogue
from tests import oracle
from tests.marked import RIGHT, items

MATRICES = [key for key in RIGHT if "matrix" in key]
RECALLS = [key for key in RIGHT if "recall" in key or "output" in key]


def last_layer(key, a):
    """The matrix, the cue and the taught output of a recall."""
    section, _, name = key.rpartition(".")
    if section == "1.1":
        return a["1.1.matrix"], [1, 0, 0, 0, 0], [1, 0, 0, 1]
    cue, wanted = a[f"1.2.{name.partition('_')[2]}"], "C" if name[-1] in "AB" else "D"
    if section == "1.3":
        return a["1.3.matrix_2"], oracle.recall(a["1.3.matrix_1"], cue), a[f"1.3.{wanted}"]
    return a[f"{section}.matrix"], cue, a[f"1.2.{wanted}"]


def one_layer_pairs(key, a):
    pairs = [(a[f"1.2.{n}"], a[f"1.2.{o}"]) for n, o in zip(oracle.INPUTS, "CCDD", strict=True)]
    return pairs[: "abc".index(key[3]) + 2]


def summed(key, a):
    pairs, (x, y) = one_layer_pairs(key, a), (a["1.2.A"], a["1.2.C"])
    return [[sum(p[i] * q[j] for p, q in pairs) for j in range(len(y))] for i in range(len(x))]


def overwritten(key, a):
    return oracle.learn(oracle.blank(len(a[key]), len(a[key][0])), one_layer_pairs(key, a)[-1:])


def taught_middle(key, a):
    middles = [a[f"1.3.middle_{name}"] for name in oracle.INPUTS]
    pairs = [(m, a[f"1.3.{o}"]) for m, o in zip(middles, "CCDD", strict=True) if m]
    matrix = oracle.learn(oracle.blank(len(a["1.3.matrix_2"]), len(a["1.3.C"])), pairs)
    return matrix if key in MATRICES else oracle.recall(matrix, last_layer(key, a)[1])


def by_sums(rule):
    def wrong(key, a):
        matrix, cue, _ = last_layer(key, a)
        return [int(rule(total, matrix)) for total in oracle.sums(matrix, cue)]

    return wrong


MISTAKES = {
    "transposed": (MATRICES, lambda key, a: [list(c) for c in zip(*a[key], strict=True)]),
    "summed": (MATRICES[1:4], summed),
    "overwritten": (MATRICES[1:4], overwritten),
    "taught-middle": (["1.3.matrix_2", *RECALLS[-4:]], taught_middle),
    "any-input": (RECALLS[-4:], by_sums(lambda total, _: total > 0)),
    "wrong-divisor": (RECALLS, by_sums(lambda total, matrix: total / len(matrix) == 1)),
    "expected-target": (RECALLS, lambda key, a: last_layer(key, a)[2]),
    "share-of-all-nodes": (["1.1.percent"], lambda key, a: 50),
}


@pytest.mark.slow
def test_every_planted_mistake_is_named_or_located_and_nothing_else_is():
    named = Counter()
    for seed in range(1000):
        rng = Random(seed)
        right = oracle.solve(oracle.choices(rng))
        planted = rng.choice([*MISTAKES, "slip"])
        keys, mistake = MISTAKES.get(planted, (MATRICES + RECALLS, None))
        key = rng.choice(keys)
        wrong = mistake(key, right) if mistake else oracle.flipped(right[key], rng)
        marks = items(right | {key: wrong})
        item = marks.pop(key)
        assert not [other.key for other in marks.values() if other.diagnosis], seed
        if wrong == right[key]:
            assert (item.status, item.diagnosis) == ("correct", None)
        elif mistake is None:
            assert len(item.wrong) == 1 and item.line, seed
        else:
            # Two misconceptions can give one answer. The one that is named must then give it too.
            assert item.diagnosis in MISTAKES, (seed, planted)
            assert item.diagnosis == planted or MISTAKES[item.diagnosis][1](key, right) == wrong
            named[item.diagnosis] += 1
    assert set(named) == set(MISTAKES)


def test_a_diagnosis_teaches_on_the_students_own_numbers():
    item = items(RIGHT | {"1.1.recall": [0, 0, 0, 0]})["1.1.recall"]
    assert item.diagnosis == "wrong-divisor"
    assert "dividing by 3" in item.message.text("en")
    assert "in this cue: 1" in item.message.text("en")


def test_an_answer_that_no_misconception_gives_has_no_diagnosis():
    assert items(RIGHT | {"1.1.percent": 75})["1.1.percent"].diagnosis is None
    assert items(RIGHT | {"1.1.recall": [0, 1, 0, 1]})["1.1.recall"].diagnosis is None


def test_writing_every_matrix_on_its_side_is_charged_once():
    marks = items(RIGHT | {key: MISTAKES["transposed"][1](key, RIGHT) for key in MATRICES})
    assert [marks[key].status for key in MATRICES] == ["partial"] + ["carried"] * 5
    assert {marks[key].status for key in RECALLS} == {"correct"}


def test_a_matrix_on_its_side_earns_half_of_its_points():
    for key in MATRICES:
        item = items(RIGHT | {key: MISTAKES["transposed"][1](key, RIGHT)})[key]
        assert item.points > 0
        assert (item.diagnosis, item.score) == ("transposed", item.points / 2), key


def test_recall_from_summed_weights_is_carried():
    answers = oracle.solve(oracle.EXAMPLE, {"1.2a.matrix": lambda _, a: summed("1.2a.matrix", a)})
    marks = items(answers)
    assert answers["1.2a.recall_A"] != RIGHT["1.2a.recall_A"]
    assert [key for key in RIGHT if marks[key].score < marks[key].points] == ["1.2a.matrix"]


def test_testing_on_the_taught_middle_patterns_is_named():
    matrix = taught_middle("1.3.matrix_2", RIGHT)
    marks = items(RIGHT | {"1.3.matrix_2": matrix, "1.3.output_disjunction": [0, 0]})
    assert marks["1.3.output_disjunction"].diagnosis == "taught-middle"


def test_every_diagnosis_has_its_words_for_the_teacher():
    variants = (
        "-brief",
        "-count",
        "-dead",
        "-layer",
        "-none",
        "-output",
        "-question",
        "-threshold",
    )
    told = {name for name in catalogue("diagnosis") if not name.endswith(variants)}
    assert told >= set(MISTAKES)
    assert all(f"{name}-brief" in catalogue("diagnosis") for name in told)


def test_a_wild_matrix_does_not_hide_a_later_misconception():
    marks = items(RIGHT | {"1.1.matrix": "1001", "1.1.recall": "", "1.1.percent": 50})
    assert marks["1.1.percent"].diagnosis == "share-of-all-nodes"


def test_a_second_layer_that_learned_from_any_input_is_named():
    first = RIGHT["1.3.matrix_1"]
    middles = [[int(s > 0) for s in oracle.sums(first, RIGHT[f"1.2.{n}"])] for n in oracle.INPUTS]
    pairs = list(zip(middles, [RIGHT[f"1.3.{name}"] for name in "CCDD"], strict=True))
    matrix = oracle.learn(oracle.blank(4, 2), pairs)
    assert items(RIGHT | {"1.3.matrix_2": matrix})["1.3.matrix_2"].diagnosis == "any-input"


def test_zeros_from_a_matrix_of_zeros_get_no_diagnosis():
    chosen = oracle.EXAMPLE | {"1.2.D": [0, 0, 0, 0]}
    marks = items(oracle.solve(chosen, {"1.2b.matrix": lambda *_: oracle.blank(5, 4)}))
    assert {key for key in RIGHT if marks[key].diagnosis} <= {"1.2b.matrix", "1.2c.matrix"}


def test_a_diagnosis_that_a_guess_gives_too_is_put_as_a_question():
    for seed in range(200):
        right = oracle.solve(oracle.choices(Random(seed)))
        key, bit = Random(seed).choice(RECALLS), seed % 2
        item = items(right | {key: [bit] * len(right[key])})[key]
        for lang in LANGUAGES if item.diagnosis else ():
            assert "?" in item.message.text(lang), (seed, key)
    told = items(RIGHT | {"1.2a.matrix": summed("1.2a.matrix", RIGHT)})["1.2a.matrix"]
    assert told.message.text("en").startswith("You added")


def test_every_diagnosis_of_a_rule_can_be_put_as_a_question():
    certain = ("transposed", "published-value", "untrained", "-brief", "-question")
    names = [name for name in catalogue("diagnosis") if not name.endswith(certain)]
    assert [name for name in names if f"{name}-question" not in catalogue("diagnosis")] == []


def test_a_matrix_on_its_side_has_no_wrong_cells():
    square = oracle.solve(oracle.EXAMPLE | {"1.2.C": [1, 1, 0, 0, 0], "1.2.D": [0, 0, 0, 0, 1]})
    item = items(square | {"1.2a.matrix": MISTAKES["transposed"][1]("1.2a.matrix", square)})[
        "1.2a.matrix"
    ]
    assert (item.diagnosis, item.wrong) == ("transposed", ())
