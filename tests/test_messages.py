"""Every message exists in every language, with the same values."""

import re
from pathlib import Path
from string import Formatter

import pytest

from assignments import ROOT
from grader.i18n import LANGUAGES, catalogue

AREAS = sorted(path.stem for path in (ROOT / "messages").glob("*.yaml"))


@pytest.mark.parametrize("area", AREAS)
def test_each_message_is_translated_with_the_same_values(area):
    for name, wordings in catalogue(area).items():
        assert set(wordings) == set(LANGUAGES), f"{area}.{name}"
        assert all(wordings.values()), f"{area}.{name}"
        fields = [{f for _, f, _, _ in Formatter().parse(text) if f} for text in wordings.values()]
        assert all(names == fields[0] for names in fields), f"{area}.{name}"


def test_each_message_named_in_the_source_exists():
    named = re.compile(r'(?:Message|say)\(\s*"(\w+)\.([\w-]+)"')
    sources = [path for top in ("grader", "tui") for path in Path(ROOT.parent, top).rglob("*.py")]
    used = {found for path in sources for found in named.findall(path.read_text("utf-8"))}
    assert used
    assert [f"{area}.{name}" for area, name in used if name not in catalogue(area)] == []
