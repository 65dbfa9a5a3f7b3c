"""The player of PM training, with no screen, and with the test in the place of its worker."""

import asyncio

import pytest

from engine.pm.experiment import Recipe
from grader.common.messages import Message, Refusal
from tests.clock import AppClock
from tui.training import player
from tui.training.data_sets import built_in
from tui.training.player import Player, Recording
from tui.training.worker import Experiment, Waiting, snapshots

SOURCE = built_in("four").source
EXPERIMENTS = [Experiment(SOURCE, Recipe(units, runs=1), 1, (1, 2, 3)) for units in (2, 3)]
SNAPSHOTS = [one for experiment in EXPERIMENTS for one in snapshots(experiment, lambda: None)]


class Viewer:
    def __init__(self):
        self.orders, self.reports, self.seen = [], asyncio.Queue(), []
        self.player = Player(
            Recording(EXPERIMENTS),
            None,
            lambda job: asyncio.create_task(job()),
            lambda: self.seen.append(self.player.recording.position),
        )

    async def train(self, experiments, hosting, hear):
        self.orders.append([(one.recipe.units, one.stops) for one in experiments])
        while report := await self.reports.get():
            hear(report)
        raise Refusal(Message("lab.worker_died"))

    async def gets(self, *reports):
        """The positions that are shown in the minute after these reports."""
        self.seen.clear()
        for report in reports:
            self.reports.put_nowait(report)
        await asyncio.sleep(60)
        return self.seen


@pytest.fixture
async def viewer(monkeypatch):
    AppClock(monkeypatch)
    made = Viewer()
    monkeypatch.setattr(player, "train", made.train)
    yield made
    made.player.close()


async def test_playing_shows_each_snapshot_although_all_came_at_once(viewer):
    viewer.player.play()
    assert await viewer.gets(*SNAPSHOTS) == [0, 1, 2, 3, 4, 5]
    assert viewer.player.recording.done and not viewer.player.moving


async def test_waiting_and_a_burst_of_snapshots_cost_one_redraw_each(viewer):
    viewer.player.finish()
    assert await viewer.gets() == []
    assert await viewer.gets(Waiting()) == [-1] and viewer.player.stalled
    assert await viewer.gets(Waiting()) == []
    assert await viewer.gets(*SNAPSHOTS[:4]) == [3] and not viewer.player.stalled


async def test_after_a_failure_the_next_worker_sends_only_what_is_missing(viewer):
    viewer.player.finish()
    await viewer.gets(*SNAPSHOTS[:4], None)
    assert viewer.player.failure and viewer.player.recording.position == 3
    viewer.player.finish()
    assert await viewer.gets(*SNAPSHOTS[4:]) == [5] and not viewer.player.failure
    assert viewer.orders[1:] == [[(3, (2, 3))]]
