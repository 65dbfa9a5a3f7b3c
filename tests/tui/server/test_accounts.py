"""Access codes follow the roster, and survive what teachers do to both files."""

import csv
import errno
import stat

import pytest

from grader.assignment.kept import KeptAssignment
from grader.common.messages import Refusal
from grader.submissions.server_folder import ClassFolder, read_class_folder
from tui.server.auth.accounts import Accounts, reset_code

ROSTER = "id,name\n007,Zoë de Vries\nS2,Bo\n"


@pytest.fixture
def accounts(tmp_path):
    (tmp_path / "class.csv").write_text(ROSTER, "utf-8")
    accounts = Accounts(tmp_path / "class.csv", tmp_path / "data", KeptAssignment())
    assert accounts.refresh() == 2
    return accounts


def codes_file(accounts):
    return accounts.folder.path / "access-codes.csv"


def rows(accounts):
    return list(csv.reader(codes_file(accounts).read_text("utf-8").splitlines()))


def test_each_student_gets_a_code_of_their_own_in_a_private_file(accounts):
    first, second = accounts.codes.values()
    assert rows(accounts) == [
        ["id", "name", "code"],
        ["007", "Zoë de Vries", first],
        ["S2", "Bo", second],
    ]
    assert stat.S_IMODE(codes_file(accounts).stat().st_mode) == 0o600
    assert accounts.accepts(accounts.find("007"), first.upper().replace("-", " "))
    assert not any(accounts.accepts(accounts.find("s2"), code) for code in (first, "", second[:-1]))


def test_a_changed_roster_changes_no_code_and_loses_no_work(accounts):
    before = dict(accounts.codes)
    accounts.find("S2").hand_in(b"x")
    accounts.roster.write_text("id;name\n7;Zoë de Vries\n9;Cy\n", "utf-8")  # as Excel saves it
    assert accounts.refresh() == 1
    assert list(accounts.codes) == ["007", "9"]
    assert accounts.find("S2") is None
    assert read_class_folder(accounts.folder.path).student("S2").hand_ins()
    accounts.roster.write_text(ROSTER, "utf-8")
    assert (accounts.refresh(), accounts.codes) == (0, before)


def test_codes_that_a_spreadsheet_saved_again_still_hold(accounts):
    before = dict(accounts.codes)
    saved = codes_file(accounts).read_text("utf-8").replace("\n007", "\n7").replace(",", ";")
    codes_file(accounts).write_text(saved, "cp1252", newline="\r\n")
    codes_file(accounts).chmod(0o644)
    assert (accounts.refresh(), accounts.codes) == (0, before)
    assert stat.S_IMODE(codes_file(accounts).stat().st_mode) == 0o600


def test_an_id_without_its_zeros_is_not_taken_for_another_student(accounts):
    accounts.roster.write_text(f"{ROSTER}7,Another\n", "utf-8")
    accounts.refresh()
    before = dict(accounts.codes)
    saved = codes_file(accounts).read_text("utf-8").replace("\n007", "\n7")
    codes_file(accounts).write_text(saved, "utf-8")
    assert (accounts.refresh(), accounts.codes) == (0, before)
    accounts.roster.write_text("id,name\n7,Zoë de Vries\n", "utf-8")
    assert (accounts.refresh(), accounts.codes) == (0, {"007": before["007"]})


def test_a_student_added_while_the_disk_is_full_gets_a_code_afterwards(accounts, monkeypatch):
    def full(folder):
        raise OSError(errno.ENOSPC, "No space left on device")

    accounts.roster.write_text(f"{ROSTER}9,Cy\n", "utf-8")
    with monkeypatch.context() as patch, pytest.raises(OSError):
        patch.setattr(ClassFolder, "save", full)
        accounts.refresh()
    assert (accounts.refresh(), "9" in accounts.codes) == (1, True)


def test_an_emptied_cell_gets_a_new_code(accounts):
    old = accounts.codes["S2"]
    codes_file(accounts).write_text(
        codes_file(accounts).read_text("utf-8").replace(old, ""), "utf-8"
    )
    assert accounts.refresh() == 1
    assert not any(accounts.accepts(accounts.find("S2"), code) for code in ("", old))


@pytest.mark.parametrize(
    "row",
    [
        "S2,Bo,1234",
        "S2,Bo",
        "S2,Bo,{code:.11}",
        "S2,Bo, Junior,{code}",
        "S2;Bo;{code}",
        "S2,Bo,{code};bo@example.org",
        "S9,Bo,",
        ",Bo,my-own-code",
        "007,Zoë de Vries,my-own-code",
    ],
)
def test_a_row_of_codes_in_doubt_is_named_and_changes_nothing(accounts, row):
    before = dict(accounts.codes)
    text = f"id,name,code\n007,Zoë de Vries,{before['007']}\n{row.format(code=before['S2'])}\n"
    codes_file(accounts).write_text(text, "utf-8")
    with pytest.raises(Refusal) as refusal:
        accounts.refresh()
    assert "access-codes.csv: Line 3" in refusal.value.message.text("en")
    assert (accounts.codes, codes_file(accounts).read_text("utf-8")) == (before, text)


@pytest.mark.parametrize("row", ["", '"2,02701E+11",Bo,{code}', "'S2,Bo,{code}"])
def test_a_deleted_row_or_a_mangled_id_keeps_its_code(accounts, row):
    before = dict(accounts.codes)
    codes_file(accounts).write_text(f"id,name,code\n{row.format(code=before['S2'])}\n")
    assert (accounts.refresh(), accounts.codes) == (0, before)
    assert {id: code for id, _, code in rows(accounts)[1:]} == before


def test_a_file_of_codes_that_is_moved_away_comes_back(accounts):
    before = rows(accounts)
    codes_file(accounts).unlink()
    assert Accounts(accounts.roster, accounts.folder.path, KeptAssignment()).refresh() == 0
    assert rows(accounts) == before


def test_a_reset_changes_one_code_even_while_the_roster_is_broken(accounts):
    before = dict(accounts.codes)
    accounts.roster.write_text("")
    _, code = reset_code(accounts.folder, "s2")
    with pytest.raises(Refusal):
        accounts.refresh()
    assert accounts.codes == before | {"S2": code} != before
    with pytest.raises(Refusal):
        reset_code(accounts.folder, "nobody")


@pytest.mark.parametrize(
    "row", ["007,Another", "x" * 300 + ",Long", "a\x1bb,Escape", '"9,""Dee, Cy"""']
)
def test_a_bad_row_is_named_and_changes_nothing(accounts, row):
    before = dict(accounts.codes)
    accounts.roster.write_text(f"{ROSTER}{row}\n", "utf-8")
    with pytest.raises(Refusal) as refusal:
        accounts.refresh()
    assert "class.csv: Line 4" in refusal.value.message.text("en")
    assert accounts.codes == before


def test_no_cell_is_a_formula(accounts):
    accounts.roster.write_text("id,name\n+A1,@SUM(A1)\n", "utf-8")
    accounts.refresh()
    assert rows(accounts)[-1][:2] == ["'+A1", "'@SUM(A1)"]
    restarted = Accounts(accounts.roster, accounts.folder.path, KeptAssignment())
    assert (restarted.refresh(), restarted.codes) == (0, accounts.codes)


def test_the_rosters_section_is_the_lab_group(accounts):
    accounts.roster.write_text("id,name,Section\n007,Zoë de Vries,Monday 2\nS2,Bo,\n", "utf-8")
    accounts.refresh()
    assert read_class_folder(accounts.folder.path).lab_groups == {"007": "Monday 2"}
