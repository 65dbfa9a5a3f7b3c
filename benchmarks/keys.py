"""The CPU time of each kind of key on each screen, beside a letter typed into a bare Textual Input.

Both apps run in a real 80 x 24 pseudo-terminal, and get their keys in turn, so that a change in the
machine's speed affects both alike. A key's time is all that its process uses until it is idle
again, animations included. `python -m benchmarks.keys home lab` times only those screens.
"""

import os
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from benchmarks.app import store_large_network
from benchmarks.harness import Row, environment
from tests.terminal import DOWN, LEFT, RIGHT, UP, Terminal

PRESSES = 24
_QUIET = 0.15  # seconds without output or work, after which a key is done
_NAMED = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}
_NAMED |= {"enter": "\r", "space": " ", "tab": "\t", "backspace": "\x7f", "escape": "\x1b"}
_NAMED |= {"shift+tab": "\x1b[Z", "ctrl+e": "\x05"}


class Keys(NamedTuple):
    work: str
    screen: str  # its name, and any arguments after it
    repeated: str  # the keys that are timed, over and over
    first: str = ""  # the keys that lead there
    awaited: str = ""  # the words on the screen that show that their work has ended
    large: bool = False  # whether the workbench holds 200 pairs of 256 x 256
    size: tuple[int, int] | None = None  # if not 80 x 24
    assignment: str = "practical"


SCENES = [
    Keys("home: a move between exercises", "home", "right right left left"),
    Keys("home: a move between tools", "home", "right right left left", "up up"),
    Keys("home: a move in the parts", "home", "down up", "tab"),
    Keys("sidebar: flipping a weight", "exercise 1.2c.matrix", "space", size=(140, 45)),
    # Exercises and practice
    Keys("exercise: a move in a matrix", "exercise 1.3.matrix_1", "right down left up"),
    Keys("exercise: flipping a weight", "exercise 1.2c.matrix", "space"),
    Keys("exercise: typing a pattern", "exercise 1.2c.recall_A", "backspace 1"),
    Keys("exercise: inventing a pattern", "exercise 1.2.A", "space"),
    Keys("exercise: typing a number", "exercise pm.entropy", "1 backspace", "4"),
    Keys("exercise: yes or no", "exercise 1.3.possible", "left right"),
    Keys("exercise: typing prose", "exercise 1.3.explanation", "a b backspace backspace"),
    Keys("exercise: enter, and back", "exercise 1.1.recall", "enter ctrl+e"),
    Keys("exercise: a step", "exercise 1.3.output_A", "n n b b", "enter"),
    Keys("exercise: tab", "exercise 1.2c.recall_A", "tab tab shift+tab shift+tab"),
    Keys("test: flipping a weight", "exercise T1.weights", "space", assignment="test-1"),
    Keys("test: flipping a bit in rows", "exercise T3.output", "space", assignment="test-1"),
    Keys("test: typing a pattern", "exercise T8.output", "backspace 1", assignment="test-1"),
    Keys("test: typing a number", "exercise T5.percent", "1 backspace", "4", assignment="test-1"),
    Keys("test: choosing", "exercise T6.pair", "down", assignment="test-1"),
    Keys("test: enter, and back", "exercise T10.output", "enter shift+tab", assignment="test-1"),
    Keys("practice: flipping a weight", "practice learning", "space"),
    Keys("practice: typing a recall", "practice recall", "1 backspace"),
    Keys("practice: a step", "practice recall", "n b", "s"),
    # XOR
    Keys("two layers: a move", "layers 1.3.matrix_2", "down up"),
    Keys("two layers: flipping a bit", "layers 1.3.matrix_2", "space"),
    Keys("two layers: a step", "layers 1.3.matrix_2", "n n b b"),
    Keys("two layers: the next part", "layers 1.3.matrix_2", "tab"),
    Keys("puzzle: a move along a row", "puzzle 1.3.matrix_2", "right left"),
    Keys("puzzle: a move to another row", "puzzle 1.3.matrix_2", "down up"),
    Keys("puzzle: flipping a bit", "puzzle 1.3.matrix_2", "space"),
    Keys("puzzle: a hint", "puzzle 1.3.matrix_2", "t"),
    Keys("explorer: flipping an output", "explorer 1.3.possible", "space right space left"),
    # The review
    Keys("review: a move in the overview", "review", "down up"),
    Keys("review: ticking an item", "review", "1", first="enter"),
    Keys("review: a move in the rubric", "review", "down up", first="enter"),
    Keys("review: the next answer", "review", "right", first="enter"),
    Keys("review: a letter of a name", "review", "a backspace", first="/"),
    Keys("review: a move in a student's marks", "review", "down down down up", first="/ enter"),
    # Lessons, pictures, damage and capacity
    Keys("lesson: another half letter", "lesson memory half", "right", "enter"),
    Keys("lesson: rubbing out, and starting again", "lesson memory rub_out", "space space space r"),
    Keys("lesson: a move in a network", "lesson memory wire_ada", "right left"),
    Keys("lesson: wiring a weight", "lesson memory wire_ada", "space"),
    Keys("lesson: choosing a prediction", "lesson memory part", "a b"),
    Keys("lesson: flipping a cue", "lesson memory confuse", "space"),
    Keys("lesson: cutting a connection", "lesson failure dead_inputs", "space"),
    Keys("lesson: one letter more or less", "lesson failure crowd", "a u"),
    Keys("lesson: a sparser code", "lesson failure sparse", "- +"),
    Keys("pictures: a move", "pictures", "right left"),
    Keys("pictures: drawing a pixel", "pictures", "space"),
    Keys("pictures: the next letter", "pictures", "g"),
    Keys("pictures: the threshold", "pictures", "- +"),
    Keys("damage: a move", "damage", "right left"),
    Keys("damage: cutting a connection", "damage", "space"),
    Keys("damage: the next pair", "damage", "g"),
    Keys("damage: the threshold", "damage", "- +"),
    Keys("capacity: storing a batch", "capacity", "n n n n n r"),
    Keys("capacity: another design", "capacity", "i"),
    # The lab and the lesson on bits
    Keys("lab: a move in a list", "lab", "down up"),
    Keys("lab: another view", "lab", "2 1"),
    Keys("lab: choosing a setting", "lab", "down up", "2"),
    Keys("lab: changing a setting", "lab", "right left", "2"),
    Keys("lab: a step of the curves", "lab", "b n", "2 f", "· done"),
    Keys("lab: choosing a unit", "lab", "right left", "3"),
    Keys("lab: another run's weights", "lab", ">", "3"),
    Keys("lab: a move among the codes", "lab", "down up", "4"),
    Keys("lab: another run's codes", "lab", ">", "4"),
    Keys("lab: a move in a drawing", "lab", "right left", "5"),
    Keys("lab: flipping a pixel", "lab", "space", "5"),
    Keys("lab: a step of I against R", "lab", "b n", "6 f", "· done"),
    Keys("sweep: a prediction", "sweep", "right"),
    Keys("sweep: the other question", "sweep", "down"),
    Keys("sweep: choosing a row", "sweep", "down up", "right enter right enter", "5 of 5"),
    Keys("sweep: the next remark", "sweep", "enter b", "right enter right enter", "5 of 5"),
    Keys("bits: moving the line", "lesson bits secret", "right left"),
    Keys("bits: a question", "lesson bits secret", "space u"),
    Keys("bits: a move in a code", "lesson bits words", "right left"),
    Keys("bits: flipping a bit", "lesson bits words", "space"),
    # The workbench
    *(
        Keys(f"workbench, {size}: {work}", "workbench", repeated, first, large=size != "6 x 6")
        for size in ("6 x 6", "256 x 256")
        for work, repeated, first in [
            ("choosing a pair", "down up", ""),
            ("a move within a pair", "right left", ""),
            ("flipping a bit of a pair", "space", ""),
            ("moving a pair, and undoing it", "J u", ""),
            ("a step of recall", "n", ""),
            ("a step of learning", "n n n b b b", "l"),
            ("a move in the network", "right down left up", "tab right"),
            ("flipping a bit of the cue", "space", "tab f"),
        ]
    ),
]


def _cpu_seconds(terminal: Terminal) -> float:
    threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat")
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def _is_working(terminal: Terminal) -> bool:
    stat = Path(f"/proc/{terminal.process.pid}/stat").read_text()
    return stat.rpartition(")")[2].split()[0] != "S"


def _press(terminal: Terminal, key: str) -> float:
    before, seen = _cpu_seconds(terminal), -1
    terminal.send(_NAMED.get(key, key))
    while seen != len(terminal.output) or _is_working(terminal):
        seen = len(terminal.output)
        assert terminal.read(_QUIET), terminal.text
    return _cpu_seconds(terminal) - before


def _start(folder: Path, *arguments: str) -> Terminal:
    command = [sys.executable, "-m", "benchmarks.keys", "--run", str(folder), *arguments]
    env = environment() | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
    env["OPENBLAS_NUM_THREADS"] = "1"  # as the `willshaw` command sets it
    terminal = Terminal(command, Path(__file__).parents[1], env | {"HOME": str(folder)})
    terminal.until(lambda: (folder / "ready").exists())
    (folder / "ready").unlink()
    time.sleep(0.3)
    _press(terminal, "")
    return terminal


def measure(screens: tuple[str, ...] = ()) -> list[Row]:
    rows = []
    with tempfile.TemporaryDirectory() as scratch, _start(Path(scratch)) as bare:
        letters = cycle(["a", "b", "backspace", "backspace"])
        for scene in SCENES:
            if screens and scene.screen.split()[0] not in screens:
                continue
            folder = Path(tempfile.mkdtemp(dir=scratch))
            if scene.large:
                store_large_network(folder)
            with _start(folder, scene.assignment, *scene.screen.split()) as app:
                keys = scene.repeated.split()
                if scene.size:
                    app.resize(*scene.size)
                    app.until("HAND IN")
                for key in scene.first.split():
                    _press(app, key)
                app.until(scene.awaited)
                for key in keys:
                    _press(app, key)
                before, ours, theirs = len(app.output), 0.0, 0.0
                for _, key in zip(range(PRESSES), cycle(keys)):
                    ours, theirs = ours + _press(app, key), theirs + _press(bare, next(letters))
                assert len(app.output) > before, f"{scene.work} changes nothing:\n{app.text}"
            cost = f"{1000 * ours / PRESSES:.1f} ms ({ours / theirs:.1f} times)"
            letter = f"a bare Input: {1000 * theirs / PRESSES:.1f} ms"
            rows.append(Row(scene.work, cost, letter, "twice that", ours <= 2 * theirs))
    return rows


def _saved_by_the_app(folder: Path, name: Path) -> Path:
    """A synthetic student's answers, among all the comments that a real file has."""
    from grader.answers.answer_file import AnswerFile
    from grader.assignment.load import load_assignment
    from scripts import scenes

    assignment = load_assignment(name)
    bare = AnswerFile(scenes.write_answers(folder / "bare.yaml", name), assignment, "en")
    file = AnswerFile(folder / "answers.yaml", assignment, "en")
    file.save({"id": "0000001"} | {key: bare.text(key) for key in assignment.questions})
    return file.path


def _run(folder: Path, assignment: str = "practical", *opening: str) -> None:
    """The app on a synthetic student's work, the review of a class, or else the bare Input."""
    from textual.app import App
    from textual.widgets import Input

    from scripts import scenes
    from tui.review.app import ReviewApp
    from tui.screens import StudentApp
    from tui.settings import Settings

    class Bare(App):
        def compose(self):
            yield (field := Input())
            field.cursor_blink = False

    async def begin(pilot) -> None:
        await pilot.pause()
        if isinstance(pilot.app, StudentApp):
            scenes.show(pilot.app, opening)
            await pilot.pause()
        (folder / "ready").touch()

    os.chdir(folder)
    if opening == ("review",):
        ReviewApp(scenes.review_of(scenes.marked_class(folder))).run(auto_pilot=begin)
        return
    settings = Settings(_saved_by_the_app(folder, Path(assignment)), Path(assignment))
    (StudentApp(settings, "home") if opening else Bare()).run(auto_pilot=begin)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--run"]:
        _run(Path(sys.argv[2]), *sys.argv[3:])
    else:
        for row in measure(tuple(sys.argv[1:])):
            print(f"{row.work}: {row.ours}; {row.peer}")
