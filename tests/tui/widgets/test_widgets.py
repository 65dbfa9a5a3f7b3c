"""The shared widgets, alone on a page."""

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace, Step
from tui.shell.base_app import BaseApp
from tui.shell.page import Page
from tui.widgets.bits import BitGrid
from tui.widgets.narration import narrate
from tui.widgets.picture import Picture


def showing(widget, **options):
    class OneWidget(Page):
        def body(self):
            yield widget

        def on_bit_grid_changed(self, event):
            app.edits.append([str(row) for row in event.rows])

    class App(BaseApp):
        def get_default_screen(self):
            return OneWidget()

    app = App(**options)
    app.edits = []
    return app


async def test_a_grid_is_typed_pasted_and_clicked_and_refuses_what_does_not_fit(drive):
    grid = BitGrid([Pattern.zeros(3), Pattern.zeros(2)], labels="AB")
    async with drive(showing(grid)) as user:
        grid.open_cells = frozenset({grid.cursor})
        await user.press("0")  # an open cell that gets a 0 has been answered
        await user.paste("1 0\n1")
        await user.pilot.click(grid, (4, 0))
        await user.until(lambda: len(user.app.edits) == 3)
        for text in ("12", "111111"):
            await user.paste(text)
        assert user.app.edits == [["000", "00"], ["010", "10"], ["110", "10"]]
        await user.until("Nothing was pasted")


async def test_a_grid_reads_a_paste_as_the_grader_reads_a_row(drive):
    grid = BitGrid([Pattern.zeros(4)])
    async with drive(showing(grid)) as user:
        for text, bits in [("[1. 0. 0. 1.]", "1001"), (".11.", "0110"), ("1-1-0-0", "1100")]:
            grid.place(0, 0)
            await user.paste(text)
            assert str(grid.rows[0]) == bits


async def test_marks_are_told_by_characters_and_a_read_only_grid_stays_as_it_is(drive):
    grid = BitGrid(editable=False)
    async with drive(showing(grid)) as user:
        grid.show([Pattern("10")], marks={(0, 0): "wrong", (0, 1): "right"})
        await user.pilot.click(grid, (1, 0))
        await user.until("1✗ 0✓")
        assert user.app.edits == []


def test_a_lowered_threshold_and_an_empty_cue_are_said():
    memory = Memory.blank(3, 2)
    assert "2/3" in narrate(RecallTrace(memory, ~Pattern.zeros(3), slack=1), Step.FIRE).text("en")
    for step in range(6):
        assert "empty" in narrate(RecallTrace(memory, Pattern.zeros(3)), step).text("en")


def test_a_picture_of_any_width_shows_every_pixel():
    picture = Picture()
    picture.rows = (Pattern("1" * 16), Pattern("1"))  # as the lab folds 17 inputs
    assert [picture.cell(0, column).text for column in range(16)] == ["██"] * 16
    assert [picture.cell(1, column).text for column in range(2)] == ["██", "  "]
