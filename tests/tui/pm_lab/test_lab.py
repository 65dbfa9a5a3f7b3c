"""The lab, used from the keyboard."""

import re
import subprocess
import sys

import numpy as np
import pytest
from rich.color import ColorSystem
from textual.widgets import Tabs

from engine.pm.codes import mean
from engine.pm.experiment import conduct
from engine.pm.recipe import Recipe
from grader.i18n import Message
from tui.pm_lab.figures import word
from tui.pm_lab.thesis import LETTERS, generator
from tui.pm_lab.weights import SQUARES
from tui.settings import Hosting

TO_SEED = ("down", "end")


async def test_an_experiment_gives_the_exercise_its_means_as_on_the_command_line(lab):
    async with lab("workbench") as user:
        user.app.open("lab", 10)
        await user.until("experiment with 10 units is ready")
        await user.press(*TO_SEED, "enter", "5", "enter", "n", "f")
        await user.until("as the exercises ask")
        runs = conduct(LETTERS, Recipe(10), generator(5, 10))
        expected = mean([run.measures for run in runs])
        assert user.app.lab_results == {
            (None, "entropy"): pytest.approx(4.339, abs=1e-3),
            (None, "pixel_redundancy"): pytest.approx(14.09, abs=1e-2),
            **{(10, name): value for name, value in expected._asdict().items()},
        }
        assert f"I = {expected.information:.3f}" in user.prose


@pytest.mark.parametrize("keys", [("right", "+"), ("end", "-"), ("down", "right", "right", "+")])
async def test_other_settings_are_not_offered_as_answers(lab, keys):
    async with lab("lab") as user:
        await user.press("2", *keys, "f")
        await user.until("The exercises need the thesis's settings")
        assert [units for units, _ in user.app.lab_results] == [None, None]
        await user.press("t")
        assert user.app.screen.lab.recipe.as_in_thesis


async def test_play_pause_step_and_reset(lab):
    async with lab("lab") as user:
        screen = user.app.screen
        untrained = screen.lab.weights
        await user.press("n")
        assert re.search(r"1/10000 · paused.*coded it [01]{8}; the predictors guessed", user.prose)
        await user.press("p")
        await user.until(lambda: screen.lab.networks.steps > 1)
        await user.press("p")
        await user.until(lambda: not user.app.workers)
        assert not screen.lab.done
        await user.press("r")
        assert " 0/10000 · paused" in user.text
        assert np.array_equal(screen.lab.weights, untrained)


async def test_leaving_stops_the_training_and_keeps_the_networks(lab):
    async with lab("workbench") as user:
        user.app.open("lab")
        await user.press("p")
        state = user.app.screen.lab
        await user.until(lambda: state.networks.steps)
        await user.press("escape")
        await user.until(lambda: not user.app.workers)
        user.app.open("lab")
        await user.until(f"{state.networks.steps}/10000 · paused")


async def test_letters_codes_and_drawing_follow_one_letter(lab):
    async with lab("lab") as user:
        state = user.app.screen.lab
        await user.press("down")
        assert "“t” is about 1 in 13" in user.prose
        await user.press("4", "o")
        assert "run 2/10" in user.text
        assert f"t 7.828% {word(state.code[state.letter])}" in user.prose
        await user.press("5")
        assert "[]" in user.text  # a cursor that cannot pass for ink
        await user.press("space")
        assert "Pixels changed: 1." in user.prose
        await user.press("c")
        assert re.search(rf"Your drawing [· ]*{word(state.code[0])} ", user.prose)  # the space's
        await user.press("l", "é", "enter")
        assert "Type a space or one of these" in user.prose
        await user.press("backspace", "Q", "enter")
        assert "The letter “Q”" in user.prose
        assert "Pixels changed: 0. Bits changed: 0." in user.prose


async def test_tabs_follow_keys_clicks_and_the_language(lab):
    async with lab("lab") as user:
        tabs = user.app.screen.query_one(Tabs)
        await user.press("tab", "tab")
        assert tabs.active_tab.label_text == "3 Weights"
        await user.pilot.click("#view-4")
        await user.until("Pixels changed: 0.")
        await user.press("L")
        assert "3 Gewichten" in user.text.splitlines()[1]


async def test_a_hinton_diagram_shows_each_weight_in_its_place(lab):
    async with lab("lab", ascii=True) as user:
        weights = user.app.screen.lab.weights
        weights[:] = 1e-6
        weights[[0, 1, 149, 150], 0] = 1, -0.25, -1, 0.5
        await user.press("3")
        lines = user.text.splitlines()
        assert (lines[4][1:5], lines[18][19:21], lines[19][:8]) == ("##--", "==", " #+ bias")


def test_hinton_squares_keep_their_contrast_in_16_colours():
    white, black = SQUARES[4].style, SQUARES[-4].style
    colours = white.color, white.bgcolor, black.color
    assert [colour.downgrade(ColorSystem.STANDARD).number for colour in colours] == [15, 8, 0]


async def test_a_host_limits_the_units(lab):
    hosting = Hosting("1", "Ada", lambda: Message("common.yes"), most_units=14)
    async with lab("workbench", hosting=hosting) as user:
        user.app.open("lab", 16)
        await user.until("at most 14 units here")
        await user.press("+", "enter", "1", "5", "enter")
        assert "Type a number in that range" in user.prose
        await user.press("escape")
        assert "units: 14" in user.text
        await user.press("right", "+")
        assert "units: 12 method: exact" in user.prose


@pytest.mark.parametrize("lang", ["nl", "de"])
async def test_every_view_is_whole_at_80_by_24(lab, lang):
    async with lab("lab", lang=lang) as user:
        await user.press("2", *TO_SEED)
        assert str(user.app.screen.lab.seed) in user.text
        for key in "123456":
            await user.press(key)
            assert user.app.screen.sentence.size.height == 2
        plot = "".join(user.text.splitlines()[2:17])
        assert set("#PTu@") <= set(plot)


def test_the_app_starts_without_plots():
    probe = "import sys, tui.cli, tui.app; print({'plotext'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "set()\n"
