"""The themes, at every colour depth."""

from itertools import product

import pytest
from rich.color import Color, ColorSystem
from rich.segment import Segment
from textual.color import Color as TextualColor

from tui.shell import palette


def luminance(colour):
    parts = (
        it / 12.92 if it <= 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in colour.normalized
    )
    return sum(weight * it for weight, it in zip((0.2126, 0.7152, 0.0722), parts, strict=True))


@pytest.mark.parametrize(("mode", "depth"), [*product(["dark", "light"], ["truecolor", "256"])])
def test_text_stands_out_and_no_two_inks_are_alike(mode, depth):
    look = palette.Look(mode, depth)
    system = ColorSystem.EIGHT_BIT if depth == "256" else ColorSystem.TRUECOLOR
    sent = {
        it: Color.parse(look.colour(it)).downgrade(system).get_truecolor() for it in palette.INKS
    }
    assert len(set(sent.values())) == len(sent)
    for name in ("text", "muted", "input", "output", "good", "bad", "notice", "cursor"):
        dark, light = sorted(luminance(sent[it]) + 0.05 for it in (name, "background"))
        assert light / dark >= 4.5, name  # the contrast that WCAG asks of text


@pytest.mark.parametrize(("depth", "sent"), [("16", "bold reverse cyan"), ("none", "bold reverse")])
def test_a_filled_cell_survives_without_shades(depth, sent):
    cell = Segment("1", palette.filled(palette.INPUT_INK))
    assert str(palette.Look("dark", depth).apply([cell], TextualColor(0, 0, 0))[0].style) == sent


async def test_the_terminal_suggests_a_theme_and_a_key_switches_all_of_it(lab, monkeypatch):
    for name, value in {"COLORFGBG": "0;15", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(name, value)
    async with lab("workbench") as user:
        for mode, other in [("light", "dark"), ("dark", "light")]:
            styles = [
                it.style for line in user.app.screen._compositor.render_strips() for it in line
            ]
            shown = {
                it.get_truecolor().hex
                for style in styles
                for it in (style.color, style.bgcolor)
                if it
            }
            assert getattr(palette.INKS["input"], mode) in shown
            assert not shown & {getattr(ink, other) for ink in palette.INKS.values()}
            await user.press("T")
            await user.pilot.pause()
