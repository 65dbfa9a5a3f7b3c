"""A class on `willshaw serve`: logging in, working, training all at once, and idling. Linux only.

Everyone presses a key each second. Within ten seconds, half of the class starts the sweep of five
PM experiments. The students are one asyncssh client on the same cores as the server, and a key is
timed to the last byte of the next frame. `python -m benchmarks.serve 10` tries a class of ten.
"""

import asyncio
import random
import statistics
import sys
import time
from itertools import cycle

from benchmarks.harness import Row
from benchmarks.hosted_class import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Student,
    click_on,
    cpu_seconds,
    hosted_class,
    lag_row,
    log_in,
    megabytes,
)

CLASS_SIZES = (100, 200)
STARTING_SECONDS, LEAST_SECONDS, MOST_SECONDS, IDLE_SECONDS = 10, 20, 600, 10
# Where the other half works: a stop on the map, words that show it is open, and the keys there.
WORK = [
    ("Workbench", b"Worked example", ["n", "n", "n", "n", "n", " ", RIGHT, LEFT]),
    ("1.1", b"Your answer", [" ", RIGHT, " ", LEFT]),  # each edit is saved and marked
]
PM_EXERCISE = "PM: the"
SWEEP_DONE = b" enter "  # the key line offers it again once the last experiment has arrived


async def go_home(student: Student) -> None:
    await student.until(b"quit")
    if b"EXPLORE" not in student.shown:
        await student.do("h", b"EXPLORE")
    await student.until(PM_EXERCISE.encode())


async def sweep(student: Student, delay: float) -> tuple[list[float], float]:
    """The lags of its keys, which read the table while it fills, and the seconds it took."""
    await asyncio.sleep(delay)
    began, turns = time.perf_counter(), cycle([DOWN] * 4 + [UP] * 4)
    lags = [await student.time_key("\r")]
    while SWEEP_DONE not in student.shown:
        if time.perf_counter() > began + MOST_SECONDS:
            return lags, float("inf")
        lags.append(await student.time_key(next(turns)))
    return lags, student.last_byte - began


async def take_seats(trainers: list[Student], others: list[Student]) -> None:
    """Trainers have made their predictions, and the others have their work open."""
    await asyncio.gather(*(go_home(one) for one in trainers + others))
    await asyncio.sleep(1)
    home = trainers[0].shown
    clicks = {words: click_on(words, home) for words in (PM_EXERCISE, *(one[0] for one in WORK))}

    async def predict(student: Student) -> None:
        await student.do(clicks[PM_EXERCISE] + "\r", b"Your answer")
        await student.do("\r", b"What will more units do?")
        await student.do(" \r ", b"all five")

    await asyncio.gather(
        *map(predict, trainers),
        *(one.do(clicks[stop] + "\r", words) for one, (stop, words, _) in zip(others, cycle(WORK))),
    )
    await asyncio.sleep(2)


async def lesson(pid: int, port: int, codes: dict[str, str]) -> list[Row]:
    start, size = time.perf_counter(), len(codes)
    students = await asyncio.gather(*(log_in(port, id, code) for id, code in codes.items()))
    arrival = f"{size} in, the last after {time.perf_counter() - start:.1f} s"
    trainers, others = students[: size // 2], students[size // 2 :]
    await take_seats(trainers, others)

    rng, over = random.Random(0), asyncio.Event()
    working = asyncio.gather(
        *(one.work(keys, rng.random(), over) for one, (*_, keys) in zip(others, cycle(WORK)))
    )
    sweeping = asyncio.gather(*(sweep(one, STARTING_SECONDS * rng.random()) for one in trainers))
    await asyncio.sleep(STARTING_SECONDS)
    busiest = await asyncio.to_thread(megabytes, pid)  # with the most workers alive
    sweeps, _ = await asyncio.gather(sweeping, asyncio.sleep(LEAST_SECONDS - STARTING_SECONDS))
    over.set()
    trainer_lags = [lag for own, _ in sweeps for lag in own]
    other_lags = [lag for own in await working for lag in own]
    times = [seconds for _, seconds in sweeps]
    took = f"{max(times):.0f} s (median {statistics.median(times):.0f})"

    await asyncio.sleep(5)
    each, before = max(busiest, megabytes(pid)) / size, cpu_seconds(pid)
    await asyncio.sleep(IDLE_SECONDS)
    idle = (cpu_seconds(pid) - before) / IDLE_SECONDS
    return [
        Row(f"serve: {size} log in together", arrival, "", "all get in", True),
        lag_row(
            f"serve: key to paint, p95, {len(trainers)} of {size} sweep", trainer_lags + other_lags
        ),
        lag_row("serve: the same, for those who train", trainer_lags),
        Row("serve: the slowest sweep", took, "", "90 s", max(times) <= 90),
        Row("serve: PSS a student, server included", f"{each:.0f} MB", "", "40 MB", each <= 40),
        Row(f"serve: {size} idle", f"{idle:.2%} of a core", "", "under 0.1%", idle < 0.001),
    ]


def serve_class(size: int) -> list[Row]:
    with hosted_class(size) as (pid, port, codes, _):
        return asyncio.run(lesson(pid, port, codes))


def measure() -> list[Row]:
    return [row for size in CLASS_SIZES for row in serve_class(size)]


if __name__ == "__main__":
    for row in serve_class(int(sys.argv[1])):
        print(f"{row.work}: {row.ours}")
