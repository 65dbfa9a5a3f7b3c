"""The files that hold the marks."""

import random
import shutil

import pytest

from grader.common.messages import Refusal
from grader.journal import decision as entry
from grader.journal.files import Journal


def write(folder, *texts, marker="Zoë / Ann"):
    journal = Journal(folder, marker)
    for text in texts:
        journal.append([journal.new("student", {"name": text}, {"text": text})])
    return journal


def texts(folder):
    return sorted(one.value["text"] for one in Journal(folder).by_id.values())


def only_file(folder):
    [path] = (folder / "marks").iterdir()
    return path


def test_any_text_comes_back_as_it_was_saved(tmp_path):
    rng = random.Random(2)
    pieces = [*"ab #:'\"\\\n\r\t{ë李😀\x1b\x85\xa0\u2028\ufeff\udc80", "007"]
    written = ["".join(rng.choices(pieces, k=rng.choice([0, 1, 3, 200]))) for _ in range(50)]
    assert write(tmp_path, *written).by_id == Journal(tmp_path).by_id
    assert texts(tmp_path) == sorted(written)


def test_a_last_line_that_is_cut_off_anywhere_loses_nothing_else(tmp_path):
    write(tmp_path, "a", "b")
    path = only_file(tmp_path)
    data = path.read_bytes()
    for end in range(data.index(b"\n") + 1, len(data) - 1):
        path.write_bytes(data[:end])
        assert texts(tmp_path) == ["a"]
    write(tmp_path, "c")
    assert texts(tmp_path) == ["a", "c"]


@pytest.mark.parametrize(
    "damage",
    [lambda line: line.replace(b'"b"', b'"x"'), lambda line: line[:60], lambda _: b"\0\xff"],
)
def test_a_damaged_file_is_refused_with_its_line_and_never_overwritten(tmp_path, damage):
    journal = write(tmp_path, "a", "b", "c")
    path = only_file(tmp_path)
    first, second, rest = path.read_bytes().split(b"\n", 2)
    path.write_bytes(damaged := b"\n".join([first, damage(second), rest]))
    for read in (journal.refresh, lambda: Journal(tmp_path)):
        with pytest.raises(Refusal) as refused:
            read()
        assert f"{path.name}, line 2:" in refused.value.message.text("en")
    journal.append([journal.new("student", {}, {"text": "d"})])
    assert path.read_bytes() == damaged


def test_a_newer_format_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(entry, "_WITHOUT_ADJUSTMENTS", entry.FORMAT + 1)
        write(tmp_path, "a")
    with pytest.raises(Refusal, match="newer"):
        Journal(tmp_path)


def test_an_older_copy_of_a_file_cannot_take_its_place(tmp_path):
    (here := tmp_path / "here").mkdir()
    journal = write(here, "a")
    shutil.copytree(here, tmp_path / "laptop")
    journal.append([journal.new("student", {}, {"text": "b"})])
    write(tmp_path / "laptop", "c")  # under the same name
    shutil.copytree(tmp_path / "laptop", here, dirs_exist_ok=True)
    assert texts(here) == ["a", "b", "c"]


@pytest.mark.parametrize(
    "name",
    [
        "marks/ann-1 (Bo's conflicted copy 2027-01-02).jsonl",
        "marks/ann-1.sync-conflict-20270102-101500-ABCDEFG.jsonl",
        "marks/ann-1.jsonl.conflict1",
        "marks (1)/ann-1.jsonl",
        "marks/marks/ann-1.jsonl",
    ],
)
def test_a_conflicted_copy_is_taken_in(tmp_path, name):
    write(tmp_path, "a")
    data = only_file(tmp_path).read_bytes()
    only_file(tmp_path).unlink()
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    (tmp_path / "marks/._ann-1.jsonl").write_bytes(b"\0\5\x16\7")
    assert texts(tmp_path) == ["a"]
