"""Training in slices, so that the app hears keys and draws pictures in between."""

import asyncio
import time
from collections.abc import Callable

from tui.pm_lab.state import Lab

FRAME = 0.3  # seconds between two pictures, which cost more than the training
PICTURES = 40  # an experiment is spread over this many, unless it is hurried


async def train(lab: Lab, hurried: bool, show: Callable[[], None]) -> None:
    while not lab.done:
        show()
        frame_ends = time.monotonic() + FRAME
        goal = lab.networks.steps + lab.recipe.steps // (1 if hurried else PICTURES)
        while time.monotonic() < frame_ends and not lab.done:
            lab.advance(goal)
            await _give_way()
            if lab.networks.steps >= goal and not lab.done:
                await asyncio.sleep(frame_ends - time.monotonic())


async def _give_way() -> None:
    """Return once the app is idle. A key takes many turns of the event loop to reach the screen,
    and a slice of training in each of them would add up to a lag."""
    while True:
        before = time.thread_time()
        await asyncio.sleep(0.001)
        if time.thread_time() - before < 0.0005:
            return
