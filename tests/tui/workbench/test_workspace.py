"""The stored networks: nothing is lost, and nothing unknown is overwritten."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from engine.patterns import Pattern
from grader.common.messages import Refusal
from tui.explore.workbench import networks, stored
from tui.explore.workbench.networks import EXAMPLE, MOST_NETWORKS, MOST_NODES, MOST_PAIRS, Network
from tui.explore.workbench.workspace import Workspace
from tui.settings import Settings

FROZEN = (Path(__file__).parents[2] / "stored/format-1/student/answers.workbench.json").read_bytes()
SMALL = Network("small", 3, 2, ((Pattern("101"), Pattern("01")),))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "answers.workbench.json"


@pytest.fixture
def reopen(tmp_path):
    return lambda: Workspace(Settings(tmp_path / "answers.yaml"))


def test_format_1_opens_whole_and_is_written_back_the_same():
    collection = stored.load(FROZEN)
    assert [network.name for network in collection.networks] == ["", "Zoë [b]1.1"]
    assert collection.networks[collection.open].lines == ["10110 -> 1001", "00001 -> 0110"]
    assert json.loads(stored.dump(collection)) == json.loads(FROZEN)


def test_edits_undo_and_redo_are_each_on_disk_at_once(reopen):
    workspace = reopen()
    workspace.edit(SMALL)
    assert reopen().network == SMALL
    assert workspace.undo() and not workspace.undo()
    assert reopen().network == EXAMPLE
    assert workspace.redo() and not workspace.redo()
    assert reopen().network == SMALL


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FROZEN.replace(b'"format": 1', b'"format": 2'), "newer"),
        (FROZEN.replace(b'"inputs": 5,', b'"inputs": 5'), "Line 16"),
        (FROZEN.replace(b'"open"', b'"note": "mine", "open"'), "“note” is unknown"),
        (FROZEN.replace(b'"inputs": 5', b'"pairs": [], "inputs": 5'), "“pairs” is repeated"),
        (FROZEN.replace(b'"inputs": 5,', b""), "Network 2: The field “inputs” is missing"),
        (FROZEN.replace(b'"inputs": 5', b'"inputs": true'), "“inputs” holds the wrong kind"),
        (FROZEN.replace(b"10110 ->", b"1011 ->"), "Network 2: This pair has 4 → 4 bits"),
        (FROZEN.replace(b'"inputs": 5', b'"inputs": 99999999999'), "from 1 to 512"),
        (b"[" * 100_000, "not JSON"),
        (b"\xe9", "not JSON"),
        (b"", "not JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_not_understood_is_explained_and_left_alone(file, reopen, content, cause):
    file.write_bytes(content)
    workspace = reopen()
    workspace.edit(SMALL)
    workspace.merge()
    assert cause in workspace.problem.text("en")
    assert workspace.unsaved and file.read_bytes() == content

    file.write_bytes(FROZEN)
    workspace.merge()
    assert reopen().collection.networks == (*stored.load(FROZEN).networks, SMALL)
    assert workspace.problem is None and not workspace.unsaved


def test_a_change_made_meanwhile_is_never_overwritten_and_merging_keeps_both(file, reopen):
    mine, theirs = reopen(), reopen()
    theirs.edit(SMALL)
    before = file.read_bytes()
    mine.edit(EXAMPLE.resized(7, 7))
    assert "Not saved" in mine.problem.text("en") and file.read_bytes() == before
    mine.merge()
    assert not mine.undo()
    assert reopen().collection == stored.SavedNetworks((SMALL, EXAMPLE.resized(7, 7)), open=1)


def test_a_merge_that_does_not_fit_leaves_the_file_alone(file, reopen):
    mine = reopen()
    full = stored.SavedNetworks(tuple(replace(SMALL, name=str(n)) for n in range(MOST_NETWORKS)))
    reopen().change(full)
    mine.edit(SMALL)
    with pytest.raises(Refusal):
        mine.merge()
    mine.edit(SMALL.resized(4, 4))
    assert mine.problem and reopen().collection == full


def test_the_fullest_workbench_fits_its_file():
    pairs = ((Pattern.zeros(MOST_NODES), Pattern.zeros(MOST_NODES)),) * MOST_PAIRS
    largest = Network("😀" * 40, MOST_NODES, MOST_NODES, pairs)
    assert len(stored.dump(stored.SavedNetworks((largest,) * MOST_NETWORKS))) < stored.MOST_BYTES


@pytest.mark.parametrize(
    "text",
    [
        *("101 -> 01", "101→01", "101 --> 01", "1 0 1 => 0 1", "(1,0,1): (0,1)", "101 01"),
        *("101\t01", "101,01", "10101", "1\t0\t1\t0\t1", "1 · 1 → · 1", "\r\n101 -> 01\r\n\r\n"),
    ],
)
def test_a_pair_is_read_however_it_is_written(text):
    assert tuple(networks.read_pairs(text, SMALL)) == SMALL.pairs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10 -> 101", "2 → 3 bits"),
        ("1010", "an input, an arrow and an output"),
        ("1 -> 01 -> 01", "an input, an arrow and an output"),
        ("101 ->", "an input, an arrow and an output"),
        ("101 -> 01\n\n121 -> 01", "Line 3"),
        ("101 -> 01\n" * (MOST_PAIRS + 1), "at most 500"),
    ],
    ids=range(6),
)
def test_an_unclear_pair_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        networks.read_pairs(text, SMALL)
    assert cause in refused.value.message.text("en")
