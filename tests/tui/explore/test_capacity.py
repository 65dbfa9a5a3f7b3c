from itertools import product

import numpy as np

from engine.capacity import Design
from tui.explore import capacity
from tui.explore.capacity import ACTIVE, SIZES, Filling


async def test_filling_the_memory_by_hand_and_by_playing(lab, monkeypatch):
    monkeypatch.setattr(capacity, "_SECONDS_PER_BATCH", 0.01)
    async with lab("capacity") as user:
        assert "Full at 1578 pairs" in user.prose
        await user.press("enter", "n")
        assert "Pairs stored 280" in user.prose
        assert "There is still room" in user.prose
        await user.press("p")
        await user.until("With 2800 pairs")
        assert 0.7 < user.app.screen.filling.points[-1].errors < 1.5
        await user.press("r")
        assert "Pairs stored 0" in user.prose


async def test_each_setting_says_what_it_does_to_the_capacity(lab):
    async with lab("capacity", lang="de") as user:
        before = Design(1000, 10, 5)
        for key, after in zip("iZz", [(1000, 10, 10), (1000, 20, 20), (2000, 20, 20)], strict=True):
            await user.press(key)
            assert f"von {before.capacity} auf {Design(*after).capacity} Paare" in user.prose
            before = Design(*after)


async def test_playing_stops_under_another_screen(lab):
    async with lab("capacity") as user:
        timer = user.app.screen._timer
        await user.press("p")
        assert timer._active.is_set()
        await user.press("question_mark")
        assert not timer._active.is_set()


def test_every_design_runs_past_its_capacity_in_small_batches():
    for nodes, active, part in product(SIZES, ACTIVE, (1, 2)):
        filling = Filling(Design(nodes, active, active // part), np.random.default_rng(0))
        assert filling.batch < filling.design.capacity < filling.loads[-1]
        assert filling.batch * active < 30_000
