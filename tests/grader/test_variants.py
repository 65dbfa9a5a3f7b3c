"""An author's own variants, and what `grade check` says of them."""

import pytest
from typer.testing import CliRunner

from grader.answers.answer_file import AnswerFile
from grader.answers.template import template
from grader.assignment.fingerprints import changed_problems
from grader.assignment.load import load_assignment
from grader.authoring.new_files import handout
from grader.cli import app
from grader.common.messages import Refusal

SOURCE = """\
format: 1
title: Quiz
minutes: 1
sections:
  one:
    title: Combining
    variants:
      merge:
        title: Merge
        given: &two
          a: {kind: pattern, size: 6, ones: 3}
          b: {kind: pattern, size: 6, ones: 3, overlaps: a}
        questions:
          it: {kind: combination, any_of: [a, b], points: 2, ask: Merge them., because: Secret}
      shared:
        title: Intersect
        given: *two
        questions:
          it: {kind: combination, all_of: [a, b], points: 2, ask: What is shared?}
"""


def quiz(folder, old="", new=""):
    (path := folder / "quiz.yaml").write_text(SOURCE.replace(old, new), "utf-8")
    return load_assignment(path)


def test_each_id_gets_one_variant_under_the_same_key(tmp_path):
    assignment = quiz(tmp_path)
    papers = [template(assignment, "en", {"id": str(id)}) for id in range(1, 21)]
    assert all(("Merge them" in it) != ("What is shared" in it) for it in papers)
    assert 4 < sum("Merge them" in it for it in papers) < 16
    assert all("You have 1 minutes" in it for it in papers)
    assert "Merge" not in template(assignment, "en")
    assert "Secret" not in handout(assignment)


def test_a_file_follows_its_id_until_the_first_answer(tmp_path):
    assignment = quiz(tmp_path)
    ids = {assignment.version_for(id).sections[0].variant: id for id in "12345678"}
    file = AnswerFile(tmp_path / "answers.yaml", assignment, "en")
    for variant, id in ids.items():
        file.save({"id": id})
        assert file.version.sections[0].variant == variant
    given = assignment.given(id)
    a, b = given["one.a"], given["one.b"]
    file.save({"one.it": str(a | b if variant == "merge" else a & b)})
    file.save({"id": next(iter(ids.values()))})
    assert file.work.marks["one.it"].status == "correct"


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("What is shared?", "Intersect.", []),
        ("all_of", "none_of", ["one.it"]),
        ("any_of", "none_of", ["one.it"]),
    ],
)
def test_an_edit_to_any_variant_is_noticed(tmp_path, old, new, changed):
    assert changed_problems(quiz(tmp_path), quiz(tmp_path, old, new)) == changed


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("points: 2, ask: What", "points: 3, ask: What", "Line 15: This variant must have"),
        ("it: {kind: combination, all", "other: {kind: combination, all", "Line 15: This variant"),
        ("combination, all_of: [a, b]", "explanation", "cannot hold an explanation"),
        ("all_of: [a, b]", "all_of: [a, c]", "Line 19"),
        ("points: 2", "points: many", "Line 14"),
        ("      shared:", "  two:", "two or more variants"),
    ],
)
def test_an_authors_mistakes_have_their_lines(tmp_path, old, new, said):
    with pytest.raises(Refusal) as refused:
        quiz(tmp_path, old, new)
    assert said in refused.value.message.text("en")


def test_the_check_warns_of_recipes_and_of_too_little_time(tmp_path):
    command = ["check", str(quiz(tmp_path).path), "--students", "1", "--lang", "en"]
    said = CliRunner().invoke(app, command, catch_exceptions=False).stderr
    assert "Line 14: A recipe" in said and "earns 100% of one.it/merge: a OR b" in said
    assert "one.it/shared: a AND b" in said and "`minutes` is 1" in said
