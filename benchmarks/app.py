"""The app in a real 80 x 24 pseudo-terminal, beside harlequin, another Textual app.

First frame: from the start of the process until the main screen's words have arrived.
A key: from writing it until the last byte of its repaint, one key every 40 ms or so.
A step: until its first frame is painted, and the bytes of all its frames, in true colour.
"""

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import Row, environment, ours, peer
from engine.patterns import Pattern
from tests.terminal import Terminal
from tui.explore.workbench.networks import Network
from tui.explore.workbench.workspace import SavedNetworks, dump

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
SQUARE = ([RIGHT] * 4 + [DOWN] * 4 + [LEFT] * 4 + [UP] * 4) * 6
ACROSS = [RIGHT, DOWN] * 48
QUERY = "select i, i + 1, i + 2, i + 3, i + 4, i + 5 from range(1000, 1006) t(i)"


def start(command: list[str], folder: Path, words: bytes) -> tuple[Terminal, float]:
    """The running program, and the milliseconds until it showed these words."""
    env = environment() | {"HOME": str(folder), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    env["COLORTERM"] = "truecolor"  # which takes the most bytes
    began = time.perf_counter()
    terminal = Terminal(command, folder, env)
    terminal.until(lambda: words in terminal.output)
    return terminal, 1000 * (time.perf_counter() - began)


def drain(terminal: Terminal, quiet: float) -> float:
    """Read until nothing comes for a while; the time of the last byte."""
    last, seen = time.perf_counter(), -1
    while seen != len(terminal.output):
        seen, last = len(terminal.output), time.perf_counter()
        terminal.read(quiet)
    return last


def press(terminal: Terminal, keys: list[str]) -> tuple[float, float]:
    """The median milliseconds and the mean bytes for one key."""
    drain(terminal, 0.5)
    before, times = len(terminal.output), []
    for key in keys:
        began = time.perf_counter()
        terminal.send(key)
        terminal.read(2)
        times.append(1000 * (drain(terminal, 0.04) - began))
    return statistics.median(times), (len(terminal.output) - before) / len(keys)


def step(terminal: Terminal, keys: str) -> tuple[float, float]:
    """The median milliseconds to a key's first frame, and the most bytes for all of its frames."""
    drain(terminal, 0.5)
    times, sizes = [], []
    for key in keys:
        before, began = len(terminal.output), time.perf_counter()
        terminal.send(key)
        terminal.read(2)
        times.append(1000 * (drain(terminal, 0.03) - began))
        drain(terminal, 0.2)
        sizes.append(len(terminal.output) - before)
    return statistics.median(times), max(sizes)


def store_large_network(folder: Path) -> None:
    chance = random.Random(256)

    def sparse() -> Pattern:
        return Pattern(chance.sample([1] * 8 + [0] * 248, 256))

    network = Network("Large", 256, 256, tuple((sparse(), sparse()) for _ in range(200)))
    (folder / "answers.workbench.json").write_bytes(dump(SavedNetworks((network,))))


def first_frames(*starts: Callable[[], tuple[Terminal, float]]) -> list[float]:
    """Medians of nine starts each, taken in turn, after one that fills the bytecode cache."""
    times: list[list[float]] = [[] for _ in starts]
    for _ in range(10):
        for begin, taken in zip(starts, times, strict=True):
            terminal, milliseconds = begin()
            with terminal:
                taken.append(milliseconds)
    return [statistics.median(taken[1:]) for taken in times]


def said(cost: tuple[float, float] | None) -> str:
    return f"{cost[0]:.1f} ms, {cost[1]:.0f} bytes" if cost else ""


def measure() -> list[Row]:
    harlequin = peer("harlequin")
    with tempfile.TemporaryDirectory() as name:
        small, large, returning, other = (Path(name, part) for part in "abcd")
        for folder in (small, large, returning, other):
            folder.mkdir()
        store_large_network(large)
        (returning / "answers.yaml").write_text("name: A. Student\n")

        def lab(folder: Path = small) -> tuple[Terminal, float]:
            return start([ours("willshaw")], folder, b"quit")

        def rival() -> tuple[Terminal, float]:
            return start([str(harlequin), "--no-download-tzdata"], other, b"Run Query")

        frames = first_frames(lab, lambda: lab(returning), *([rival] if harlequin else []))
        with lab()[0].on_workbench() as terminal:
            choose, steps = press(terminal, [UP, DOWN] * 20), step(terminal, "n" * 18)
            press(terminal, ["\t", RIGHT])
            move = press(terminal, SQUARE)
            seen = len(terminal.output)
            terminal.read(3)
            idle = len(terminal.output) - seen
            terminal.resize(160, 50)
            large_steps = step(terminal, "n" * 18)
        with lab(large)[0].on_workbench() as terminal:
            edit = press(terminal, [" "] * 20)
            press(terminal, ["\t", RIGHT])
            wide, scroll = press(terminal, SQUARE), press(terminal, ACROSS)
        theirs = None
        if harlequin:
            with rival()[0] as terminal:
                drain(terminal, 0.4)
                terminal.send(f"\x1b[200~{QUERY}\x1b[201~")
                drain(terminal, 0.4)
                terminal.send("\n")
                terminal.until("6 Records")
                theirs = press(terminal, SQUARE)

    rows = [
        Row(
            work,
            f"{ms:.0f} ms",
            f"harlequin {frames[2]:.0f} ms" if harlequin else "",
            "twice as fast",
            2 * ms <= frames[2] if harlequin else None,
        )
        for work, ms in [("first frame, a newcomer", frames[0]), ("first frame, home", frames[1])]
    ]
    return [
        *rows,
        Row(
            "a cursor move, 6 x 6",
            said(move),
            (theirs and f"harlequin {said(theirs)}") or "",
            "within 10 ms; under 300 bytes",
            move[0] <= 10 and move[1] < 300,
        ),
        Row(
            "a cursor move, 256 x 256",
            said(wide),
            target="within 10 ms; under 300 bytes",
            met=wide[0] <= 10 and wide[1] < 300,
        ),
        Row("the same, scrolling along the diagonal", said(scroll)),
        Row("choosing another pair", said(choose), target="under 300 bytes", met=choose[1] < 300),
        *(
            Row(
                f"a step of recall, {size}",
                said(cost),
                target="within 10 ms; under 8 kB",
                met=cost[0] <= 10 and cost[1] < 8000,
            )
            for size, cost in [("80 x 24", steps), ("160 x 50", large_steps)]
        ),
        Row("flipping and saving a bit, 256 x 256, 200 pairs", said(edit)),
        Row("idle for 3 s", f"{idle} bytes", target="no bytes", met=not idle),
    ]
