"""Files as people type and save them."""

import json
import re
from random import Random

import pytest
import yaml

from grader.common.messages import plain
from tests import oracle
from tests.marked import CLEAN, RIGHT, faults, items, mark
from tests.mutations import check_outcome, mutate

NAMED = CLEAN.replace("Sam Synthetic", "Zoë Müller")
ROWS = ["{} ", "{}", "{},", "{}, ", "{}\t", "{};", "{}; ", "{}\u00a0", "{}.0 ", "{} | "]


def marks(data):
    record = mark(data)
    return record.status, record.id, record.notices, [(i.status, i.score) for i in record.marks]


@pytest.mark.parametrize("cell", ROWS)
@pytest.mark.parametrize("around", ["{}", "({})", "[{}]", '"{}"', "“{}”"])
@pytest.mark.parametrize("bar", [": |", ":"])
def test_bits_may_be_spaced_and_bracketed_in_any_way(cell, around, bar):
    def row(bits):
        return around.format("".join(map(cell.format, bits)).rstrip(" ,;|\t\u00a0"))

    assert faults(oracle.typed(RIGHT, row).replace(": |", bar)) == {}


@pytest.mark.parametrize(
    "matrix",
    [
        "[[1,0,0,1],[0,0,0,0],[1,0,0,1],[1,0,0,1],[0,0,0,0]]",
        "[1001, 0000, 1001, 1001, 0000]",
        "[1 0 0 1; 0 0 0 0; 1 0 0 1; 1 0 0 1; 0 0 0 0]",
        "1001 0000 1001 1001 0000",
        "1001/0000/1001/1001/0000",
        "(1,0,0,1), (0,0,0,0), (1,0,0,1), (1,0,0,1), (0,0,0,0)",
        "1 0 0 1\n    0 0 0 0\n    1 0 0 1  # third\n\n    1 0 0 1\n    0 0 0 0",
        "\n  - 1 0 0 1\n  - 0000\n  - [1, 0, 0, 1]\n  - 1001\n  - 0 0 0 0",
        "|\n1001\n0000\n1001\n1001\n0000",
        ">\n    1001\n    0000\n    1001\n    1001\n    0000",
        "[[1. 0. 0. 1.]\n   [0. 0. 0. 0.]\n   [1. 0. 0. 1.]\n   [1. 0. 0. 1.]\n   [0. 0. 0. 0.]]",
        "[\n    [1,0,0,1],\n    [0,0,0,0],\n    [1,0,0,1],\n    [1,0,0,1],\n    [0,0,0,0]\n  ]",
        '"1001\n    0000\n    1001\n    1001\n    0000"',
    ],
)
def test_a_matrix_may_be_laid_out_in_any_way(matrix):
    assert faults(RIGHT | {"1.1.matrix": matrix}) == {}


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("  recall:", "\trecall:"),
        lambda text: text.replace("  percent", "   percent"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: re.sub(r"(?m)^ +", "", text),
        lambda text: re.sub(r"(?m)^(?=.)", "    ", text),
        lambda text: f"```yaml\n{text}```\n",
        lambda text: f"---\n{text}...\n",
        lambda text: text.upper(),
        lambda text: text.replace("1.3:", "1.3 Two layers:").replace("1.2:", "## Exercise 1.2"),
        lambda text: text.replace("1.2b:", "Opgave 1.2b").replace("1.2a:", "1.2.a:"),
        lambda text: text.replace("\n    ", "\v    "),
        lambda text: text.replace("0042", "#0042\n  (my student number)"),
        lambda text: text.replace("_", " "),
        lambda text: text.replace("_", "-"),
        lambda text: text.replace("1.2a:", "'1.2 (a)' :").replace("1.3:", "1,3"),
        lambda text: (
            text.replace("100", "100 %").replace("none", "geen").replace(": no", ": Nein.")
        ),
        lambda text: text.replace("percent: 100", "percent: 100,0  # all of them"),
        lambda text: text.replace("  percent: 100\n", "") + "1.1.percent: 100\n",
        lambda text: text.replace("0042", "“0042”"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_ordinary_variants_mark_as_the_clean_file_does(change, encoding):
    data = change(NAMED).encode(encoding)
    assert marks(data) == marks(CLEAN)
    assert mark(data).name.casefold() == "zoë müller"


@pytest.mark.parametrize(
    "name", ["王小明", "狠豪咖拱", "Ярослав", "محمد", "O’Brien 🙂", "[b]x[/b]"]
)
def test_a_name_in_any_script_is_kept(name):
    assert mark(CLEAN.replace("Sam Synthetic", name)).name == name


@pytest.mark.parametrize("flow", [False, None, True, "json"])
@pytest.mark.parametrize("style", [None, "'", '"', "|"])
def test_whatever_a_yaml_library_writes_is_read(flow, style):
    for seed in range(10):
        data = oracle.nested(oracle.solve(oracle.choices(Random(seed))))
        data["1.2a"]["recall_A"] = data["1.2"]["C"]  # the same list, so it is written as an alias
        data["1.3"]["explanation"] = prose = 'First: it\'s #1,\n\n  and "so" on. ' * 5 + "End"
        text = yaml.safe_dump(data, default_flow_style=flow, default_style=style)
        if flow and seed < 2:
            text = yaml.safe_dump(
                data, default_flow_style=True, explicit_start=True, canonical=seed
            )
        text = json.dumps(data, indent=seed % 3 or None) if flow == "json" else text
        assert faults(text) == {}, text
        assert items(text)["1.3.explanation"].answer == prose


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Simple: row #3 is shared", "Simple: row #3 is shared"),
        ("# of active nodes drops", "# of active nodes drops"),
        ('"no" # 1 reason is the "middle"', '"no" # 1 reason is the "middle"'),
        ("|\nFor two reasons:\n#1 rows\n... and", "For two reasons:\n#1 rows\n... and"),
        ("|\n  C: fires for A\n  Information: goes up", "C: fires for A\nInformation: goes up"),
        ("|\nSo:\nA: 1 1\n# one\n---\nD: 1 1\nend", "So:\nA: 1 1\n# one\n---\nD: 1 1\nend"),
        ("[A] and *B*", "[A] and *B*"),
        ('"XOR" fails, it\'s "hard"', '"XOR" fails, it\'s "hard"'),
        ("one\n    C: two # three\n\n    - four", "one\nC: two # three\n\n- four"),
        ("|\n    one\nNote: two\nthree", "one\nNote: two\nthree"),
        ("|\n    # one\n    ```\n    two", "# one\n```\ntwo"),
    ],
)
def test_prose_is_kept_whole(typed, kept):
    text = f"{CLEAN}  explanation: {typed}\n\n# The next exercise\npm:\n"
    item = items(text)["1.3.explanation"]
    assert faults(text) == {}
    assert (item.status, item.answer) == ("review", kept)


@pytest.mark.parametrize(
    ("old", "new", "key", "words"),
    [
        ("  percent: 100", "  percent: 100\n  percent: 50", "1.1.percent", "repeated"),
        ("  percent: 100", "  precent: 100", "1.1.percent", "Did you mean `percent`"),
        ("  percent: 100", "  percent is high", "1.1.percent", "with a colon"),
        ("  percent: 100", "  antwoord: 100", "1.1.percent", "unknown key"),
        ("  possible: no", "  possible: not possible to say", "1.3.possible", "not yes or no"),
        ("  possible: no", "  possible: not impossible", "1.3.possible", "not yes or no"),
        ("  possible: no", "  possible: possible", "1.3.possible", "not yes or no"),
        ("  percent: 100", "  percent: 50 or 100", "1.1.percent", "not a percentage"),
        ("  recall: 1 0 0 1", "    recall: 1 0 0 1", "1.1.recall", "Move it left"),
        ("  recall: 1 0 0 1", "  recall: [1, 0, O, 1", "1.1.recall", "not a pattern"),
        ("  recall: 1 0 0 1", f"  recall: {'1' * 129}", "1.1.recall", "limit of 128"),
        (
            "  possible: no",
            "  explanation: |\n    So.\n    possible: no",
            "1.3.possible",
            "Move it",
        ),
        ("  middle_A: 1 1 0 0", "  midle_A: 1 1 0 0", "1.3.middle_A", "Did you mean"),
        ("  possible: no", "  possible: yes and no", "1.3.possible", "not yes or no"),
    ],
)
def test_an_unclear_answer_gets_its_line_and_its_mend(old, new, key, words):
    text = CLEAN.replace(old, new)
    item = items(text)[key]
    assert faults(text) == {key: "unreadable"}
    assert words in item.message.text("en")
    assert text.split("\n")[item.line - 1] == new.split("\n")[-1]


def test_a_mistyped_heading_is_the_problem_of_each_answer_under_it():
    text = CLEAN.replace("1.2b:", "Part 1.2b:")
    assert faults(text) == {key: "unreadable" for key in RIGHT if key.startswith("1.2b")}
    assert "Did you mean `1.2b`" in mark(text).notices[0].text("en")


def test_answers_that_lost_their_heading_amid_prose_are_not_just_missing():
    text = CLEAN.replace("1.3:\n", "  explanation: So.\nTwo layers\n")
    assert set(faults(text).values()) == {"unreadable"}


def test_prose_may_name_a_key_of_a_later_exercise_that_is_still_blank():
    text = "1.2c:\n  explanation: |\n    C: 1 0\n1.3:\n  C:\n"
    assert items(text)["1.3.C"].status == "missing"


def test_a_harmless_repeat_or_extra_key_costs_nothing_but_is_noticed():
    record = mark(CLEAN.replace("  percent: 100", "  percent:\n  percent: 100") + "email: x@y\n")
    assert (record.score, len(record.notices)) == (40, 2)


BOMB = "1.1:\n  a0: &a0 [1, 1]\n" + "".join(
    f"  a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 30)
)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty"),
        (b"Dear teacher,\nsorry.", "not an answer file"),
        (b"PK\x03\x04rest", "Word"),
        (b"\xd0\xcf\x11\xe0rest", "Word"),
        (b"{\\rtf1\\ansi 1.1:}", "RTF"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'{"1.1":\n {"percent": 100,\n "recall" [1]}}', "Line 3"),
        (CLEAN + "#" * 250_000, "250 kB"),
        (CLEAN + "\n" * 5000, "5000 lines"),
        ("1.1:\n  matrix: " + "[" * 200_000, "Line 2: Lists or braces are nested"),
        ("1.1:\n  matrix:\n    " + "- " * 100_000, "Line 2: Lists or braces are nested"),
        (BOMB, "aliases"),
        (CLEAN + "".join(f"k{i}: v\n" for i in range(200)), "belong to no question"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_read_says_why_and_has_no_score(data, words):
    record = mark(data)
    assert (record.status, record.score) == ("unreadable", None)
    assert words in record.message.text("en")


def test_a_file_of_exactly_the_most_lines_is_read():
    full = CLEAN + "\n" * (5000 - CLEAN.count("\n"))
    assert (mark(full).score, mark(full + "\n").status) == (40, "unreadable")


def test_control_codes_and_direction_overrides_are_spelled_out():
    assert plain("a\x1b[2J\u202eb\x9b\n") == "a\\x1b[2J\\u202eb\\x9b\n"


@pytest.mark.slow
def test_a_mutated_file_gives_a_record_or_a_located_message():
    rng = Random(5)
    outcomes = {check_outcome(mutate(CLEAN.encode(), rng)) for _ in range(1500)}
    assert outcomes == {"graded", "unreadable"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  percent: 100", "  percent 100"),
        ("  recall: 1 0 0 1", "  Recall 1 0 0 1"),
        ("  middle_A: 1 1 0 0", "  middle A (1, 1, 0, 0)"),
        ("  possible: no", "  possible no"),
        ("  possible: no", "  possible: Nope"),
        ("  possible: no", "  possible: Not possible"),
        ("  possible: no", "  possible: It's impossible, because C has a 1 that D lacks"),
        ("  possible: no", "  possible: dat is niet mogelijk."),
        ("  possible: no", "  possible: Unmöglich"),
    ],
)
def test_what_a_tutor_reads_without_doubt_is_read(old, new):
    assert old in CLEAN
    text = CLEAN.replace(old, new)
    assert (faults(text), mark(text).notices) == ({}, ())


@pytest.mark.parametrize("heading", ["", "Next exercise:"])
@pytest.mark.parametrize("section", ["1.1", "1.2b", "1.2c", "1.3"])
def test_answers_under_a_lost_heading_wait_for_the_teacher(section, heading):
    text = CLEAN.replace(f"\n{section}:\n", f"\n{heading}\n")
    keys = [key for key in RIGHT if key.startswith(f"{section}.")]
    assert {faults(text).get(key) for key in keys} == {"unreadable"}
