"""The reader takes no value out of words that it does not understand."""

import json
import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from grader.answers.template import template
from grader.assignment.load import load_assignment
from tests import oracle, sums, wording
from tests import taking_the_test as student
from tests.marked import RIGHT, items, mark, run_grade

TEST = load_assignment(Path("test-1"))
TAKEN = student.take(template(TEST, "en", {"id": "s1"}))
SEEDS = int(os.environ.get("WORDING_SEEDS", 120))
SILENT = oracle.solve(oracle.EXAMPLE | {"1.2.D": [0, 0, 0, 0]})
POSSIBLE = oracle.solve(oracle.EXAMPLE | {"1.3.D": [1, 1]})


def in_practical(key, answers=RIGHT):
    return lambda text: items(answers | {key: text})[key]


def file_for_test(key, text):
    return "id: s1\n{}:\n  {}: {}\n".format(*key.split("."), text)


def in_test(key):
    return lambda text: next(
        it for it in mark(file_for_test(key, text), TEST).marks if it.key == key
    )


@pytest.fixture
def submit(tmp_path):
    def run(key, text):
        is_test = key.startswith("T")
        file = file_for_test(key, text) if is_test else oracle.typed(RIGHT | {key: text})
        (tmp_path / "answers.yaml").write_text(file, "utf-8")
        options = ["--assignment", "test"] if is_test else []
        done = run_grade("submit", "answers.yaml", "--json", *options, cwd=tmp_path)
        return next(item for item in json.loads(done.stdout)["items"] if item["key"] == key)

    return run


@pytest.mark.parametrize(
    ("key", "text", "advice"),
    [
        ("1.3.possible", "n/a", "Write just that word"),
        ("1.3.possible", "n.v.t.", "Write just that word"),
        ("1.3.possible", "no, actually it is possible", "Write just that word"),
        ("1.1.percent", "it isn't 100%", "Write one number"),
        ("1.1.percent", "below 100%", "Write one number"),
        ("1.1.percent", "100%... no, 50", "Write one number"),
        ("1.1.recall", "none (instead of 1 0 0 1)", "Use only the digits"),
        ("pm8.information", "4.08 with 8 bits", "Write just one"),
        ("pm8.information", "4·08 bits", "Write just one"),
        ("T13.information", "2.25 out of 3 bits", "Write just one"),
        ("T9.threshold", "6 gives 100% recall", "Write one whole number"),
        ("T5.percent", "33⅓%", "Write one number"),
        ("T6.pair", "a; b; c; d", "Write one letter"),
        ("T6.pair", "b... actually a", "Write one letter"),
    ],
)
def test_submit_calls_it_unreadable_and_says_how_to_write_it(submit, key, text, advice):
    item = submit(key, text)
    assert (item["status"], item["score"] or 0) == ("unreadable", 0)
    assert advice in item["message"]


def test_the_questions_own_key_is_only_a_label(submit):
    assert RIGHT["1.2.C"] != RIGHT["1.3.C"] == [1, 0]
    assert submit("1.3.C", "C = 1 0")["status"] == "correct"
    for text in ("C: 1 0", "1 0 (C)", "\n    C = 1 0"):
        assert in_practical("1.3.C")(text).grid == ((1, 0),)


def test_an_own_key_is_a_label_in_every_form_of_answer():
    assert RIGHT["1.2a.recall_A"] != RIGHT["1.2b.recall_A"]
    for key, value in RIGHT.items():
        name = key.rpartition(".")[2]
        written = oracle.typed({key: value}).split(f"{name}: ")[-1].strip("|\n ")
        labelled = f"{name} = {written}".replace("\n   ", ";")
        assert in_practical(key)(labelled).status == "correct", labelled


def test_an_own_key_by_itself_still_names_the_earlier_pattern():
    assert in_practical("1.3.C")("C").grid == (tuple(RIGHT["1.2.C"]),)


@pytest.mark.parametrize(
    ("key", "texts"),
    [
        ("1.1.percent", ["100 %", "100% (2 of 2)", "100 Prozent (2 von 2)", "about 100", "1e2"]),
        ("pm.entropy", ["4,34", "H = 4.34 bits", "H ≈ 4.34", "4.34 ± 0.01", "entropy: 4.34."]),
        ("pm.pixel_redundancy", ["14.09", "1409%"]),
        ("1.3.possible", ["No, because one layer can't solve XOR", "nee, want het werkt niet"]),
        ("1.3.possible", ["No, because the disjunction does not recall D"]),
        ("1.3.possible", ["No, because …", "No, because the rows overlap.", "false", "“nee”"]),
        ("1.3.possible", ["not possible", "Nein, das ist unmöglich", "The answer is no."]),
        ("1.2a.recall_A", ["1100 (C)", "C (1 1 0 0)", "C = 1100", "same as C", "output: 1 1 . ."]),
        ("1.3.middle_disjunction", ["none", "geen", "keines", "not taught", "∅"]),
    ],
)
def test_the_forms_in_the_manual_are_read(key, texts):
    assert [text for text in texts if in_practical(key)(text).status != "correct"] == []


@pytest.mark.parametrize(
    ("key", "texts"),
    [
        ("1.1.percent", ["100% (1 of 2)", "100 (2 of 0)", "10²", "50 ± 50", "3/5", "100 100"]),
        ("1.1.recall", ["1 0 0 1...", "1001, 1001", "1 0 0 1'", "<> 1 0 0 1", "1,,,1", "1 0 0 ¹"]),
        ("1.2a.recall_A", ["-C", "C'", "C*", "D -> C", "sums: 1 1 0 0"]),
        ("1.3.middle_disjunction", ["n/a", "-", "no", "none (or A)", "none, because I forgot"]),
        ("1.3.possible", ["no, it is possible", "yes, impossible", "no, because it is possible"]),
        ("1.3.possible", ["no, because it works", "no, because... the rows?", "no (yes)"]),
    ],
)
def test_what_is_close_to_a_form_is_unreadable(key, texts):
    assert [text for text in texts if in_practical(key)(text).status != "unreadable"] == []


@pytest.mark.parametrize(
    "last", ["0 0 0 0 <- no, 1 1 1 1", "0 0 0 0 (row 1 1 1 1)", "0 0 0 0\n    all of it is wrong"]
)
def test_a_remark_cannot_take_back_a_matrix_unseen(last):
    rows = "\n    ".join(["|", "1 0 0 1", "0 0 0 0", "1 0 0 1", "1 0 0 1", last])
    assert in_practical("1.1.matrix")(rows).status == "unreadable"


@pytest.mark.parametrize("key", ["T9.threshold", "T13.information"])
def test_a_percent_sign_is_not_dropped(key):
    assert in_test(key)(f"{student.written(TAKEN[key])}%").status == "unreadable"


@pytest.fixture
def forms(tmp_path):
    """For each form of answer: how to mark it, right spellings and wrong ones."""
    (path := tmp_path / "sums.yaml").write_text(sums.ASSIGNMENT)
    adding = load_assignment(path)
    letter, threshold = TAKEN["T6.pair"], TAKEN["T9.threshold"]
    letters = ["{}", "({})", "{})"]
    return {
        "percentage": (in_practical("1.1.percent"), ["100", "100%"], ["50", "0 %", "75 procent"]),
        "figure": (in_practical("pm.entropy"), ["4.34", "4,34 bits"], ["8 bits", "H = 2.5", "3"]),
        "threshold": (in_test("T9.threshold"), [f"{threshold}"], [f"{threshold + 1}", "20"]),
        "no": (
            in_practical("1.3.possible"),
            ["no", "nee", "nein", "false", "not possible"],
            ["yes", "ja", "true"],
        ),
        "yes": (in_practical("1.3.possible", POSSIBLE), ["yes", "ja"], ["no", "nee", "unmöglich"]),
        "letter": (
            in_test("T6.pair"),
            [form.format(letter) for form in letters],
            [form.format(it) for form in letters for it in "abcd" if it != letter],
        ),
        "pattern": (
            in_practical("1.2a.recall_A"),
            ["1 1 0 0", "1100", "(1,1,0,0)", "1 1 . .", "C"],
            ["0 1 1 0", "1111", "D", "none", "geen"],
        ),
        "none": (
            in_practical("1.2c.recall_negation", SILENT),
            ["none", "geen", "keines", "0 0 0 0"],
            ["1 1 0 0", "0001", "C"],
        ),
        "sums": (
            lambda text: mark(sums.answers(text), adding).marks[1],
            ["13 2 13", "13, 2, 13", "(13; 2; 13)"],
            ["13 2 12", "1, 0, 1", "none"],
        ),
        "matrix": (
            in_practical("1.1.matrix"),
            ["1001; 0000; 1001; 1001; 0000"],
            ["0110; 1111; 0110; 0110; 1111"],
        ),
    }


@pytest.mark.parametrize(
    "form",
    [
        "percentage",
        "figure",
        "threshold",
        "no",
        "yes",
        "letter",
        "pattern",
        "none",
        "sums",
        "matrix",
    ],
)
def test_no_words_make_a_wrong_answer_right_or_a_right_one_wrong(forms, form):
    marked, rights, wrongs = forms[form]
    assert {marked(text).status for text in rights} == {"correct"}
    assert {marked(text).status for text in wrongs} == {"wrong"}
    seen, faults = Counter(), set()
    for seed in range(SEEDS):
        rng = Random(f"{form} {seed}")
        right, wrong = rng.choice(rights), rng.choice(wrongs)
        is_right = rng.random() < 0.5
        meant, other = (right, wrong) if is_right else (wrong, right)
        text, gives_meant = wording.wrapped(meant, other, rng)
        item = marked(text)
        seen[item.status] += 1
        if gives_meant and is_right:
            is_fair = item.status in ("correct", "unreadable")
        else:
            is_fair = item.score == 0 and item.status in ("wrong", "unreadable")
        if not is_fair:
            faults.add((text, item.status))
    assert faults == set()
    assert set(seen) == {"correct", "wrong", "unreadable"}
