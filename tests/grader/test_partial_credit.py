"""The exact points for answers that are nearly right, or that follow from an earlier mistake."""

import pytest

from grader.assignment.load import load_assignment
from grader.automark.marked_answers import MarkedAnswers, grade, grade_file
from grader.automark.marking_run import IncrementalMarking
from grader.common.text import read_lines
from grader.questions.core.mark import tidy
from grader.questions.core.rubric import RubricItem, rubric_score
from grader.reading.sheet import read_sheet
from tests import oracle
from tests.exam import Exam, sit
from tests.marked import BUILT_IN, RIGHT, items

A, B, C = "1.2a.matrix", "1.2b.matrix", "1.2c.matrix"
FIRST, SECOND = "1.3.matrix_1", "1.3.matrix_2"


def rows(text):
    return [[*map(int, row)] for row in text.split()]


def scores(changed, right=RIGHT):
    """The points for the changed answers, in their order."""
    marks = items(right | {key: rows(it) if " " in it else it for key, it in changed.items()})
    return [marks[key].score for key in changed]


@pytest.mark.parametrize(
    ("changed", "points"),
    [
        ({"1.1.matrix": "1001 1000 1001 1001 0000"}, [2.5]),
        ({"1.1.matrix": "1001 0000 1001 1001"}, [2.5]),
        # All ones would have three cells wrong, so one wrong cell leaves two thirds.
        ({SECOND: "10 10 10 01"}, [1.33]),
        ({SECOND: "10 11 01 01"}, [0]),
        ({"1.1.matrix": "10110 00000 00000 10110"}, [1.5]),  # on its side
    ],
)
def test_the_share_of_a_nearly_right_matrix(changed, points):
    assert scores(changed) == points


@pytest.mark.parametrize(
    ("changed", "points"),
    [
        # On its side, with a slip that the next matrix keeps.
        ({A: "11101 11101 00000 10000", B: "1111 1110 1110 0000 1110"}, [0, 2]),
        # Two cells off the true matrix, and one off what follows from the student's own.
        ({A: "1100 1100 1100 0001 1100", B: "1110 1110 1110 0011 1110"}, [1.75, 1.5]),
        # One cell off on either view, of which the kinder one counts.
        ({A: "1100 1100 1100 0010", B: "1110 1110 1110 0010 1110"}, [1, 1.5]),
        # Keeping one slip of two is not following one's own matrix.
        ({A: "0100 1100 1100 0001 1100", B: "1110 1110 1110 0001 1110"}, [1.5, 1.5]),
        # The right matrix in between ends the slip.
        ({A: "1100 1100 1100 0000 1101", C: "1110 1110 1110 0110 1111"}, [1.75, 1]),
        # A negation of all ones is no work to carry on from.
        ({"1.2.negation": "11111", FIRST: "0111 1111 1101 0001 1101"}, [0, 1.2]),
        # Nor does a recall of all ones count, from a matrix that is far off.
        ({SECOND: "10 10 10 11", "1.3.output_negation": "11"}, [0, 0]),
        # Weights past 1 are carried only into a matrix of their shape that is learned on top.
        ({A: "1100 2200 1100 0000", B: "1110 1110 1110 0001 1110"}, [0, 1.5]),
        ({FIRST: "0110 1210 1100 0001 1100", SECOND: "10 10 10 01"}, [1.8, 1.33]),
    ],
)
def test_what_is_carried_from_an_earlier_mistake(changed, points):
    assert scores(changed) == points


def test_a_right_matrix_ends_the_suspicion_of_guessing():
    right = oracle.solve(oracle.EXAMPLE | {"1.2.D": [0, 0, 1, 0]})
    changed = {A: "0000 0000 0000 0000 0000", C: "1110 1110 1110 0000 1110"}
    assert scores(changed | {"1.2c.recall_negation": "0000"}, right) == [0, 0, 1]


@pytest.mark.parametrize(("text", "points"), [("99.96", 2), ("99.9", 0), ("99.5", 0)])
def test_a_whole_percentage_has_no_leeway(text, points):
    assert scores({"1.1.percent": text}) == [points]


@pytest.mark.parametrize(
    ("written", "right", "matches"),
    [(66, 200 / 3, True), (67, 200 / 3, True), (68, 200 / 3, False), (13.5, 12.5, False)],
)
def test_another_percentage_may_be_rounded_either_way(written, right, matches):
    assert BUILT_IN.questions["1.1.percent"].matches(written, right) is matches


@pytest.mark.parametrize(("ticked", "score"), [([], 0), ([1, -2], 0), ([0.5], 0.5), ([2, 2], 3)])
def test_a_rubric_gives_from_nothing_to_the_questions_points(ticked, score):
    assert rubric_score([RubricItem("item", points, None) for points in ticked], 3) == score


@pytest.fixture
def small(tmp_path):
    """An assignment of one section, from its givens and its questions."""

    def load(given, *questions, top=""):
        lines = "".join(f"      {question}\n" for question in questions)
        (path := tmp_path / "small.yaml").write_text(
            f"format: 1\nname: small\ntitle: Small\nseed: small\n{top}sections:\n  s:\n"
            f"    title: Small\n    given: {given}\n    questions:\n{lines}"
        )
        return load_assignment(path)

    return load


def earned(assignment, **answers):
    text = oracle.typed({f"s.{key}": value for key, value in answers.items()})
    return [item.score for item in grade(assignment, text.encode(), "answers.yaml").marks]


def test_a_matrix_that_is_rightly_all_ones_has_no_partial_credit(small):
    assignment = small(
        "{x: 1 1 1, y: 1 1}", "w: {kind: matrix, learn: [[x, y]], points: 2, ask: Weights?}"
    )
    assert earned(assignment, w=rows("11 11 10")) == [0]


def test_all_ones_that_follow_from_a_slip_are_carried_further(small):
    assignment = small(
        "{x: 1 1 0, y: 1 1, z: 0 0 1, t: 1 0}",
        "v: {kind: matrix, learn: [[x, y]], points: 2, ask: Weights?}",
        "w: {kind: matrix, learn: [[z, t]], on_top_of: v, points: 2, ask: Weights?}",
        "out: {kind: recall, cue: z, through: w, points: 1, ask: Output?}",
    )
    assert earned(assignment, v=rows("11 11 01"), w=rows("11 11 11"), out=[1, 1]) == [1, 2, 1]


def test_a_drawn_problem_carries_a_slip_and_a_misconception_of_another_rule(small):
    pattern = "{kind: pattern, size: 7, ones: 3}"
    assignment = small(
        f"{{x: {pattern}, y: {pattern}, z: {pattern}, t: {pattern}}}",
        "w: {kind: matrix, learn: [[x, y], [z, t]], points: 2, ask: Weights?}",
        "out: {kind: recall, cue: x, through: w, points: 1, ask: Output?}",
    )
    x, y, z, t = ([*map(int, str(assignment.given("0042")[f"s.{name}"]))] for name in "xyzt")
    slipped = oracle.learn(oracle.blank(7, 7), [(x, y), (z, t)])
    slipped[x.index(1)][y.index(1)] = 0
    overwritten = oracle.learn(oracle.blank(7, 7), [(z, t)])
    for weights in (slipped, overwritten):
        assert earned(assignment, w=weights, out=oracle.recall(weights, x)) == [0, 1]


@pytest.mark.parametrize(("written", "points"), [(0.991, 1), (0.99, 0), (1.01, 0)])
def test_a_measure_must_be_less_than_a_hundredth_off(small, written, points):
    assignment = small(
        "{n: {kind: counts, counts: [1, 1]}, c: {kind: code, for: n, words: ['0', '1']}}",
        "i: {kind: code_measure, of: c, measure: information, points: 1, ask: I?}",
    )
    assert earned(assignment, i=written) == [points]


def test_a_measure_of_zero_is_in_form_where_no_mark_is_shown(small):
    assignment = small(
        "{n: {kind: counts, counts: [1, 1]}, c: {kind: code, for: n, words: ['0', '1']}}",
        "r: {kind: code_measure, of: c, measure: redundancy, points: 1, ask: R?}",
        top="feedback: none\n",
    )
    assert earned(assignment, r=0) == [1]


def lost(marks):
    return {key: marks[key].status for key in RIGHT if marks[key].score < marks[key].points}


@pytest.mark.parametrize("key", ["1.2.A", "1.2.B"])
@pytest.mark.parametrize("at", range(5))
def test_a_digit_dropped_or_added_anywhere_costs_only_that_pattern(key, at):
    right = oracle.solve(oracle.EXAMPLE | {"1.2.A": [0, 1, 0, 1, 0], "1.2.B": [1, 0, 0, 1, 1]})
    bits = right[key]
    dropped, added = bits[:at] + bits[at + 1 :], [*bits[:at], 1 - bits[at], *bits[at:]]
    for slipped in (dropped, added, [*bits, 1 - bits[-1]]):
        assert lost(items(right | {key: slipped})) == {key: "wrong"}


@pytest.mark.parametrize(("size", "is_mended"), [(24, True), (25, False)])
def test_patterns_of_up_to_24_nodes_are_mended(size, is_mended):
    longer = {key: RIGHT[key] + [0] * (size - 5) for key in ("1.2.A", "1.2.B")}
    right = oracle.solve(oracle.EXAMPLE | longer)
    marks = items(right | {"1.2.B": [*right["1.2.B"], 0]})
    assert (lost(marks) == {"1.2.B": "wrong"}) is is_mended


def test_two_patterns_of_the_wrong_length_are_both_mended():
    marks = items(RIGHT | {"1.2.B": "1 1 0 0", "1.3.middle_B": "0 1 1"})
    assert lost(marks) == {"1.2.B": "wrong", "1.3.middle_B": "wrong"}


def test_a_pattern_is_mended_only_once_the_work_is_handed_in():
    text = oracle.typed(RIGHT | {"1.2.B": "1 1 0 0"})
    sheet = read_sheet(read_lines(text.encode()), BUILT_IN.keys)
    assert MarkedAnswers(BUILT_IN, sheet).marks[A].status == "correct"
    marked = MarkedAnswers(BUILT_IN, sheet, in_progress=IncrementalMarking())
    assert marked.marks[A].status == "unreadable"


@pytest.fixture
def sat(tmp_path):
    """An exam, and the file of student 71, whose answers earn 8 points."""
    exam, path = Exam().write(tmp_path / "exam.yaml"), tmp_path / "answers.yaml"
    sit(exam, path, "Al", "71", why="")
    return load_assignment(exam), path


def without(text, start):
    return "".join(line for line in text.splitlines(True) if not line.startswith(start))


def test_answers_to_the_problems_of_another_id_wait_for_a_person(sat):
    exam, path = sat
    assert grade_file(exam, path).score == 8
    record = grade_file(exam, path, "82")
    assert (record.marks[0].status, record.stale) == ("unreadable", ("drawn.weights",))
    assert (record.score, record.marks[0].answer.count("1")) == (4, 9)


def test_a_file_that_records_no_id_is_taken_at_its_word(sat):
    exam, path = sat
    text = without(path.read_text("utf-8"), "problems_drawn_for")
    assert grade(exam, text.encode(), "answers.yaml", "82").marks[0].status == "wrong"


@pytest.mark.parametrize(("id", "score"), [(None, 8), ("82", 4)])
def test_partners_are_marked_on_the_problems_that_fit_best(sat, id, score):
    exam, path = sat
    text = without(path.read_text("utf-8"), ("problem", "id:")) + "id: 820002, 71\n"
    assert grade(exam, text.encode(), "answers.yaml", id).score == score


def test_points_are_kept_to_two_decimals():
    assert [repr(tidy(points)) for points in (2.0, 4 / 3, 0.1 + 0.2)] == ["2", "1.33", "0.3"]


def test_a_problem_that_the_file_was_never_given_waits_for_a_person(sat, tmp_path):
    _, path = sat
    longer = Exam().write(tmp_path / "longer.yaml")
    added = "      why: {kind: explanation, points: 1, ask: Why so?}\n"
    longer.write_text(longer.read_text("utf-8") + added, "utf-8")
    record = grade_file(load_assignment(longer), path)
    assert (record.marks[-1].status, record.marks[-1].answer, record.score) == ("unreadable", "", 8)


def test_fingerprints_with_a_space_in_them_still_fit(sat):
    exam, path = sat
    text = path.read_text("utf-8")
    assert "q2pbgx" in text
    assert grade(exam, text.replace("q2pbgx", "Q2P BGX").encode(), "answers.yaml").score == 8


def test_partners_are_held_to_the_problems_that_their_file_records(sat):
    exam, path = sat
    text = without(path.read_text("utf-8"), ("problem", "id:"))
    text += "id: 82, 71\nproblems_drawn_for: 82\n"
    assert grade(exam, text.encode(), "answers.yaml").score == 4


def test_a_lost_row_is_put_back_where_the_fewest_cells_differ():
    rows = [[0, 1, 1, 0], [0, 1, 1, 0], [0, 0, 0, 1], [1, 1, 0, 0]]
    assert items(RIGHT | {"1.3.matrix_1": rows})["1.3.matrix_1"].score == 1.2
