"""A teacher's own lesson in format 1. `lesson/` must never be changed."""

import shutil
from pathlib import Path

from tests.course import OWN_ASSIGNMENT
from tests.playing_lessons import play_lesson


async def test_every_step_can_be_played(lab, tmp_path):
    shutil.copy(Path(__file__).parent / "lesson/pets.yaml", tmp_path)
    (tmp_path / "mine.yaml").write_text(OWN_ASSIGNMENT + "lessons: [pets.yaml]\n")
    async with lab(assignment=tmp_path / "mine.yaml") as user:
        await user.until("A dog")
        assert await play_lesson(user) == ["learn", "predict", "mission"]
