"""The edits since the app started, so that each can be undone."""

from collections.abc import Callable, Mapping

Change = dict[str, tuple[str, str]]
"""For each key, its text before and after."""


class History:
    def __init__(self) -> None:
        self._changes: list[Change] = []

    def __bool__(self) -> bool:
        return bool(self._changes)

    def record(self, change: Change, continued: bool = False) -> None:
        """A `continued` edit is undone with the one before, as the digits of one pattern are."""
        if continued and self._changes and self._changes[-1].keys() == change.keys():
            begun = self._changes.pop()
            change = {key: (begun[key][0], after) for key, (_, after) in change.items()}
        if any(before != after for before, after in change.values()):
            self._changes.append(change)

    def take_back(self, text_of: Callable[[str], str]) -> Mapping[str, str]:
        """The texts from before the last edit. What an editor has changed since is left alone."""
        while self._changes:
            change = self._changes.pop()
            if texts := {key: old for key, (old, new) in change.items() if text_of(key) == new}:
                return texts
        return {}
