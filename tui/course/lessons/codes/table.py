"""Pictures in a row, with each one's code word in the column under it."""

from collections.abc import Callable
from functools import partial

from engine.pm.codes import Floats
from tui.course.lessons.codes.board import BoardCanvas
from tui.course.lessons.codes.pictures import CodedPictures, draw_arts, measures_of, score_of
from tui.shell import palette
from tui.shell.words import say
from tui.widgets.cells import Cell

MARGIN, TAIL = 7, 13
GAUGE = 7  # cells


def _middles(drawing: BoardCanvas, pictures: CodedPictures) -> list[int]:
    pitch = (drawing.width - MARGIN - TAIL) // len(pictures.names)
    return [MARGIN + pitch // 2 + at * pitch for at in range(len(pictures.names))]


def draw_pictures(drawing: BoardCanvas, pictures: CodedPictures) -> None:
    middles, counts = _middles(drawing, pictures), pictures.code.counts
    draw_arts(drawing, middles, pictures.arts)
    for middle, name, count in zip(middles, pictures.names, counts, strict=True):
        often = f" {count}×" if len(set(counts)) > 1 else ""
        drawing.centre(middle, say(name) + often, palette.STRONG)
    drawing.down()


def draw_words(
    drawing: BoardCanvas,
    pictures: CodedPictures,
    *,
    alone: bool = False,
    scores: bool = False,
    cursor: Cell | None = None,
    clicked: Callable[[int, int], None] | None = None,
    activities: Floats | None = None,
) -> None:
    """Beside each bit stands what it tells `alone`, or else what it `scores` towards D.

    `activities` [picture, unit] adds a gauge to each cell.
    """
    middles, code = _middles(drawing, pictures), pictures.code
    for bit in range(code.bits):
        drawing.put(0, say("bits.bit", number=bit + 1), palette.OUTPUT)
        for picture, middle in enumerate(middles):
            x = middle if activities is None else middle - 4
            drawing.bit(x, int(code.words[picture][bit]), cursor == (bit, picture))
            if activities is not None:
                full = round(float(activities[picture, bit]) * GAUGE)
                end = drawing.put(x + 3, "■" * full, palette.OUTPUT)
                drawing.put(end, "·" * (GAUGE - full), palette.FAINT)
            if clicked:
                drawing.on_click(middle - 3, 7, partial(clicked, bit, picture))
        if alone:
            told = drawing.figure(measures_of(code, bit).information)
            drawing.put(drawing.width - TAIL + 1, say("bits.alone", bits=told), palette.FAINT)
        elif scores:
            score = score_of(code, bit)
            note = say("bits.scores", score=drawing.figure(score))
            drawing.put(drawing.width - TAIL + 1, note, palette.GOOD if score else palette.FAINT)
        drawing.down()
    for picture, middle in enumerate(middles):
        if (twin := pictures.twin(picture)) is None:
            drawing.centre(middle, "✓", palette.GOOD)
        else:
            drawing.centre(middle, say("bits.or", name=pictures.names[twin]), palette.NOTICE)
    drawing.down(2)
