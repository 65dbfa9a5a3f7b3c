import random
import re
from itertools import pairwise

import pytest

from grader.common.messages import Message
from tests.tui.widgets.test_widgets import showing
from tui.widgets.plot import Plot, Series, even_axis

BRAILLE = "[\u2801-\u28ff]"


def test_ticks_are_equally_many_cells_apart_and_all_values_fit():
    rng = random.Random(1)
    for _ in range(2000):
        low = rng.choice([0, rng.uniform(-5, 5)])
        high, cells = low + 10 ** rng.uniform(-2, 5), rng.randint(2, 150)
        axis = even_axis(low, high, cells, 2)
        places = [axis.place(tick) for tick in axis.ticks]
        assert places == pytest.approx([round(place) for place in places], abs=1e-5)
        assert len({round(b - a) for a, b in pairwise(places)}) == 1
        assert axis.place(low) > -1e-5 and axis.place(high) < cells - 1 + 1e-5


@pytest.mark.parametrize("ascii", [False, True])
async def test_a_line_is_braille_or_ascii_with_round_ticks_and_a_legend(drive, ascii):
    plot = Plot()
    app = showing(plot, lang="de", ascii=ascii)
    app.look.depth = "truecolor"
    async with drive(app) as user:
        plot.show(Series([0, 47], [0, 0.93], Message("common.yes")))
        await user.until("0 10 20 30 40")
        assert "0,8" in user.prose and Message("common.yes").text("de") in user.prose
        assert user.text.isascii() == ascii != bool(re.search(BRAILLE, user.text))
        await user.pilot.resize_terminal(5, 5)
        await user.until(lambda: "0,8" not in user.text)


async def test_a_point_stands_at_its_tick_and_no_name_covers_a_point(drive):
    plot = Plot()
    async with drive(showing(plot)) as user:
        points = Series([20, 21, 40], [5, 5, 0], marker="o", joined=False, names=["8", "10", "12"])
        plot.show(points, x_limits=(0, 60), y_limits=(0, 7))
        await user.until("12")
        lines = user.text.splitlines()
        row = next(line for line in lines if re.match(r" *5(.0)? ┤", line))
        numbers = next(line for line in lines if re.search(r"20 +30|20 +40", line))
        assert re.search("8o ?o10", row) and row.index("o") == numbers.index("20") + 1
