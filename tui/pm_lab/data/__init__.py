"""What PM trains on, for the lab and for `willshaw experiment`."""

from pathlib import Path

from grader.i18n import Message, Refusal
from tui.pm_lab.data.built_in import BUILT_IN, CHOSEN_LETTERS, built_in, chosen_letters
from tui.pm_lab.data.csv_file import read_csv
from tui.pm_lab.data.data_set import DataSet

__all__ = ["BUILT_IN", "DataSet", "built_in", "chosen_letters", "load", "read_csv"]


def load(name: str) -> DataSet:
    """A built-in set, or else the CSV file of this name. Raises Refusal.

    A hosted lab calls `built_in` instead, so that a student cannot read the server's files.
    """
    if name in BUILT_IN or name.startswith(CHOSEN_LETTERS):
        return built_in(name)
    try:
        path = Path(name).expanduser()
        found = bool(name) and path.exists()
    except (OSError, RuntimeError):  # too long for a file name, or ~ before an unknown user
        found = False
    if not found:
        raise Refusal(Message("pm_data.unknown", name=name, known=list(BUILT_IN)))
    return read_csv(path)
