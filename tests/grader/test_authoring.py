"""A teacher's own assignment."""

import re
from random import Random

import pytest

from assignments import BUILT_IN as BUILT_IN_PATH
from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.authoring.new_files import handout
from grader.authoring.survey import prove
from grader.automark.marked_answers import grade
from grader.common.author_yaml import Text
from grader.common.messages import LANGUAGES, Refusal
from tests.marked import BUILT_IN, mark

OWN = """\
format: 1
title: Crosstalk
sections:
  two:
    title: Two pairs
    given: {x: 1100, y: 110, u: 0110, v: 011, part: 0100}
    questions:
      weights:
        kind: matrix
        learn: [[x, y], [u, v]]
        points: 4
        ask: Give the weights.
      output:
        kind: recall
        cue: part
        through: weights
        target: y
        points: 1
        ask: What comes out?
      why:
        kind: explanation
        model_answer: The secret is crosstalk.
        points: 2
        ask: Why?
policy:
  scale: dutch
"""


@pytest.fixture
def load(tmp_path):
    def written(text):
        (tmp_path / "own.yaml").write_text(text, "utf-8")
        return load_assignment(tmp_path / "own.yaml")

    return written


def test_an_exercise_with_other_patterns_is_marked_and_diagnosed(load):
    record = mark("two:\n  weights: 110 111 011 000\n  output: 110\n", load(OWN))
    assert (record.score, record.max_score) == (4, 5)
    assert record.marks[1].diagnosis == "expected-target"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 2", 1, "format 1"),
        ("kind: matrix", "kind: matrx", 9, "no kind of question"),
        ("kind: matrix", "kind: ../marking", 9, "no kind of question"),
        ("[u, v]]", "[u, w]]", 10, "Nothing above"),
        ("[u, v]]", "[u]]", 10, "list of two"),
        ("points: 4", "pionts: 4", 11, "Did you mean `points`"),
        ("points: 4", "points: nan", 11, "a number"),
        ("Give the weights.", "Weights: give them", 12, "not valid YAML"),
        ("through: weights", "through: x", 16, "needed here: matrix"),
        ("target: y", "taget: y", 17, "Did you mean `target`"),
        ("      why:", "      Output:", 20, "is taken"),
        ("      why:", "      output:", 20, "repeated"),
        ("part: 0100", "part: 0120", 6, "not a pattern"),
        ("part: 0100", "part: 010", 13, "No right answer"),
        ("target: y", "target: x", 13, "No right answer"),
        ("through: weights", "through: []", 16, "Expected a value"),
        ("ask: Why?", "ask: *why", 24, "nothing above has that mark"),
        ("scale: dutch", "scale: roman", 26, "dutch"),
    ],
)
def test_an_authors_mistake_has_its_line(load, old, new, line, words):
    with pytest.raises(Refusal) as refused:
        prove(load(OWN.replace(old, new)))
    said = refused.value.message.text("en")
    assert said.startswith(f"own.yaml: Line {line}: ")
    assert words in said


@pytest.mark.parametrize(("section", "left"), [("1.1", 45), ("1.2c", 45), ("1.3", 39), ("pm8", 50)])
def test_an_exercise_is_dropped_by_deleting_it(load, section, left):
    text = re.sub(rf"(?ms)^  {section}:\n.*?(?=^  \S)", "", BUILT_IN_PATH.read_text("utf-8"))
    assert prove(load(text)).reference.score == left


def test_the_example_in_the_authors_guide_is_sound(load):
    guide = (BUILT_IN_PATH.parent.parent / "docs" / "authors.md").read_text("utf-8")
    assert prove(load(guide.split("```yaml\n")[1].split("```")[0])).reference.score == 5


def test_the_handout_marks_alike_and_gives_nothing_away(load):
    text = handout(load(OWN + "# the answer is 111\n"))
    assert not any(word in text for word in ("secret", "dutch", "111"))
    assert prove(load(text)).reference.score == 5


def test_personal_patterns_follow_from_the_id_alone(load):
    personal = load(BUILT_IN_PATH.read_text("utf-8").replace("personal: no", "personal: yes"))
    given = [personal.given(f"{number:07}") for number in range(1, 100)]
    assert len({tuple(patterns.values()) for patterns in given}) > 60
    assert all(patterns["1.1.input"].contains(patterns["1.1.cue"]) for patterns in given)
    # These must never change, or stored answers would be marked on other patterns.
    assert [str(pattern) for pattern in personal.given("s0123456").values()] == [
        "11100",
        "1001",
        "10000",
    ]
    assert personal.given("0042") == personal.given("42")

    own = synthetic.student(personal, Random(1), student_id="s0123456").encode()
    assert grade(personal, own, "a").score == 52
    copied = grade(personal, own, "a", student_id="s7654321")
    assert copied.score < 52
    assert "s7654321" in copied.notices[0].text("en")
    nameless = grade(personal, own.replace(b'"s0123456"', b""), "a")
    assert "answer for id" in nameless.marks[0].message.text("en")


def test_the_built_in_assignment_speaks_every_language():
    texts = [BUILT_IN.title, *BUILT_IN.scope.labels.values()]
    for section in BUILT_IN.sections:
        texts += [section.title, section.text]
        for question in section.questions:
            texts += [
                question.ask,
                *question.hints,
                question.model_answer or question.ask,
            ]
    assert all(isinstance(text, Text) and set(text.values) == set(LANGUAGES) for text in texts)
