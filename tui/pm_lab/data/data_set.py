"""Patterns with their names."""

from dataclasses import dataclass

from engine.pm.codes import Source
from grader.i18n import Message


@dataclass(frozen=True, eq=False)
class DataSet:
    name: str  # what `--data` takes to give this set
    title: Message
    source: Source
    pattern_names: tuple[str, ...]  # users' text: show it through `plain` or in a Message
    width: int  # of a pattern, when it is drawn as a picture
    input_names: tuple[str, ...] = ()  # from a file's header, if it has one
    factorial_units: int | None = None  # so many are known to keep all information with R = 0

    @property
    def is_thesis(self) -> bool:
        """Only on all the letters do the published figures and the exercises apply."""
        return self.name == "letters"

    @property
    def usual_units(self) -> int:
        return self.factorial_units or 8
