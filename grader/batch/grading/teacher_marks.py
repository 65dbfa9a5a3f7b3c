"""A teacher's marks and rulings, in `marks.yaml`. A batch reads this file and never writes it."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

import yaml

from grader.batch.folder import locked
from grader.batch.identity.submission import Submission
from grader.batch.names import alike, spellings
from grader.i18n import Loader, Message, Refusal
from grader.reading.text import decode
from grader.record import Item, tidy
from grader.storage import check_format, write_atomically

FORMAT = 1
_WAIT = 10  # seconds, for another review to finish saving
_HEAD = f"""\
# Marks given with `willshaw review`. A regrade keeps them. You may edit `score` and `comment`.
# A mark holds for as long as `answer` is what the student's file says.
# Under `files`, `id` says whose a file is. A file with an empty `id` does not count.
format: {FORMAT}
"""


@dataclass(frozen=True, slots=True)
class Mark:
    student: str  # `Submission.key`
    name: str
    file: str
    item: str
    score: float
    out_of: float
    comment: str
    answer: str

    def fits(self, item: Item) -> bool:
        return self.answer.split() == item.answer.split()

    def score_for(self, item: Item) -> float:
        """A mark keeps its share when the question's points change."""
        return tidy(self.score * item.points / self.out_of) if self.out_of else 0


@dataclass(frozen=True, slots=True)
class Ruling:
    """A teacher's decision on whose a file is. It lapses when the file's content changes."""

    file: str
    checksum: str
    id: str  # empty: the file does not count


class MarksFile:
    """Refuses a file that it cannot read whole, since going on would drop marks."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: bytes | None = None
        self.marks: list[Mark] = []
        self.rulings: list[Ruling] = []
        self._refresh()

    def change(self, new: Collection[Mark | Ruling], dropped: Collection[Mark | Ruling]) -> None:
        """Change the file as it is now, so that a colleague's marks or an edit by hand are kept."""
        with locked(self._path, _WAIT):
            self._refresh()
            self._write(new, dropped)

    def _write(self, new: Collection[Mark | Ruling], dropped: Collection[Mark | Ruling]) -> None:
        gone = set(map(_subject, [*new, *dropped]))
        before: list[Mark | Ruling] = [*self.marks, *self.rulings]
        added = {_subject(one): one for one in new}  # the members of a group share each mark
        entries = [*(one for one in before if _subject(one) not in gone), *added.values()]
        marks = [one for one in entries if isinstance(one, Mark)]
        rulings = [one for one in entries if isinstance(one, Ruling)]
        parts = [_HEAD, "files:\n", *map(_dumped, rulings), "marks:\n", *map(_dumped, marks)]
        write_atomically(self._path, data := "".join(parts).encode())
        self._seen, self.marks, self.rulings = data, marks, rulings

    def _refresh(self) -> None:
        if self._path.exists() and (data := self._path.read_bytes()) != self._seen:
            self.marks, self.rulings = _read(data, self._path)
            self._seen = data


def assign(
    marks: list[Mark], submissions: list[Submission]
) -> tuple[dict[str, dict[str, Mark]], list[Mark]]:
    """The marks by student and item, and those that are nobody's now.

    A file's name can pass to another student, and so can a mistyped id. So outside an LMS, the
    student's name must agree too.
    """
    counted = [one for one in submissions if one.upload and not one.superseded]
    by_file = {one.path: one for one in counted}
    by_key = {f"id {id}": one for one in counted if one.student for id in one.ids[:1]}
    by_key |= {one.key: one for one in counted}
    present = {one.path for one in submissions if one.superseded}
    assigned: dict[str, dict[str, Mark]] = defaultdict(dict)
    orphans = []
    for mark in marks:
        filed, keyed = by_file.get(mark.file), by_key.get(mark.student)
        if filed and (filed.origin or _has_name(filed, mark.name, loosely=False)):
            assigned[filed.key][mark.item] = mark
        elif keyed and (keyed.origin or _has_name(keyed, mark.name, loosely=True)):
            assigned[keyed.key].setdefault(mark.item, mark)
        elif mark.file not in present:
            orphans.append(mark)
    return dict(assigned), orphans


def _has_name(submission: Submission, name: str, loosely: bool) -> bool:
    names = [submission.name or "", (submission.upload and submission.upload.claim.name) or ""]
    if not name or name == names[0]:
        return True
    return any(alike(name, own) if loosely else spellings(name) & spellings(own) for own in names)


def _subject(entry: Mark | Ruling) -> tuple[str, ...]:
    return (entry.student, entry.file, entry.item) if isinstance(entry, Mark) else (entry.file,)


@cache
def _dumped(entry: Mark | Ruling) -> str:
    """Each entry is dumped once, so that saving stays quick among thousands of marks."""
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump([asdict(entry)], Dumper=dumper, allow_unicode=True, sort_keys=False, width=100)


def _read(data: bytes, path: Path) -> tuple[list[Mark], list[Ruling]]:
    line, marks, rulings = 1, [], []
    try:
        top = yaml.compose(decode(data), Loader)
        content = {key.value: node.value for key, node in (top.value if top else ())}
        check_format(content["format"], FORMAT, path)
        for node in [*content.get("files", ()), *content["marks"]]:
            line = node.start_mark.line + 1
            fields = {key.value: value.value for key, value in node.value}
            if not all(isinstance(text, str) for text in fields.values()):
                raise ValueError
            if "checksum" in fields:
                rulings.append(Ruling(**fields))
            else:
                marks.append(_mark(fields))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else line
    except (yaml.YAMLError, LookupError, ValueError, OverflowError, TypeError, AttributeError):
        pass
    else:
        return marks, rulings
    raise Refusal(Message("batch.bad_marks", file=path, line=line))


def _mark(fields: Mapping[str, str]) -> Mark:
    score, out_of = (tidy(float(fields[name].replace(",", "."))) for name in ("score", "out_of"))
    if not 0 <= score <= out_of:
        raise ValueError
    name, file, comment = (fields.get(key, "") for key in ("name", "file", "comment"))
    student, item, answer = (fields[key] for key in ("student", "item", "answer"))
    return Mark(student, name, file, item, score, out_of, comment, answer)
