import json
import sys

import pytest

from tui.cli import main


@pytest.fixture
def capacity(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "C")

    def run(options):
        monkeypatch.setattr(sys, "argv", ["willshaw", "capacity", *options.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def test_json_holds_the_capacity_and_both_error_rates(capacity):
    options = "--nodes 1000 --active 10 --cue 5 --seed 1 --json"
    code, out, _ = capacity(options)
    result = json.loads(out)
    assert (code, result["capacity"], result["pairs"]) == (0, 1578, 1578)
    assert 0.099 < result["predicted_errors"] <= 0.1
    assert result["measured_errors"] == pytest.approx(0.1, abs=0.006)
    assert capacity(options)[1] == out


def test_the_report_speaks_the_language_asked_for(capacity):
    code, out, _ = capacity("--nodes 1024 --active 10 --cue 10 --pairs 5000 --lang de")
    assert code == 0
    assert all(part in out for part in ["5.000", "0,0979", "gemessen"])


def test_a_tiny_figure_is_not_shown_as_zero(capacity):
    _, out, _ = capacity("--nodes 20000 --active 1 --cue 1 --formula-only --lang nl")
    assert "5,0e-05%" in out
    assert "7,2e-06 (de grens" in out


def test_the_formula_alone_goes_past_what_can_be_simulated(capacity):
    code, out, _ = capacity("--nodes 1000000 --active 20 --cue 10 --formula-only --json")
    result = json.loads(out)
    assert (code, result["measured_errors"]) == (0, None)
    assert result["predicted_errors"] == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--nodes 0 --active 1 --cue 1", "--nodes must be from 2"),
        ("--nodes 10 --active 10 --cue 1", "--active must be from 1 to 9"),
        ("--nodes 10000 --active 1001 --cue 1", "--active must be from 1 to 1000"),
        ("--nodes 100 --active 4 --cue 5", "--cue must be from 1 to 4"),
        ("--nodes 100 --active 4 --cue 0", "--cue must be from 1 to 4"),
        ("--nodes 100 --active 4 --cue 2 --pairs 0", "--pairs must be from 1"),
        ("--nodes 1000 --active 995 --cue 2", "no capacity"),
        ("--nodes 1000000 --active 20 --cue 10", "--formula-only"),
        ("--nodes 100 --active 4 --cue 2 --pairs 9000000", "--formula-only"),
        ("--nodes 20000 --active 1 --cue 1 --pairs 16000000", "1,500,000 pairs"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(capacity, options, reason):
    code, out, err = capacity(options)
    assert (code, out) == (2, "")
    assert reason in err
