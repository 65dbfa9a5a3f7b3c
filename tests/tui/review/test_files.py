"""Every doubt about a file has a way out, and the way out survives the next download."""

import csv

from grader.handmark.review import PointsGiven
from tests.classes import PROSE, answers, batch, built_in, open_review, write_class
from tui.review.app import ReviewApp

ROSTER = b"id,name,grade\n1,Li Na,\n2,Li Na,\n"


def work(id, percent="100"):
    return answers("Li Na", id, blank=PROSE, changed={"1.1.percent": percent})


def graded(folder, files):
    """The grades in the gradebook."""
    write_class(folder, {"r.csv": ROSTER} | {f"in/{name}": data for name, data in files.items()})
    batch(folder, "in", "--roster", "r.csv", "--column", "grade")
    with (folder / "in-results/gradebook.csv").open() as file:
        return [row["grade"] for row in csv.DictReader(file)]


async def settle(drive, folder, *keys):
    async with drive(ReviewApp(open_review(folder / "in-results"))) as user:
        await user.press("end", "enter")
        for key in keys:
            await user.press(key)
        return user.prose


async def test_namesakes_with_one_id_are_told_apart(drive, tmp_path):
    files = {
        "1-5 - Li Na - Oct 9, 2025 930 PM/a.yaml": work("2", "50"),
        "2-5 - Li Na - Oct 9, 2025 931 PM/a.yaml": work("2"),
    }
    assert graded(tmp_path, files) == ["", ""]
    assert "No student has that id" in await settle(drive, tmp_path, "e", "9", "enter")
    await settle(drive, tmp_path, "e", "1", "enter")
    assert graded(tmp_path, files) == ["83.3", "86.7"]
    again = {"1-5 - Li Na - Oct 10, 2025 930 PM/a.yaml": work("2")}
    assert graded(tmp_path, again) == ["86.7", "86.7"]


async def test_of_two_loose_files_one_is_set_aside_for_as_long_as_it_is_the_same(drive, tmp_path):
    files = {"a.yaml": work("1", "50"), "b.yaml": work("1")}
    assert graded(tmp_path, files) == ["", ""]
    assert "Set aside" in await settle(drive, tmp_path, "d")
    assert graded(tmp_path, files) == ["86.7", ""]
    await settle(drive, tmp_path, "u", "down", "d")
    assert graded(tmp_path, files) == ["83.3", ""]
    assert graded(tmp_path, {"b.yaml": work("2")}) == ["83.3", "86.7"]


async def test_a_blank_second_file_is_no_final_zero(drive, tmp_path):
    blank = answers("Li Na", "1", blank=list(built_in().questions))
    files = {
        "7-5 - Li Na - Oct 9, 2025 930 PM/a.yaml": work("1"),
        "7-5 - Li Na - Oct 9, 2025 931 PM/template.yaml": blank,
    }
    assert graded(tmp_path, files) == ["", ""]
    await settle(drive, tmp_path, "d")
    assert graded(tmp_path, files) == ["86.7", ""]


def test_two_different_files_in_one_attempt_are_not_guessed_between(tmp_path):
    folder = "Li Na_7_assignsubmission_file"
    files = {f"{folder}/a.yaml": work("1", "50"), f"{folder}/b.yaml": work("1")}
    assert graded(tmp_path, files) == ["", ""]


async def test_an_unreadable_file_is_graded_by_hand(drive, tmp_path):
    files = {"nali_7_10_a.pdf": b"%PDF-1"}
    assert graded(tmp_path, files) == ["", ""]
    await settle(drive, tmp_path, "e", "2", "enter", "enter", *"45 Seen", "enter")
    assert graded(tmp_path, files) == ["", "75.0"]
    page = (tmp_path / "in-results/feedback/li-na-2.html").read_text("utf-8")
    assert "45 of 60" in page and "Seen" in page and "<table" not in page
    assert graded(tmp_path, {"nali_7_10_a.pdf": b"%PDF-2"}) == ["", ""]


async def test_a_file_with_a_classmates_id_is_confirmed_with_enter(drive, tmp_path):
    roster = (
        b"Identifier,Full name,Status,Grade,Maximum grade\n"
        b"Participant 1,Al Ames,Submitted,,60\nParticipant 2,Li Na,Submitted,,60\n"
    )
    files = {
        f"in/{name}_assignsubmission_file/a.yaml": work("7") for name in ("Al Ames_1", "Li Na_2")
    }
    write_class(tmp_path, files | {"r.csv": roster})
    assert [one["grade"] for one in batch(tmp_path, "in", "--roster", "r.csv")] == [None, 86.7]
    await settle(drive, tmp_path, "e", "enter")
    assert [one["grade"] for one in batch(tmp_path, "in", "--roster", "r.csv")] == [86.7, 86.7]


async def test_control_codes_in_an_id_or_a_comment_are_spelled_out_in_a_dialog(drive, tmp_path):
    twin = work("CODE").replace(b"CODE", b"7\x1b[31m")
    write_class(tmp_path, {"in/a.yaml": twin, "in/b.yaml": twin, "in/c.pdf": b"%PDF-"})
    batch(tmp_path, "in")
    review = open_review(tmp_path / "in-results")
    review.give(review.unreadable.values(), PointsGiven(1, "Seen\x1b[32m"))
    async with drive(ReviewApp(review)) as user:
        await user.press("end", "enter", "e")
        assert user.app.screen.query_one("Input").value == r'"7\x1b[31m"'
        await user.press("escape", "end", "enter")
        assert user.app.screen.query_one("Input").value == r"1 Seen\x1b[32m"
