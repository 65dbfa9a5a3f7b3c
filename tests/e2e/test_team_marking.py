"""Several markers, on a shared folder, on copies and in a spreadsheet."""

import csv
import io
import itertools
import json
import multiprocessing
import os
import random
import re
import shutil
import signal
import unicodedata
from collections import defaultdict
from contextlib import suppress
from multiprocessing.connection import wait
from pathlib import Path

import pytest
from typer.testing import CliRunner

from assignments import assignment_file
from grader.cli import app
from grader.handmark.presence import Presence
from grader.handmark.queue import MarkingQueue, Part, similar_order
from grader.handmark.review import PointsGiven, scores_by_marker
from tests.classes import (
    PROSE,
    answers,
    assignment_with,
    batch,
    built_in,
    grade,
    open_review,
    refused,
    write_class,
)

KEY = PROSE[0]


def scores(results):
    review = open_review(results)
    return {
        one.submission.id: [mark.score for mark in review.hand_marks(one)]
        for one in review.explanations[KEY]
    }


def mark_all(folder, marker, keys, score, pipe):
    """Reports each mark before saving it, and again afterwards."""
    review, presence = open_review(folder, marker), Presence(folder, marker)
    presence._file = presence._file.with_stem(marker)
    presence.move()  # in place of a killed run's claim, which would take two minutes to expire
    for key in keys:
        pile, at = MarkingQueue(review, review.explanations[key], presence, Part()), None
        while (at := pile.hand_out(at)) is not None:
            [answer] = pile.groups[at]
            pipe.send((False, answer.mark.answer))
            pipe.recv()  # so that a kill comes at about the moment of saving
            review.give([answer], PointsGiven(score), seen=())
            pipe.send((True, answer.mark.answer))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and SIGKILL")
@pytest.mark.slow
def test_six_markers_give_600_marks_with_kills_in_between(tmp_path):
    others = [key for key in built_in().questions if key not in PROSE]
    template = answers(
        "Al NUMBER", "NUMBER", blank=others, changed={it: f"{it} WORDS" for it in PROSE}
    )
    files = {
        f"in/{n}.yaml": template.replace(b"NUMBER", b"9%03d" % n).replace(b"WORDS", b"row %d" % n)
        for n in range(100)
    }
    write_class(tmp_path, files)
    batch(tmp_path, "in")
    results = tmp_path / "in-results"
    copies = [tmp_path / name for name in ("whole", "no-names", "by-hand")]
    grade("copy", results, copies[0])
    grade("copy", results, copies[1], "--without-names")
    shutil.copytree(results, copies[2])
    jobs = [(results, name, PROSE, score) for score, name in enumerate(["Ann", "Bo", "Cem"])]
    jobs += [(copy, "Ann", [key], 1) for copy, key in zip(copies, PROSE, strict=True)]

    rng, fork, running = random.Random(3), multiprocessing.get_context("fork"), {}

    def start(job, lives):
        ours, theirs = fork.Pipe()
        process = fork.Process(target=mark_all, args=(*jobs[job], theirs), daemon=True)
        process.start()
        theirs.close()
        running[ours] = {
            "job": job,
            "process": process,
            "lives": lives,
            "left": rng.randrange(5, 30),
        }

    tried, saved, kills = defaultdict(set), defaultdict(set), 0
    for job in range(6):
        start(job, lives=2)
    while running:
        for pipe in wait(list(running)):
            run = running[pipe]
            try:
                is_saved, text = pipe.recv()
            except (EOFError, ConnectionError):
                del running[pipe]
                pipe.close()
                run["process"].join()
                if run["process"].exitcode:
                    assert run["process"].exitcode == -signal.SIGKILL
                    kills += 1
                    start(run["job"], run["lives"] - 1)
                continue
            (saved if is_saved else tried)[text.strip()].add(run["job"])
            if is_saved:
                continue
            with suppress(ConnectionError):
                pipe.send(None)
            run["left"] -= 1
            if run["lives"] and not run["left"]:
                run["process"].kill()
    assert kills >= 6

    for copy in [*rng.sample(copies, 3), copies[0]]:  # a plain copy, in any order, and again
        shutil.copytree(copy / "marks", results / "marks", dirs_exist_ok=True)
    review, kept, clashes = open_review(results), defaultdict(set), set()
    for answer in (one for key in PROSE for one in review.explanations[key]):
        entries = review.decisions.current(answer.topic)
        assert len(entries) == 2  # one from the three at once, and one from a copy
        text = answer.mark.answer.strip()
        kept[text] = {(one.marker, one.value["score"]) for one in entries}
        if len({score for _, score in kept[text]}) > 1:
            clashes.add(answer.topic)
    assert len(kept) == 300
    for text in kept:
        assert {jobs[job][1::2] for job in saved[text]} <= kept[text]
        assert kept[text] <= {jobs[job][1::2] for job in tried[text]}
    assert clashes and set(review.disagreements()) == clashes
    in_dispute = {key for _, key, _ in clashes}
    finals = {f"id {one['id']}": one["final"] for one in batch(tmp_path, "in")}
    assert {key for key, final in finals.items() if not final} == in_dispute


TEXTS = {
    "0123456": ("Zoë de Vries", "=1+1 says ZOE (s0123456, zoe@example.org), as did mueller"),
    "0234567": ("Jan Müller", 'Rows 1, 2; "both"\nwith Zoë de Vries, and 李明 will agree'),
    "0345678": ("李明", "我是李明 0345678 Jan2"),
}


@pytest.fixture
def results(tmp_path):
    files = {
        f"in/{name}.yaml": answers(name, id, blank=PROSE, changed={KEY: text}) + b"# by Vries\n"
        for id, (name, text) in TEXTS.items()
    }
    write_class(tmp_path, files)
    policy = "{deadline: 2030-01-01, zone: UTC, extensions: {0123456: 2030-02-01}} # Vries"
    batch(tmp_path, "in", "--assignment", assignment_with(policy, tmp_path))
    return tmp_path / "in-results"


def test_a_copy_without_names_has_none_and_its_marks_come_back(results, tmp_path):
    here = open_review(results)
    here.give(here.explanations[KEY][:2], PointsGiven(1, "Well done, Jan Müller. See Zoës rows."))
    grade("copy", results, copy := tmp_path / "copy", "--without-names")
    there = open_review(copy, "Bo")
    stored = [path.read_text("utf-8") + path.name for path in copy.iterdir()]
    stored += [file.data.decode() for file in there.snapshot.files]
    stored += [str(json.loads(line)) for line in (copy / ".marks-so-far.jsonl").open()]
    # A line's id and checksum are random hexadecimal digits, which could match a student's id.
    text = re.sub(r"""(["'](id|check)["']: ["'])[0-9a-f]{8,16}""", "", " ".join(stored).casefold())
    for secret in [
        "zoë",
        "zoe",
        "vries",
        "jan2",
        "müller",
        "mueller",
        "李明",
        "23456",
        "45678",
        "@ex",
    ]:
        assert secret not in text
    assert there.unmarked(KEY) == 1 and "Rows 1, 2;" in grade("marks", copy)

    there.give(there.explanations[KEY], PointsGiven(2))
    assert f"{copy}: 3." in grade("marks", results, "--merge", copy)
    assert "marks: 0." in grade("marks", results, "--merge", copy / "marks")
    assert list(scores(results).values()) == [[2]] * 3
    assert [len(it[KEY]) for it in scores_by_marker(open_review(results)).values()] == [3]
    assert "exists already" in refused("copy", results, copy)


def test_a_copy_without_names_keeps_each_students_own_givens(tmp_path):
    why = (
        "\n  Why:\n    title: Why\n    questions: {so: {kind: explanation, points: 1, ask: Why}}\n"
    )
    path = tmp_path / "drawn.yaml"
    path.write_text(assignment_file(Path("test")).read_text("utf-8") + why, "utf-8")
    files = {f"in/{n}.yaml": f"id: 90{n}\nWhy:\n  so: {'x' * n}\n".encode() for n in (1, 2, 3)}
    write_class(tmp_path, files)
    batch(tmp_path, "in", "--assignment", path)
    grade("copy", tmp_path / "in-results", tmp_path / "copy", "--without-names")
    here, there = (
        {it.mark.answer: review.work(it.submission).given for it in review.explanations["Why.so"]}
        for review in map(open_review, (tmp_path / "in-results", tmp_path / "copy"))
    )
    assert here == there and here["x"] != here["xx"]


def test_results_work_elsewhere_without_their_assignment(results, tmp_path):
    moved = shutil.move(results, tmp_path / "laptop")
    (tmp_path / "course.yaml").unlink()
    assert open_review(moved).batch.policy.deadline.year == 2030


def test_marks_of_another_class_are_refused(results, tmp_path):
    write_class(tmp_path, {"other/x.yaml": answers("Xi", "9")})
    batch(tmp_path, "other")
    other = open_review(tmp_path / "other-results")
    other.give(other.explanations[KEY], PointsGiven(1))
    assert "other students" in refused("marks", results, "--merge", other.folder)


def filled(table, path, *cells, delimiter=",", encoding="utf-8"):
    """The table with these scores and comments, as a spreadsheet saves it."""
    rows = sorted(csv.DictReader(io.StringIO(table)), key=lambda row: row["id"])
    with path.open("w", newline="", encoding=encoding, errors="replace") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        for row, new in zip(rows, cells, strict=True):
            changed = dict(zip(("score", "comment"), new, strict=False))
            writer.writerow(row | changed | {"id": row["id"].lstrip("0")})
    return path


@pytest.mark.parametrize(
    ("delimiter", "encoding"), [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16")]
)
def test_a_table_is_marked_in_a_spreadsheet(results, tmp_path, delimiter, encoding):
    table = grade("marks", results)
    assert (
        table.startswith("id,item,answer,score,comment,marker,out_of,ref\n") and "\"'=1+1" in table
    )
    cells = ("1,5", "'-ish, très bien"), ("3",), ()
    path = filled(table, tmp_path / "m.csv", *cells, delimiter=delimiter, encoding=encoding)
    assert "table: 2." in grade("marks", results, "--import", path, "--marker", "Bo")
    assert "table: 0." in grade("marks", results, "--import", path, "--marker", "Bo")
    assert scores(results) == {"0123456": [1.5], "0234567": [3], "0345678": []}
    assert ',1.5,"\'-ish, très bien",Bo,3,ref_' in grade("marks", results)
    review = open_review(results, "Bo")
    review.give(
        [one for one in review.explanations[KEY] if "Rows" in one.mark.answer], PointsGiven(2)
    )
    assert "table: 0." in grade("marks", results, "--import", path, "--marker", "Bo")
    page = (results / "feedback/zoe-de-vries-0123456.html").read_text("utf-8")
    assert ": -ish, très bien" in page


def test_an_older_table_does_not_undo_a_change_to_the_rubric(results, tmp_path):
    review, table = open_review(results), tmp_path / "marks.csv"
    item = review.rubric(KEY)[0]
    review.give(review.explanations[KEY], PointsGiven(item.points, "", frozenset([item.name])))
    grade("marks", results, "--out", table)
    review.set_rubric_item(KEY, item.name, item.points + 0.5, None)
    assert "has been changed since" in grade("marks", results, "--import", table)
    assert all(given == [item.points + 0.5] for given in scores(results).values())


def test_a_table_whose_accents_were_taken_apart_is_about_the_same_answers(results, tmp_path):
    table = re.sub(r"(?m),,,,3,ref_.*$", ",1,,,,", grade("marks", results))
    (path := tmp_path / "marks.csv").write_text(unicodedata.normalize("NFD", table), "utf-8")
    assert not unicodedata.is_normalized("NFD", table)
    grade("marks", results, "--import", path)
    assert list(scores(results).values()) == [[1]] * 3


def test_what_comes_back_in_the_wrong_form_is_named(results, tmp_path):
    write_class(tmp_path, {"for-ann.zip": b"PK\x03\x04", "marks.csv": b"id,item,score\n"})
    for name in ("for-ann.zip", "marks.csv"):
        assert "Unpack a zip first" in refused("marks", results, "--merge", tmp_path / name)
    assert "This is a workbook" in refused("marks", results, "--import", results / "grades.xlsx")


def test_a_table_replaces_only_the_marks_that_it_showed(results, tmp_path):
    review = open_review(results)
    first, second, third = sorted(review.explanations[KEY], key=lambda one: one.submission.id)
    review.give([first, second], PointsGiven(1))
    table = grade("marks", results)
    review.give([second, third], PointsGiven(2))
    path = filled(table, tmp_path / "m.csv", ("3",), (), ("3",))
    printed = grade("marks", results, "--import", path, "--marker", "Bo")
    assert "changed since: lines 3." in printed and "Disagreements between markers: 1" in printed
    assert {id: sorted(it) for id, it in scores(results).items()} == {
        "0123456": [3],
        "0234567": [2],
        "0345678": [2, 3],
    }


@pytest.mark.parametrize("cells", [("4",), ("-1",), ("01.05.2027",), ("", "A comment alone")])
def test_a_row_that_cannot_be_understood_stops_the_whole_import(results, tmp_path, cells):
    path = filled(grade("marks", results), tmp_path / "m.csv", ("1",), cells, ())
    assert "Line 3: The score must be" in refused("marks", results, "--import", path)
    assert not any(scores(results).values())


def test_a_refused_import_names_every_bad_row(results, tmp_path):
    path = tmp_path / "m.csv"
    rows = [f"0123456,{KEY},9", f"0234567,{KEY},1", "0345678,9.9,1", *[f"77,{KEY},1"] * 40]
    path.write_text("\n".join(["id,item,score", *rows]))
    said = refused("marks", results, "--import", path)
    assert "Rows to correct: 42." in said and "lines 43, 44." in said and "Line 3:" not in said
    assert "Line 2: The score" in said and "Line 4: 0345678" in said and "Line 5: No" in said


def test_one_question_is_exported_with_its_maximum_and_rubric(results):
    def printed(name):
        return CliRunner().invoke(app, ["marks", str(results), "--question", name])

    question, other = built_in().questions[KEY], printed(PROSE[1])
    assert (
        other.stdout == "id,item,answer,score,comment,marker,out_of,ref\n"
        and KEY not in other.stderr
    )
    own = printed(question.section)
    assert (
        own.stdout == grade("marks", results) and f"{KEY}: give a score from 0 to 3" in own.stderr
    )
    for text in (question.ask, question.model_answer, *(item.text for item in question.rubric)):
        assert "".join(text.text("en").split()) in "".join(own.stderr.split())
    assert f"Choose from: {KEY}" in refused("marks", results, "--question", "1.1")


@pytest.mark.parametrize("through_copy", [False, True])
def test_the_table_of_a_copy_without_names_comes_back(results, tmp_path, through_copy):
    here = open_review(results)
    [zoe] = [one for one in here.explanations[KEY] if one.submission.id == "0123456"]
    here.give([zoe], PointsGiven(1, "Ask Jan Müller"))
    grade("copy", results, copy := tmp_path / "copy", "--without-names")
    table = grade("marks", copy)
    rows = sorted(csv.DictReader(io.StringIO(table)), key=lambda row: row["id"])
    cells = [() if row["score"] else ("2" if "Rows" in row["answer"] else "3",) for row in rows]
    path = filled(table, tmp_path / "m.csv", *cells)
    printed = grade("marks", copy if through_copy else results, "--import", path, "--marker", "Bo")
    if through_copy:
        printed += grade("marks", results, "--merge", copy)
    assert "table: 2." in printed and "Zoë" not in printed  # the class is not listed
    assert scores(results) == {"0123456": [1], "0234567": [2], "0345678": [3]}


def test_two_markers_who_reach_for_the_last_answer_do_not_both_leave_it(results):
    """Bo looks for another answer at the very moment at which Ann does."""
    piles, handed = [], []
    for name in ("Ann", "Bo"):
        review = open_review(results, name)
        piles.append(
            MarkingQueue(review, review.explanations[KEY][:1], Presence(results, name), Part())
        )
    ann, bo = piles
    choose, turns = ann._choose, itertools.count()

    def choose_beside_bo(after):
        at = choose(after)
        if next(turns) == 0:
            bo.hold(at)
        else:
            handed.append(bo._choose(after))
        return at

    ann._choose = choose_beside_bo
    assert (ann.hand_out(), handed) == (None, [0])


@pytest.mark.parametrize("count", [30, 1200])
def test_similar_answers_follow_each_other(count):
    rng = random.Random(count)
    topics = [[f"{n}t{topic}" for n in range(12)] for topic in range(3)]
    chosen = rng.choices(range(3), k=count)
    order = similar_order([" ".join(["the", *rng.sample(topics[it], 8)]) for it in chosen])
    assert sorted(order) == list(range(count))
    assert sum(chosen[a] != chosen[b] for a, b in itertools.pairwise(order)) <= 5
