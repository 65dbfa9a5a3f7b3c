"""Data: the built-in assignments, the messages in every language, and the letters."""

from pathlib import Path

ROOT = Path(__file__).parent
TEST, FIRST_TEST = Path("test"), Path("test-1")  # as `--assignment` takes them
# By the `name` that it has in answer files, each built-in assignment.
BY_OWN_NAME = {"practical": Path("practical"), "test-2": TEST, "test": FIRST_TEST}
BUILT_IN_NAMES = tuple(map(str, BY_OWN_NAME.values()))
BUILT_IN = ROOT / "practical.yaml"  # the one that is used when none is named
PRACTICE = ROOT / "practice.yaml"  # more types of problem than the test has
LESSON_FOLDER = ROOT / "lessons"
STARTERS = ROOT / "starters"  # for `grade new`, one in each language


def assignment_file(chosen: Path | None) -> Path:
    """The file behind `--assignment`, which takes a built-in assignment's name or a path."""
    if chosen is None:
        return BUILT_IN
    return ROOT / f"{chosen}.yaml" if str(chosen) in BUILT_IN_NAMES else chosen


def from_anywhere(chosen: Path) -> Path:
    """The choice in a form to store. A built-in name stays a name, so it outlives a reinstall."""
    return chosen if str(chosen) in BUILT_IN_NAMES else chosen.resolve()
