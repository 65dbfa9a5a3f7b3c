"""Letter images, to look at or to draw on."""

from collections.abc import Iterable

from rich.segment import Segment

from assignments.letters import HEIGHT, WIDTH
from engine.patterns import Pattern
from tui.shell import palette
from tui.widgets.bits import BitGrid


class Picture(BitGrid):
    """Takes and gives an image as one pattern, row by row from the top."""

    def __init__(self, *, editable: bool = False) -> None:
        super().__init__(pixels=True, editable=editable)

    @property
    def image(self) -> Pattern:
        return Pattern("".join(map(str, self.rows)))

    def draw(self, *images: Pattern, wrong: Iterable[int] = ()) -> None:
        """Side by side, with the `wrong` pixels of the first one marked."""
        bits = [str(image) for image in images]
        starts = range(0, WIDTH * HEIGHT, WIDTH)
        self.show(
            [Pattern("0".join(one[start : start + WIDTH] for one in bits)) for start in starts],
            marks={divmod(pixel, WIDTH): "wrong" for pixel in wrong},
        )

    def cell(self, row: int, column: int) -> Segment:
        """The usual cursor is a filled square, which here would pass for ink."""
        if self.has_focus and (row, column) == self.cursor:
            return Segment("##" if self.rows[row][column] else "[]", palette.INPUT)
        return super().cell(row, column)
