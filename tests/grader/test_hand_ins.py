"""The server's data folder, written and read back."""

import hashlib
import os
from datetime import UTC, datetime

import pytest

from grader.common.messages import Refusal
from grader.submissions.server_folder import ClassFolder, is_class_folder, read_class_folder


def test_every_hand_in_is_kept_with_the_time_and_a_receipt(tmp_path):
    desk = ClassFolder(tmp_path, {"007": "Zoë"}).student("007")
    before = datetime.now(UTC)
    first, second = desk.hand_in(b"one"), desk.hand_in(b"two")
    os.utime(second.path, (0, 0))
    assert desk.hand_ins() == [first, second]
    assert before <= first.time < second.time <= datetime.now(UTC)
    assert [first.path.read_bytes(), second.path.read_bytes()] == [b"one", b"two"]
    assert hashlib.sha256(b"two").hexdigest().startswith(second.receipt)


def test_ids_stay_inside_the_folder_and_apart(tmp_path):
    ids = ["..", ".", "", "../x", "/etc", "a/b", "a%2Fb", "a\\b", "C:x", "%2E", "x.", "x", "é\0"]
    folders = [desk.folder for desk in ClassFolder(tmp_path, dict.fromkeys(ids, "")).students()]
    assert {folder.resolve().parent for folder in folders} == {tmp_path.resolve() / "students"}
    assert len(set(folders)) == len(ids)


def test_a_folder_of_format_1_opens(tmp_path):
    files = {
        "class.json": '{"format": 1, "assignment": null,'
        ' "students": {"007": "Zoë", "a/b": "Bo", "9": "Cy"}}',
        "students/007/answers.yaml": "",
        "students/007/hand-ins/20270102T060840.000005Z_e3b0c44298fc.yaml": "",
        "students/a%2Fb/answers.yaml": "",
    }
    assert not is_class_folder(tmp_path)
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert is_class_folder(tmp_path)
    folder = read_class_folder(tmp_path)
    assert folder.names == {"007": "Zoë", "a/b": "Bo", "9": "Cy"}
    [hand_in] = folder.student("007").hand_ins()
    assert hand_in.time == datetime(2027, 1, 2, 6, 8, 40, 5, UTC)
    assert [desk.id for desk in folder.students() if desk.worked and not desk.hand_ins()] == ["a/b"]
    folder.save()
    assert read_class_folder(tmp_path) == folder


@pytest.mark.parametrize(
    ("text", "reason"), [('{"format": 2}', "newer"), ("[]", "damaged"), ("{", "damaged")]
)
def test_a_newer_or_damaged_folder_is_refused(tmp_path, text, reason):
    (tmp_path / "class.json").write_text(text)
    with pytest.raises(Refusal) as refusal:
        read_class_folder(tmp_path)
    assert reason in refusal.value.message.text("en")
