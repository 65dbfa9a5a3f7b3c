"""The copy of a test that one sitting sets."""

from dataclasses import replace

import yaml

from assignments import BUILT_IN_NAMES
from grader.assignment.kept import KeptAssignment
from grader.common.messages import Loader
from grader.common.text import decode

_TEXT = "tag:yaml.org,2002:str"


def hosted_name(kept: KeptAssignment) -> str:
    """What `grade batch --assignment` calls an assignment of a server's folder."""
    if str(kept.original) in BUILT_IN_NAMES:
        return str(kept.original)
    return kept.assignment.name or kept.original.stem


def sitting_copy(test: KeptAssignment, seed: str) -> KeptAssignment:
    """The test under this seed, and with no marks, lessons or tools, whatever its file says.

    Its minutes are left out, since each student has their own time.
    """
    root = yaml.compose(decode(test.assignment.source), Loader)
    assert root is not None, "the assignment was loaded from this file"
    own = {"seed": seed, "feedback": "none", "lessons": "none", "tools": "none"}
    entries = [it for it in root.value if it[0].value.strip() not in (*own, "minutes")]
    entries += [(yaml.ScalarNode(_TEXT, it), yaml.ScalarNode(_TEXT, own[it])) for it in own]
    copy = yaml.MappingNode(root.tag, entries)
    text = yaml.serialize(copy, Dumper=yaml.BaseDumper, allow_unicode=True, width=100)
    return replace(test, source=text.encode())
