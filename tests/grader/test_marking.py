"""Right answers, wrong answers, carried errors and partial credit."""

from random import Random

import pytest

from tests import oracle
from tests.marked import CLEAN, RIGHT, faults, items, mark

DERIVED = [key for key in RIGHT if key not in oracle.EXAMPLE]
EARNS = ("correct", "carried")


def constant(value):
    cells = [cell for row in value for cell in row] if oracle.is_matrix(value) else value
    return isinstance(value, list) and len(set(cells)) == 1


def test_every_valid_student_earns_every_point():
    verdicts = set()
    for seed in range(400):
        answers = oracle.solve(oracle.choices(Random(seed)))
        assert faults(answers) == {}, seed
        verdicts.add((answers["1.3.solves_xor"], answers["1.3.possible"]))
    assert verdicts == {(False, False), (False, True), (True, True)}


def test_any_one_flipped_bit_is_caught_and_costs_only_its_item():
    for seed in range(25):
        rng = Random(seed)
        answers = oracle.solve(oracle.choices(rng))
        for key in DERIVED:
            found = faults(answers | {key: oracle.flipped(answers[key], rng)})
            assert list(found) == [key], (seed, key)
            assert found[key] in ("wrong", "partial")


def test_one_slip_is_charged_once():
    carried = 0
    for seed in range(600):
        rng = Random(seed)
        key = rng.choice(DERIVED)
        answers = oracle.solve(
            oracle.choices(rng), {key: lambda right, _, r=rng: oracle.flipped(right, r)}
        )
        found = faults(answers)
        assert found.pop(key) in ("wrong", "partial")
        if not constant(answers[key]):
            assert set(found.values()) <= {"carried"}, (seed, key, found)
            carried += len(found)
    assert carried > 200


def test_a_constant_answer_carries_nothing():
    answers = oracle.solve(oracle.EXAMPLE, {"1.1.matrix": lambda *_: oracle.blank(5, 4)})
    assert faults(answers) == dict.fromkeys(["1.1.matrix", "1.1.recall", "1.1.percent"], "wrong")
    assert items(answers)["1.1.recall"].diagnosis is None


@pytest.mark.parametrize("key", DERIVED)
@pytest.mark.parametrize(("text", "status"), [("", "missing"), ("1 O 1 ?", "unreadable")])
def test_a_blank_or_malformed_answer_costs_that_item_only(key, text, status):
    assert faults(RIGHT | {key: text}) == {key: status}


def test_what_needs_a_missing_pattern_says_so():
    marks = items(RIGHT | {"1.2.A": ""})
    assert "1.2.A" in marks["1.2a.matrix"].message.text("en")
    assert marks["1.2a.recall_B"].status == "carried"  # from the student's own matrix
    assert marks["1.1.matrix"].status == "correct"


@pytest.mark.parametrize("bit", [0, 1])
@pytest.mark.parametrize("verdict", [False, True])
def test_all_zeros_or_all_ones_earn_at_most_a_fifth(bit, verdict):
    def fill(value):
        if isinstance(value, list):
            return [fill(part) if isinstance(part, list) else bit for part in value]
        return verdict if isinstance(value, bool) else [bit] * 4 if value is None else 100 * bit

    marks = items({key: fill(value) for key, value in RIGHT.items()})
    assert sum(marks[key].score for key in RIGHT) <= 0.2 * 40


def test_partial_credit_falls_with_each_wrong_cell_and_cannot_be_farmed():
    matrix, scores = [row[:] for row in RIGHT["1.1.matrix"]], []
    for column in range(4):
        matrix[1][column] = 1
        scores.append(items(RIGHT | {"1.1.matrix": matrix})["1.1.matrix"].score)
    assert scores == [2.5, 2, 1.5, 0]
    assert items(RIGHT | {"1.2c.matrix": RIGHT["1.2b.matrix"]})["1.2c.matrix"].score == 0
    rng = Random(0)
    guesses = [[oracle.bits(rng, 4) for _ in range(5)] for _ in range(200)]
    assert sum(items(RIGHT | {"1.1.matrix": g})["1.1.matrix"].score for g in guesses) / 200 < 0.05


@pytest.mark.parametrize(
    ("change", "key", "words"),
    [
        ({"1.2.B": [0, 1, 0, 0, 0]}, "1.2.B", "1 only in B"),
        ({"1.2.B": [1, 0, 0, 0, 0]}, "1.2.B", "1 in both"),
        ({"1.2.B": [1, 1, 0, 1, 0]}, "1.2.B", "1 in neither"),
        ({"1.2.A": [0, 1, 0, 0, 0]}, "1.2.A", "Too few ones"),
        ({"1.2.D": [1, 1, 0, 0]}, "1.2.D", "the same as C"),
    ],
)
def test_a_broken_constraint_is_named_and_the_rest_still_marked(change, key, words):
    marks = items(oracle.solve(oracle.EXAMPLE | change))
    assert words in marks[key].message.text("en")
    assert [k for k in RIGHT if marks[k].status not in EARNS] == [key]


def test_patterns_of_unequal_length_are_named():
    marks = items(oracle.EXAMPLE | {"1.3.middle_B": [0, 1, 1]})
    assert "length 3 and middle A has 4" in marks["1.3.middle_B"].message.text("en")


@pytest.mark.slow
def test_an_invented_pattern_with_a_digit_dropped_or_added_costs_only_its_own_points():
    for seed in range(150):
        rng = Random(seed)
        answers = oracle.solve(oracle.choices(rng))
        key = rng.choice([key for key in oracle.EXAMPLE if len(answers[key] or ()) > 2])
        bits, at = answers[key], rng.randrange(len(answers[key]))
        slipped = rng.choice(
            [bits[:at] + bits[at + 1 :], [*bits[:at], rng.randint(0, 1), *bits[at:]]]
        )
        if sum(answers[other] is not None for other in answers if "middle" in other) > 1:
            marks = items(answers | {key: slipped})
            assert [k for k in RIGHT if marks[k].status not in EARNS] == [key], seed
            assert f"length {len(slipped)}" in marks[key].message.text("en")


def test_a_row_or_column_too_few_or_too_many_counts_as_one_more_wrong_cell():
    right = RIGHT["1.1.matrix"]
    attempts = [
        right[:-1],
        right[:1] + right[2:],
        [row[:1] + row[2:] for row in right],
        right[1:],  # and the two ones of that row
        right[2:],
        oracle.blank(4, 4),
    ]
    scores = [items(RIGHT | {"1.1.matrix": matrix})["1.1.matrix"].score for matrix in attempts]
    assert scores == [2.5, 2.5, 2.5, 1.5, 0, 0]
    assert (
        items(RIGHT | {"1.2b.matrix": [[0, 0, 0, 0], *RIGHT["1.2b.matrix"]]})["1.2b.matrix"].score
        == 1.5
    )


def test_a_silent_recall_from_a_right_matrix_is_charged_once():
    slip = {"1.1.recall": [0, 0, 0, 0], "1.1.percent": 0}
    assert faults(RIGHT | slip) == {"1.1.recall": "wrong", "1.1.percent": "carried"}
    assert faults(RIGHT | slip | {"1.1.matrix": ""})["1.1.percent"] == "wrong"


def test_the_wrong_cells_are_just_those_that_differ_from_the_right_answer_shown():
    on_own_work = 0
    for seed in range(300):
        rng = Random(seed)
        slips = {
            key: lambda right, _, r=rng: oracle.flipped(right, r) for key in rng.sample(DERIVED, 6)
        }
        for item in mark(oracle.solve(oracle.choices(rng), slips)).marks:
            if item.wrong:
                differing = [
                    (i, j)
                    for i, row in enumerate(item.grid)
                    for j, cell in enumerate(row)
                    if cell != item.expected[i][j]
                ]
                assert list(item.wrong) == differing, (seed, item.key)
                on_own_work += "your own" in item.message.text("en")
    assert on_own_work > 50


@pytest.mark.parametrize(
    ("d", "middles", "solves", "words"),
    [
        ([0, 1], [[1, 0, 0], [0, 1, 0], None, [0, 0, 1]], False, "half solution"),
        ([1, 1], [[1, 1, 0], [0, 1, 1], [0, 1, 0], [0, 1, 0]], True, "Right."),
        ([0, 0], [[1, 0], [0, 1], None, None], True, "Right."),
    ],
)
def test_the_telling_two_layer_networks_are_recognised(d, middles, solves, words):
    schedule = {f"1.3.middle_{n}": m for n, m in zip(oracle.INPUTS, middles, strict=True)}
    answers = oracle.solve(oracle.EXAMPLE | schedule | {"1.3.D": d})
    assert (answers["1.3.solves_xor"], faults(answers)) == (solves, {})
    assert words in items(answers)["1.3.solves_xor"].message.text("en")


def test_an_explanation_counts_only_once_a_person_has_marked_it():
    record = mark(CLEAN + "  explanation: The disjunction shares rows.\n")
    item = next(item for item in record.marks if item.key == "1.3.explanation")
    assert (item.status, item.score, item.max_score, item.points) == ("review", 0, 0, 3)
    assert (record.score, record.max_score) == (mark(CLEAN).score, mark(CLEAN).max_score)


def test_zeros_that_follow_from_a_guessed_matrix_earn_nothing():
    def corner(right, _):
        return [[0] * len(row) for row in right[:-1]] + [[0] * (len(right[0]) - 1) + [1]]

    answers = oracle.solve(oracle.EXAMPLE, {key: corner for key in DERIVED if "matrix" in key})
    marks = items(answers)
    assert [key for key in DERIVED if marks[key].status == "carried"] == []


def test_an_unreadable_middle_pattern_is_not_taken_for_none():
    assert "1.3.middle_A" in items(RIGHT | {"1.3.middle_A": "x"})["1.3.matrix_1"].message.text("en")


def test_one_pattern_for_everything_earns_little():
    def fill(value):
        if oracle.is_matrix(value):
            return [[1, 0, 1]] * 3
        return value if isinstance(value, int) else [1, 0, 1]

    marks = items({key: fill(value) for key, value in RIGHT.items()})
    late = [key for key in DERIVED if key[:4] in ("1.2b", "1.2c", "1.3.") and "matrix" not in key]
    assert sum(marks[key].score for key in late) == 0


def test_a_disjunction_taken_as_and_is_charged_once():
    def both(_, a):
        return [x & y for x, y in zip(a["1.2.A"], a["1.2.B"], strict=True)]

    for seed in range(100):
        found = faults(oracle.solve(oracle.choices(Random(seed)), {"1.2.disjunction": both}))
        assert [key for key in found if found[key] != "carried"] == ["1.2.disjunction"], seed


def test_a_blank_middle_pattern_is_none_only_where_the_matrix_bears_that_out():
    blank = {"1.3.middle_disjunction": ""}
    assert faults(RIGHT | blank) == {"1.3.middle_disjunction": "missing"}
    assert faults(RIGHT | {"1.3.middle_disjunction": "0"}) == {}
    found = faults(RIGHT | {"1.3.middle_A": ""})
    assert (found.pop("1.3.middle_A"), found.pop("1.3.matrix_1")) == ("missing", "unreadable")
    assert set(found.values()) <= {"carried"}
