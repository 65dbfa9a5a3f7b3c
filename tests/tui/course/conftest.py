from contextlib import asynccontextmanager

import pytest

from tests.course import WILLSHAW, write_answers


@pytest.fixture
def file(tmp_path):
    return tmp_path / "answers.yaml"


@pytest.fixture
def at(lab, file):
    """`async with at("exercise", "1.2.B", changes={...}) as user:` on hand-worked answers."""

    @asynccontextmanager
    async def start(screen, *arguments, changes={}, **settings):  # noqa: B006
        write_answers(file, WILLSHAW | changes)
        async with lab("home", **settings) as user:
            user.app.open(screen, *arguments)
            await user.press()
            yield user

    return start
