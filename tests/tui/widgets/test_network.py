"""The picture of a network, and its editor."""

import random
import re
from itertools import product

import pytest

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import RecallTrace, SignedRecall, Step, trace_learning
from tests.tui.widgets.test_widgets import showing
from tui.widgets import network
from tui.widgets.layers import LayersView
from tui.widgets.network import NetworkView
from tui.widgets.weight_editor import WeightEditor
from tui.widgets.wiring.diagram import Names
from tui.widgets.wiring.painter import bar_eighths, threshold_level

PAIRS = [(Pattern("110"), Pattern("10")), (Pattern("011"), Pattern("11"))]
MEMORY = Memory.blank(3, 2).learn_pairs(PAIRS)
RECALL = RecallTrace(MEMORY, *PAIRS[0])


def filling(view):
    view.styles.width = view.styles.height = "1fr"
    return view


def test_a_bar_reaches_the_threshold_exactly_when_its_node_fires():
    chance = random.Random(0)
    for height, _ in product(range(1, 9), range(40)):
        weights = tuple(tuple(chance.choices(range(-2, 3), k=4)) for _ in range(9))
        cue, fixed = chance.choices((0, 1), k=9), chance.choice([None, 1, 2, 5])
        recall = SignedRecall(weights, Pattern(cue), fixed=fixed)
        for column in range(4):
            total = sum(row[column] for row, bit in zip(weights, cue, strict=True) if bit)
            eighths = bar_eighths(recall, total, height)
            fires = total >= (fixed or max(1, sum(cue)))
            assert (recall.sums[column], recall.output[column]) == (total, fires)
            assert (eighths >= 8 * threshold_level(recall, height)) == fires
            assert 0 <= eighths <= 8 * height


async def test_names_and_learning_are_spelled_out(drive):
    view = NetworkView()
    async with drive(showing(view)) as user:
        view.show(RECALL, names=Names(["hat", "[b]eard", "scarf"], ["Ada", "Bo"], "= Ada"))
        await user.until("output 1 0 = Ada Ada Bo")
        assert "[b]eard" in user.text
        view.show(trace_learning(Memory.blank(3, 2), PAIRS)[1], 1)
        await user.until(lambda: user.text.count("0→1") == 3)


async def test_every_node_is_in_view_or_an_arrow_points_to_it(drive):
    view = filling(NetworkView(roomy=True))
    async with drive(showing(view, lang="nl")) as user:
        for rows, columns in [(1, 1), (6, 6), (12, 12), (14, 3), (15, 3), (3, 25), (40, 40)]:
            memory = Memory([[1] * columns] * rows)
            view.show(RecallTrace(memory, ~Pattern.zeros(rows), ~Pattern.zeros(columns)))
            await user.pilot.pause()
            drawn = re.findall(r"^ *\d+ +1 +[━=]", user.text, re.MULTILINE)
            assert (len(drawn) == rows) != ("↓" in user.text), user.text
            assert (user.text.count("✓") == columns) != ("→" in user.text), user.text


async def test_activity_flows_until_a_key_skips_it(drive, monkeypatch):
    monkeypatch.setattr(network, "SECONDS_A_FRAME", 600)
    view = NetworkView(RECALL, Step.ROWS)
    view.flows_unseen = True
    async with drive(showing(view)) as user:
        view.show(RECALL, Step.SUM)
        await user.pilot.pause()
        assert "sum" not in user.text
        await user.press("z")
        assert "sum 2 1" in user.prose
        monkeypatch.setattr(network, "SECONDS_A_FRAME", 0.001)
        view.show(RECALL, flow=True)
        await user.until("learned 1✓ 0")


@pytest.mark.parametrize("size", [(80, 14), (80, 24)])
async def test_each_frame_repaints_all_that_it_changes(drive, monkeypatch, size):
    monkeypatch.setattr(network, "SECONDS_A_FRAME", 600)
    view = filling(NetworkView(RECALL, 0, roomy=True))
    view.flows_unseen = True
    learning = trace_learning(Memory.blank(3, 2), PAIRS)[1]
    scenes = [(RECALL, step, False) for step in Step] + [(RECALL, Step.COMPARE, True)]
    async with drive(showing(view), size=size) as user:
        for shown, step, flow in [*scenes, (learning, 1, True)]:
            view.show(shown, step, flow=flow)
            await user.pilot.pause()
            while view._player:
                view._next_frame()
                await user.pilot.pause()
                assert view._drawn == {y: view.line(y) for y in range(view.size.height)}


@pytest.mark.parametrize("size", [(80, 12), (80, 24)])
async def test_weights_are_typed_pasted_clicked_and_flagged(drive, size):
    editor = filling(WeightEditor(roomy=True))
    async with drive(showing(editor), size=size) as user:
        editor.open_cells = frozenset((row, column) for row in range(3) for column in range(2))
        editor.show(Memory.blank(3, 2), marked=frozenset({(2, 1)}))
        await user.until(lambda: user.text.count("_") == 5)
        await user.press("1", "2", "0")
        await user.paste("11")
        await user.paste("111")  # more than fit
        assert editor.weights == ((1, 0), (1, 1), (0, 0))
        y, line = next((y, it) for y, it in enumerate(user.text.splitlines()) if "0✗" in it)
        await user.pilot.click(offset=(line.index("0✗"), y))
        await user.until(lambda: editor.weights[2] == (0, 1) and "✗" not in user.text)


async def test_signed_weights_stay_in_their_range_and_change_the_output(drive):
    editor = WeightEditor(range(-2, 3))
    async with drive(showing(editor)) as user:
        editor.show(SignedRecall(((0,), (1,)), Pattern("11"), fixed=1))
        await user.until("output 1")
        await user.press("minus", "minus", "minus")
        assert editor.weights == ((-2,), (1,)) and "sum -1" in user.prose
        assert "output 0" in user.prose


async def test_two_layers_are_joined_or_the_active_one_stands_alone(drive):
    layers = LayersView()
    second = RecallTrace(Memory([[1], [0]]), RECALL.output)
    async with drive(showing(layers)) as user:
        layers.show([(RECALL, Step.FIRE), (second, Step.FIRE)], 1)
        await user.until(lambda: user.text.count("►") == 2 and user.text.count("output") == 2)
        await user.pilot.resize_terminal(50, 24)
        await user.until(lambda: "►" not in user.text and "sum ÷ 1" in user.text)
