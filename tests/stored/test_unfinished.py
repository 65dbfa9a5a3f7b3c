"""An answer file with open places. The app wrote `unfinished/`, which must never be changed."""

import shutil
from pathlib import Path

from grader.automark.marked_answers import grade_file
from tests.classes import built_in
from tests.course import saved

SAMPLE = Path(__file__).parent / "unfinished/answers.yaml"


def test_an_open_place_is_never_read_as_zero():
    items = {item.key: item for item in grade_file(built_in(), SAMPLE).marks}
    assert items["1.1.matrix"].grid is None and items["1.2.B"].grid in (None, ((0, 1),))
    assert not items["1.1.matrix"].score and not items["1.2.B"].score


async def test_typing_goes_on_at_the_first_open_place(lab, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    async with lab("exercise") as user:
        assert "1 / 55 answered" in user.prose
        await user.type_ahead(*"001", *["tab"] * 4, *"100")
    assert saved(path, "1.1.matrix") == "1 0 0 1\n0 0 0 0\n1 ? ? ?\n? ? ? ?\n? ? ? ?"
    assert saved(path, "1.2.B") == "0 1 1 0 0"
