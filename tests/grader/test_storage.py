"""The one check of a stored file's format."""

from pathlib import Path

import pytest

from grader.common.messages import Refusal
from grader.common.storage import check_format


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        *((newer, "newer") for newer in (3, "3", 3.0, 10)),
        *((odd, "not a format") for odd in (0, -1, 1.5, True, None, "one", "", [1], "9" * 5000)),
    ],
    ids=lambda value: str(value)[:12],
)
def test_only_this_format_and_earlier_ones_pass(stated, cause):
    for known in (1, 2, "2", 2.0):
        check_format(known, 2)
    with pytest.raises(Refusal) as refusal:
        check_format(stated, 2, Path("marks.yaml"))
    said = refusal.value.message.text("en")
    assert said.startswith("marks.yaml") and cause in said
