"""Collecting an author's mistakes, so that one run reports them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from pathlib import Path

from grader.i18n import Message, Refusal
from grader.questions.core.base import FollowsFromMistake

MOST_REPORTED = 50


class Mistakes:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.found: list[Refusal] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A refusal ends this block alone."""
        try:
            yield
        except Refusal as refusal:
            if refusal.message not in [other.message for other in self.found[:MOST_REPORTED]]:
                self.found.append(refusal)
        except FollowsFromMistake:
            pass

    def refuse_if_any(self) -> None:
        """Raises one Refusal, with a line of text for each mistake."""
        if not self.found:
            return
        found = sorted(self.found, key=lambda refusal: refusal.line or 0)
        lines = [Message("common.in_file", file=self.path.name, message=it.message) for it in found]
        if (more := len(lines) - MOST_REPORTED) > 0:
            lines[MOST_REPORTED:] = [Message("authoring.more", count=more)]
        raise Refusal(reduce(lambda a, b: Message("authoring.lines", first=a, second=b), lines))
