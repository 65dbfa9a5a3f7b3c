"""Two ways to use the app in a test: through Textual's Pilot, and in a real pseudo-terminal."""

import gc
import os
import sys
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path

import pytest

# An app is many objects, and at Python's usual pace the collector walks them again and again.
gc.set_threshold(20_000, 20, 20)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Tests of the app and the server wait for a third of their time, which would idle a core."""
    return min(2 * (os.cpu_count() or 1), 16)


@pytest.fixture
def drive(monkeypatch):
    """`async with drive(app) as user:` for any app; see `tests.users.User`."""
    from tests.users import User

    # The look follows the terminal, and must not follow that of whoever runs the tests.
    monkeypatch.setenv("TERM", "xterm")
    for name in ("COLORTERM", "COLORFGBG", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)

    @asynccontextmanager
    async def start(app, size=(80, 24)):
        async with app.run_test(size=size, notifications=True) as pilot:
            await pilot.pause()
            yield User(pilot)

    return start


@pytest.fixture
def lab(drive, tmp_path):
    """`async with lab("workbench", lang="de") as user:`, on `tmp_path / "answers.yaml"`."""
    from tui.app import LabApp
    from tui.settings import Settings

    def start(screen=None, size=(80, 24), **settings):
        settings.setdefault("answers", tmp_path / "answers.yaml")
        return drive(LabApp(Settings(**settings), screen), size)

    return start


@pytest.fixture
def terminal(tmp_path):
    """`terminal("willshaw", "--ascii", TERM="linux")` runs in `tmp_path`; see `tests.terminal`."""
    from tests.terminal import Terminal

    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with ExitStack() as running:

        def start(*command, size=(80, 24), **variables):
            env = {"PATH": path, "HOME": str(tmp_path), "TERM": "xterm", "LANG": "C.UTF-8"}
            return running.enter_context(Terminal(command, tmp_path, env | variables, size))

        yield start
