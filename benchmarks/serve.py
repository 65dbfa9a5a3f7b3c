"""A class on `willshaw serve`: logging in, working, training all at once, and idling. Linux only.

Everyone presses a key each second. Within ten seconds, half of the class starts the sweep of five
PM experiments. The students are one asyncssh client on the same cores as the server, and a key is
timed to the last byte of the next frame. `python -m benchmarks.serve 10` tries a class of ten.
"""

import asyncio
import csv
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import asyncssh
import pyte

from benchmarks.harness import Row, environment, ours

CLASS_SIZES = (100, 200)
STARTING_SECONDS, LEAST_SECONDS, MOST_SECONDS, IDLE_SECONDS = 10, 20, 600, 10
SIZE = 80, 24
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
# Where the other half works: a stop on the map, words that show it is open, and the keys there.
WORK = [
    ("Workbench", b"Worked example", ["n", "n", "n", "n", "n", " ", RIGHT, LEFT]),
    ("1.1", b"Your answer", [" ", RIGHT, " ", LEFT]),  # each edit is saved and marked
]
PM_EXERCISE = "PM: the"
SWEEP_DONE = b" enter "  # the key line offers it again once the last experiment has arrived
PATIENCE = 5  # seconds; a key that paints nothing by then counts as this slow
QUIET = 0.015  # seconds without a byte, after which a frame counts as painted


class Student(asyncssh.SSHClientSession[bytes]):
    def __init__(self) -> None:
        self.shown, self.last_byte, self.arrived = b"", 0.0, asyncio.Event()

    def connection_made(self, chan: asyncssh.SSHClientChannel[bytes]) -> None:
        self.channel = chan

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self.shown, self.last_byte = self.shown + data, time.perf_counter()
        self.arrived.set()

    def press(self, key: str) -> float:
        self.shown = b""
        self.channel.write(key.encode())
        return time.perf_counter()

    async def until(self, words: bytes) -> None:
        async with asyncio.timeout(120):
            while words not in self.shown:
                self.arrived.clear()
                await self.arrived.wait()

    async def do(self, key: str, words: bytes) -> None:
        self.press(key)
        await self.until(words)

    async def go_home(self) -> None:
        await self.until(b"quit")
        if b"EXPLORE" not in self.shown:
            await self.do("h", b"EXPLORE")
        await self.until(PM_EXERCISE.encode())

    async def time_key(self, key: str) -> float:
        """Takes a second or more. A trainer's screen also changes by itself, so later frames do
        not count."""
        pressed = self.press(key)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                self.arrived.clear()
                await self.arrived.wait()
        painted = 0.0
        while self.shown and painted != self.last_byte:
            painted = self.last_byte
            await asyncio.sleep(QUIET)
        await asyncio.sleep(pressed + 1 - time.perf_counter())
        return painted - pressed if painted else PATIENCE

    async def work(self, keys: list[str], delay: float, over: asyncio.Event) -> list[float]:
        await asyncio.sleep(delay)
        lags, turns = [], cycle(keys)
        while not over.is_set():
            lags.append(await self.time_key(next(turns)))
        return lags

    async def sweep(self, delay: float) -> tuple[list[float], float]:
        """The lags of its keys, which read the table while it fills, and the seconds it took."""
        await asyncio.sleep(delay)
        began, turns = time.perf_counter(), cycle([DOWN] * 4 + [UP] * 4)
        lags = [await self.time_key("\r")]
        while SWEEP_DONE not in self.shown:
            if time.perf_counter() > began + MOST_SECONDS:
                return lags, float("inf")
            lags.append(await self.time_key(next(turns)))
        return lags, self.last_byte - began


async def log_in(port: int, id: str, code: str) -> Student:
    nothing = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None}
    connection = await asyncssh.connect("127.0.0.1", port, username=id, password=code, **nothing)
    _, student = await connection.create_session(
        Student, term_type="xterm-256color", term_size=SIZE, encoding=None
    )
    await student.until(b"quit")
    return student


def click_on(words: str, shown: bytes) -> str:
    """What a terminal sends for a click on these words."""
    screen = pyte.Screen(*SIZE)
    pyte.ByteStream(screen).feed(shown)
    y, line = next((y, line) for y, line in enumerate(screen.display) if words in line)
    return "".join(f"\x1b[<0;{line.index(words) + 1};{y + 1}{end}" for end in "Mm")


def family(pid: int) -> list[int]:
    try:
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return []
    return [pid, *(one for child in children for one in family(int(child)))]


def megabytes(pid: int) -> float:
    total = 0
    for one in family(pid):
        with suppress(OSError):  # a worker may end while it is counted
            rollup = Path(f"/proc/{one}/smaps_rollup").read_text()
            total += sum(map(int, re.findall(r"^Pss: +(\d+)", rollup, re.M)))
    return total / 1024


def cpu_seconds(pid: int) -> float:
    threads = (
        path for one in family(pid) for path in Path(f"/proc/{one}").glob("task/*/schedstat")
    )
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def lag_row(work: str, lags: list[float]) -> Row:
    cuts = statistics.quantiles(lags, n=100, method="inclusive")
    found = f"{1000 * cuts[94]:.0f} ms (median {1000 * cuts[49]:.0f}; {len(lags)} keys)"
    return Row(work, found, "", "under 50 ms", cuts[94] < 0.05)


async def take_seats(trainers: list[Student], others: list[Student]) -> None:
    """Trainers have made their predictions, and the others have their work open."""
    await asyncio.gather(*(one.go_home() for one in trainers + others))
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
    sweeping = asyncio.gather(*(one.sweep(STARTING_SECONDS * rng.random()) for one in trainers))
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
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = "".join(f"s{n},Synthetic {n}\n" for n in range(size))
        (folder / "class.csv").write_text(f"id,name\n{rows}")
        command = [ours("willshaw"), "serve", "--roster", "class.csv", "--data", "class"]
        command += ["--port", "0", "--lang", "en", "--max-connections", str(size)]
        with subprocess.Popen(
            command, cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                port = int(re.search(r":(\d+)", server.stdout.readline())[1])
                listed = csv.DictReader((folder / "class/access-codes.csv").read_text().split("\n"))
                codes = {row["id"]: row["code"] for row in listed}
                return asyncio.run(lesson(server.pid, port, codes))
            finally:
                server.terminate()
                server.communicate()


def measure() -> list[Row]:
    return [row for size in CLASS_SIZES for row in serve_class(size)]


if __name__ == "__main__":
    for row in serve_class(int(sys.argv[1])):
        print(f"{row.work}: {row.ours}")
