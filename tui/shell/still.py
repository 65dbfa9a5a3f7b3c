"""Widgets that cost next to nothing while they do not change.

For each frame, however small the change, Textual has every widget on the screen work out its
colours and lines again. That was most of the time of a cursor move.
"""

from typing import Any, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Still(Widget):
    """Keeps its lines until it is refreshed."""

    _still: tuple[Region, list[Strip]] | None = None

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._still = None
        return super().refresh(*regions, **options)

    def reword(self) -> None:
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not self._still or self._still[0] != crop:
            self._still = crop, super().render_lines(crop)
        return self._still[1]


class Box(Widget):
    """Only arranges its children: it has no border or colour of its own."""

    BLANK = True
    DEFAULT_CSS = "Box { height: 1fr; }"
