"""An answer that is only partly typed has a `?` in each open place, also in the answer file.

The reader takes a dot, a dash or an underscore for 0, so none of those could keep a place open.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from grader.common.messages import Message
from grader.questions.core.mark import Mark
from grader.questions.core.question import Question

OPEN = "?"
TYPED_NUMBER = re.compile(r"[\d./-]+", re.ASCII)


def places(text: str) -> list[list[str]]:
    """What stands in each place, row by row. Nothing, unless all of it is as an editor writes."""
    rows = [line.split() for line in text.splitlines()]
    plain = all(it == OPEN or TYPED_NUMBER.fullmatch(it) for row in rows for it in row)
    return rows if plain else []


def written(rows: Sequence[Sequence[str]]) -> str:
    """With every place open, there is no answer at all."""
    begun = any(place != OPEN for row in rows for place in row)
    return "\n".join(map(" ".join, rows)) if begun else ""


def written_row(typed: Sequence[str], length: int | None) -> str:
    return written([[*typed, *[OPEN] * ((length or 0) - len(typed))]])


def is_unfinished(question: Question[Any], text: str) -> bool:
    return not question.by_hand and OPEN in text and bool(places(text))


def open_if_unfinished(question: Question[Any], mark: Mark) -> Mark:
    """The app counts an unfinished answer as missing, and shows no mark for it."""
    if not is_unfinished(question, mark.answer):
        return mark
    missing = question.new_mark("missing", Message("course.not_finished"))
    return replace(missing, answer=mark.answer, withheld=mark.withheld)
