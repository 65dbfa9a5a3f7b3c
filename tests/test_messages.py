"""Every message is translated and used, and every message that is used exists."""

import ast
from functools import cache
from string import Formatter
from typing import get_args

import pytest

from engine.patterns import Pattern
from engine.pm.codes import Measures
from engine.pm.experiment import Method
from engine.xor import Solvability, position_kinds
from grader.assignment.model import SKILLS
from grader.common.messages import LANGUAGES, catalogue
from grader.common.text import _DOCUMENTS
from grader.grades.copying_hints import Evidence
from grader.grades.student_grade import Standing
from grader.questions.core.mark import MarkStatus
from grader.questions.core.misconceptions import CHARGED_ONCE
from grader.reading.keys import IDENTITY
from grader.reports.class_report import ChoreName
from grader.submissions.file import Problem
from tests.message_ids import AREAS, modules, scan
from tui.app import GROUPS
from tui.explore.capacity import CapacityScreen
from tui.explore.lab.choices import SETTINGS
from tui.explore.lab.comparisons import LOOKS
from tui.explore.lab.sweep import MEASURES, TRENDS
from tui.explore.lab.train import CURVES


def misconceptions():
    """The diagnosis and the wordings of each `slip(diagnosis, answer, wording)` in the source."""
    for module in modules():
        for call in module.calls["slip"]:
            [diagnosis] = module.strings(call.args[0])
            wording = call.args[2] if len(call.args) > 2 else call.args[0]
            # A wording in a variable is the diagnosis itself, or is written out in another call.
            yield diagnosis, wording.value if isinstance(wording, ast.Constant) else diagnosis


def families():
    """What fills each f-string whose values are known only when the program runs."""
    slips = list(misconceptions())
    varied = [key.action for key in CapacityScreen.BINDINGS if key.action.startswith("vary")]
    terms = [name for name in catalogue("glossary") if not name.endswith("_is")]
    return {
        "batch.{}": get_args(Problem),
        "capacity.on_{}": [ast.literal_eval(action.removeprefix("vary")) for action in varied],
        "common.{}": get_args(MarkStatus),
        "diagnosis.{}": [wording for _, wording in slips],
        "diagnosis.{}-question": [wording for name, wording in slips if name not in CHARGED_ONCE],
        "diagnosis.{}-brief": [*(name for name, _ in slips), "published-value", "untrained"],
        "experiment.{}": [*get_args(Method), *Measures._fields],
        "experiment.row_{}": get_args(Method),
        "grades.{}": get_args(Standing),
        "to_do.{}": get_args(ChoreName),
        "to_do.{}_how": get_args(ChoreName),
        "grades.same_{}": get_args(Evidence),
        "glossary.{}": terms,
        "glossary.{}_is": terms,
        "home.group_{}": GROUPS,
        "hand_in.ask_{}": IDENTITY,
        "home.about_{}": [name for names in GROUPS.values() for name in names],
        "lab.{}": [*SETTINGS, *get_args(Method)],
        "lab.about_{}": [*(set(SETTINGS) - {"method"}), *get_args(Method)],
        "lab.curve_{}": CURVES,
        "lab.during_{}": get_args(Method),
        "lab.kind_{}": LOOKS,
        "lab.short_{}": CURVES,
        "practice.about_{}": [*SKILLS, "mixed"],
        "practice.skill_{}": [*SKILLS, "mixed"],
        "sweep.{}": TRENDS,
        "sweep.ask_{}": MEASURES,
        "sweep.on_{}": (*MEASURES, "dependency"),
        "marking.{}": [prospect.value for prospect in Solvability],
        "marking.kind_{}": position_kinds(Pattern("0011"), Pattern("0101")),
        "reading.is_{}": _DOCUMENTS.values(),
    }


@cache
def used():
    ids, untraced = scan()
    known = families()
    assert untraced == set(known), "Write the id out in full, or update `families`."
    # The one id whose area is a variable.
    ids |= {f"{screen}.title" for screens in GROUPS.values() for screen in screens}
    return ids | {shape.format(value) for shape, values in known.items() for value in values}


def defined():
    return {f"{area}.{name}" for area in AREAS for name in catalogue(area)}


@pytest.mark.parametrize("area", AREAS)
def test_each_message_is_translated_with_the_same_values(area):
    for name, wordings in catalogue(area).items():
        assert set(wordings) == set(LANGUAGES), f"{area}.{name}"
        assert all(wordings.values()), f"{area}.{name}"
        fields = [{f for _, f, _, _ in Formatter().parse(text) if f} for text in wordings.values()]
        assert all(names == fields[0] for names in fields), f"{area}.{name}"


def test_each_message_that_is_used_exists():
    assert sorted(used() - defined()) == []


def test_each_message_is_used():
    assert sorted(defined() - used()) == []
