"""The built-in test and the practice problems, against an independent oracle."""

import re
from collections import Counter
from functools import cache
from hashlib import sha256
from itertools import product
from pathlib import Path
from random import Random

import pytest

from grader.answers.practice_problems import draw_problem, problem_types
from grader.answers.synthetic import answer_file
from grader.answers.template import template
from grader.assignment.load import load_assignment
from grader.assignment.model import SKILLS
from grader.authoring.survey import survey, survey_lines
from grader.automark.marked_answers import grade
from grader.automark.marking_run import mark_answer
from grader.common.messages import LANGUAGES
from grader.questions.core import misconceptions
from tests import oracle
from tests import taking_the_test as student
from tests.marked import run_grade

TEST = load_assignment(Path("test-1"))
IDS = [f"s{number}" for number in range(30)]
TWO_CUES = {"T3.output", "T4.output", "T12.output"}
RECALLS = {*TWO_CUES, "T5.percent", "T8.output", "T10.output", "T11.output"}


@cache
def paper(id):
    return template(TEST, "en", {"id": id})


def answers(id, **rules):
    texts = {key: student.written(it) for key, it in student.take(paper(id), **rules).items()}
    return answer_file(TEST, texts | {"id": id}).encode()


def test_the_template_is_enough_to_earn_every_point_and_a_neighbours_is_not():
    right = [answers(id) for id in IDS]
    assert {grade(TEST, data, "").score for data in right} == {15}
    copied = [grade(TEST, data, "", id).score for data, id in zip(right, IDS[1:], strict=False)]
    assert sum(copied) / len(copied) < 0.25 * 15


@pytest.mark.parametrize(
    ("diagnosis", "rules", "tested"),
    [
        ("any-input", {"recall": student.any_input}, {*RECALLS, "T9.threshold"}),
        ("wrong-divisor", {"recall": student.divide_by_layer}, RECALLS - {"T11.output"}),
        ("largest-sum", {"recall": student.largest_sums}, TWO_CUES),
        ("summed", {"learn": student.add_up}, {"T1.weights", "T2.weights"}),
        (
            "overwritten",
            {"learn": student.overwrite},
            {"T1.weights", "T2.weights", "T4.output", "T8.output", "T10.output"},
        ),
    ],
)
def test_a_wrong_rule_loses_every_item_that_tests_it_and_is_named(diagnosis, rules, tested):
    for id in IDS[:12]:
        items = grade(TEST, answers(id, **rules), "").marks
        assert {item.score for item in items if item.key in tested} == {0}, id
        said = [item.diagnosis for item in items if item.diagnosis]
        assert max(said, key=said.count) == diagnosis, id


def test_surface_tricks_fail_on_most_draws():
    earned, rng, ids = Counter(), Random(0), [f"s{number}" for number in range(100)]
    for id in ids:
        for key, answer in student.take_by_tricks(paper(id), rng).items():
            item = mark_answer(TEST.questions[key], student.written(answer), TEST.given(id))
            earned[key] += item.score / len(ids)
    never = ["T3.output", "T8.output", "T9.threshold", "T13.information", "T15.code"]
    assert {earned[key] for key in never} == {0}
    assert max(earned["T6.pair"], earned["T7.pair"]) < 0.4
    assert earned["T5.percent"] < 0.5
    assert earned.total() <= 0.25 * 15


def test_no_letter_and_no_fixed_subtraction_is_right_on_most_draws():
    drawn = [student.problems(paper(f"s{number}")) for number in range(100)]
    letters = Counter(student.culprit(it["T6"]) for it in drawn)
    losses = Counter(sum(it["T9"]["x"]) - student.mending_threshold(it["T9"]) for it in drawn)
    assert (sorted(letters), sorted(losses)) == ([*"abcd"], [1, 2, 3])
    assert max(*letters.values(), *losses.values()) < 50


def test_no_overlap_and_no_counting_is_right_on_most_draws():
    right = Counter()
    for given in (student.problems(paper(f"s{number}")) for number in range(100)):
        noisy, coded = given["T5"], given["T15"]
        output = oracle.recall(student.learned(noisy["pairs"]), noisy["cue"])
        for names in ("v", "q", "vq"):
            trick = student.overlap(noisy["y"], *map(noisy.get, names))
            right[names] += trick == student.overlap(noisy["y"], output)
        assert student.counted_through(coded, downwards=True) not in student.factorial_codes(coded)
    assert right.total() == 100 and max(right.values()) < 50


@pytest.mark.parametrize(
    ("key", "outside", "inside"),
    [
        ("T5.percent", "101", "100"),
        ("T14.percent", "-5", "0"),
        ("T13.information", "-1.5", "40"),
        ("T9.threshold", "2.5", "40"),
    ],
)
def test_a_number_that_breaks_the_stated_form_cannot_be_read(key, outside, inside):
    marks = [mark_answer(TEST.questions[key], it, TEST.given("s1")) for it in (outside, inside)]
    assert [item.status for item in marks] == ["unreadable", "wrong"]


@pytest.mark.parametrize(
    ("key", "hint"), [("T5.percent", "from 0 to 100"), ("T9.threshold", "whole number")]
)
def test_the_hint_for_an_unreadable_number_fits_the_question(key, hint):
    item = mark_answer(TEST.questions[key], "3/9", TEST.given("s1"))
    assert item.status == "unreadable" and hint in item.message.text("en")


def test_each_learning_problem_sets_some_weight_twice():
    for number in range(100):
        given = TEST.given(f"s{number}")
        assert (given["T2.W"].weights[given["T2.x"].bits] & given["T2.y"].bits).any()


def test_whatever_is_invented_passes_if_and_only_if_it_works():
    given, values, rng = student.problems(paper("s1")), TEST.given("s1"), Random(1)

    def passes(key, rows):
        return mark_answer(TEST.questions[key], student.written(rows), values).status == "correct"

    pairs = list(student.spoilers(given["T7"]))
    assert len(pairs) > 1
    for rows in pairs + [[oracle.bits(rng, 6) for _ in "xy"] for _ in range(200)]:
        assert passes("T7.pair", rows) == (rows in pairs)
    codes = list(student.factorial_codes(given["T15"]))
    for rows in map(list, product([[0, 0], [0, 1], [1, 0], [1, 1]], repeat=4)):
        assert passes("T15.code", rows) == (rows in codes)


def test_invented_middle_patterns_pass_if_and_only_if_they_do_xor():
    problem, rng = draw_problem("xor", 1, "P10.middles"), Random(1)
    given = {key.partition(".")[2]: list(pattern) for key, pattern in problem.values.items()}
    tries = [[oracle.bits(rng, 4) for _ in range(3)] for _ in range(300)]
    works = [student.does_xor(given, rows) for rows in tries]
    passes = [problem.mark(student.written(rows)).status == "correct" for rows in tries]
    assert any(works) and passes == works


def test_an_invented_pair_may_have_an_arrow_and_a_wrong_size_is_no_silent_zero():
    problem = draw_problem("crosstalk", 1, "T7.pair")
    given, taught = problem.solution.answer.split("\n")
    for text in (f"{given} -> {taught}", f"{given}→{taught}".replace(" ", "")):
        assert problem.mark(text).status == "correct"
    assert problem.mark(given).status == "unreadable"


@pytest.mark.slow
def test_thoughtless_synthetic_students_earn_little():
    found = survey(TEST, 5)
    assert found.right.share == 1
    assert max(found.filler.share, found.guesser.share, found.copier.share) <= 0.25
    for diagnosis, earned in found.misled.items():
        assert earned.lost == (0 if diagnosis == "transposed" else earned.tested), diagnosis
    lines = list(survey_lines(found, "en"))
    assert any(line.startswith("≤ 47%") and "(any-input)" in line for line in lines)
    assert "  any-input: T6.pair, T7.pair" in lines
    assert not found.misled["ignored-lesion"].credited


def digest(assignment):
    drawn = [
        (key, getattr(value, "words", None) or getattr(value, "weights", value))
        for number in range(100)
        for key, value in assignment.given(f"s{number}").items()
    ]
    plain = [(key, it.tolist() if hasattr(it, "tolist") else str(it)) for key, it in drawn]
    return sha256(repr(plain).encode()).hexdigest()[:16]


def test_a_students_problems_never_change():
    """If this fails, stored answers would be marked on other problems. Mend the code, not this."""
    given = TEST.given("0123456")
    assert [str(given[f"T1.{name}"]) for name in "xyuv"] == ["11000", "1100", "10100", "1010"]
    assert digest(TEST) == "465e1e1f54f13ca9"
    assert TEST.given(" 123456") == given


def test_a_new_misconception_does_not_change_which_draw_is_kept(monkeypatch):
    known = misconceptions.expected_target

    def with_one_more(scene):
        yield from known(scene)
        yield misconceptions.Slip("new", scene.recalls[-1].output, None)

    monkeypatch.setattr(misconceptions, "expected_target", with_one_more)
    assert load_assignment(Path("test-1")).given("s1") == TEST.given("s1")


def test_the_feedback_shows_a_students_own_problems(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "al.yaml").write_bytes(answers("s1", recall=student.any_input))
    done = run_grade("batch", "in", "--assignment", "test", "--out", "out", cwd=tmp_path)
    [page] = (tmp_path / "out" / "feedback").glob("*.html")
    shown = re.sub(r"<[^>]*>|\s", "", page.read_text("utf-8"))
    rows = re.findall(r"(?m)^#   (.*[01] [01].*)", paper("s1"))
    assert len(rows) > 50, done.stderr
    assert [row for row in rows if re.sub("[: ]", "", row) not in shown] == []


@pytest.mark.parametrize("skill", SKILLS)
def test_each_type_of_practice_problem_has_a_worked_solution_that_is_right(skill):
    assert len(problem_types(skill)) >= 2
    for kind in problem_types(skill):
        problems = [draw_problem(skill, seed, kind) for seed in range(8)]
        assert len({repr(problem.values) for problem in problems}) > 4
        for problem in problems:
            assert problem.mark(problem.solution.answer).status == "correct"
            assert problem.material and problem.question.key not in problem.values
            assert len({problem.solution.words.text(lang) for lang in LANGUAGES}) == 3
    assert draw_problem(skill, 7).values == draw_problem(skill, 7).values
