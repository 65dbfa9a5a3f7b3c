"""The explanations as a CSV table, to mark in a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader.batch.identity.submission import Submission
from grader.batch.lms.csv_table import CsvRow, read_table
from grader.batch.marks.entry import Entry
from grader.batch.names import id_key
from grader.i18n import Message, Refusal, plain
from grader.reading.text import excerpt
from grader.record import tidy
from grader.reports.grade_list import text_cell
from grader.review.answer import Answer, Judgement
from grader.review.state import Review

COLUMNS = ("id", "item", "answer", "score", "comment", "marker")
MAX_BYTES = 100_000_000
_NEEDED = {"id", "item", "score"}
_SCORE = re.compile(r"\+?(\d{1,4}([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_LONGEST_CELL = 30_000  # characters; Excel takes few more


def marks_table(review: Review) -> str:
    """A row for each explanation. One on which markers disagree has no score, and names them."""
    text, labels = io.StringIO(), _labels(review)
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for key in review.questions:
        for answer in review.explanations.get(key, ()):
            given, markers = review.judgement(answer), _markers(review, answer)
            cells = labels[answer.submission.key], key, _cell_for(answer)
            marked = (str(given.score), given.comment) if given else ("", "")
            writer.writerow([text_cell(plain(cell)) for cell in (*cells, *marked, markers)])
    return text.getvalue()


def _cell_for(answer: Answer) -> str:
    return plain(answer.item.answer.strip())[:_LONGEST_CELL]


def _markers(review: Review, answer: Answer) -> str:
    return ", ".join(sorted({mark.entry.marker for mark in review.marks(answer)}))


def _labels(review: Review) -> dict[str, str]:
    """By student's key: the id, or the file's name where there is no id or two files give it."""
    holders = defaultdict(set)
    for one in review.students:
        if one.upload:
            holders[id_key(one.id or "")].add(one.key)
    return {
        key: one.id if one.id and len(holders[id_key(one.id)]) == 1 else one.path
        for key, one in review.by_key.items()
    }


@dataclass
class Imported:
    """What became of the rows. The lists hold their lines."""

    taken: int = 0
    outdated: list[int] = field(default_factory=list)  # that mark has been replaced since
    other_answer: list[int] = field(default_factory=list)  # the student has changed the answer


class _Row(NamedTuple):
    line: int
    answer: Answer
    judgement: Judgement
    marker: str
    is_same_answer: bool


def import_table(review: Review, data: bytes, marker: str | None) -> Imported:
    """Raises Refusal, and takes no row at all, if a filled-in row cannot be understood."""
    result, entries = Imported(), []
    for row in _filled_rows(review, data):
        given = review.judgement(row.answer)
        if not row.is_same_answer:
            result.other_answer.append(row.line)
        elif given and _same(given, row.judgement):
            continue
        elif entry := _entry(review, row, marker):
            entries.append(entry)
        else:
            result.outdated.append(row.line)
    review.save(entries)
    result.taken = len(entries)
    return result


def _filled_rows(review: Review, data: bytes) -> list[_Row]:
    table = read_table(data, lambda cells: {it.strip().lower() for it in cells} >= _NEEDED)
    if not table:
        raise Refusal(Message("marks.no_header", columns=",".join(COLUMNS)))
    reader = _RowReader(review, [cell.strip().lower() for cell in table.header.cells])
    rows: dict[Answer, _Row] = {}
    for row in filter(None, map(reader.read, table.rows)):
        first = rows.setdefault(row.answer, row)
        if first.judgement != row.judgement:
            raise Refusal(Message("marks.twice", first=first.line), row.line)
    return list(rows.values())


def _entry(review: Review, row: _Row, marker: str | None) -> Entry | None:
    """None if the row holds an old mark, as it was printed or as it was imported before."""
    answer, new, decisions = row.answer, row.judgement, review.decisions
    history: dict[str, set[Judgement]] = defaultdict(set)  # by marker
    for entry in decisions.topics.get(answer.topic, ()):
        if entry.value and (mark := decisions.mark(entry)).fits(answer.item):
            history[entry.marker].add(Judgement.of(mark, answer.item))
    # A name in the row was printed there, unless that person never marked this answer.
    printed = {row.marker, *row.marker.split(", ")} & history.keys()
    author = marker or (row.marker if row.marker and not printed else review.marker)
    if len(printed) < 2 and review.is_marked(answer):
        [source] = printed or [author]
        if any(_same(old, new) for old in history[source]):
            return None
    # The row shows whose mark its author saw, but not which, if that marker gave several.
    seen = {author, *(name for name in printed if len(history[name]) == 1)}
    ids = {entry.id for entry in decisions.current(answer.topic) if entry.marker in seen}
    if (given := review.judgement(answer)) and given.score == new.score:
        new = replace(new, ticks=given.ticks)  # only the comment is new
    return replace(review.mark_entry(answer, new, ids), marker=author)


def _same(one: Judgement, other: Judgement) -> bool:
    return (one.score, plain(one.comment).split()) == (other.score, plain(other.comment).split())


class _RowReader:
    def __init__(self, review: Review, names: list[str]) -> None:
        self._columns = {name: names.index(name) for name in COLUMNS if name in names}
        self._students: dict[str, Submission] = {}
        labels = _labels(review)
        for one in review.students:
            if one.upload:
                for name in (one.path, one.id if labels[one.key] != one.path else None):
                    self._students[id_key(plain(name or one.path))] = one
        self._answers = {
            (answer.submission.key, key.lower()): answer
            for key, answers in review.explanations.items()
            for answer in answers
        }

    def _cell(self, row: CsvRow, name: str) -> str:
        """Less the apostrophe that keeps a spreadsheet from reading it as a formula or number."""
        text = row[self._columns.get(name)].replace("\r\n", "\n")
        guarded = text.startswith("'") and (name == "id" or text_cell(text[1:]) == text)
        return text[1:] if guarded else text

    def read(self, row: CsvRow) -> _Row | None:
        """None if the row is not filled in."""
        id, item, _, score, comment, marker = (self._cell(row, name) for name in COLUMNS)
        if not (score or comment) or not (id or item) or (id.lower(), item.lower()) == COLUMNS[:2]:
            return None
        if not (student := self._students.get(id_key(id))):
            raise Refusal(Message("marks.unknown_id", id=excerpt(id)), row.line)
        if not (answer := self._answers.get((student.key, item.lower()))):
            raise Refusal(
                Message("marks.unknown_item", id=excerpt(id), item=excerpt(item)), row.line
            )
        points = answer.item.points
        if not _SCORE.fullmatch(score) or (value := float(score.replace(",", "."))) > points:
            raise Refusal(
                Message("marks.bad_score", score=excerpt(score), points=float(points)), row.line
            )
        return _Row(
            row.line, answer, Judgement(tidy(value), comment), marker, self._shows(row, answer)
        )

    def _shows(self, row: CsvRow, answer: Answer) -> bool:
        """Whether the row is about this very text, accents apart: spreadsheets garble those."""
        shown, text = (
            re.sub("[^a-z0-9]", "", plain(it).lower())
            for it in (self._cell(row, "answer"), _cell_for(answer))
        )
        return not shown or shown == text
