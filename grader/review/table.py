"""The explanations as a CSV table, to mark in a spreadsheet."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import NamedTuple
from unicodedata import normalize

from grader.batch.identity.submission import Submission
from grader.batch.lms.csv_table import CsvRow, read_table
from grader.batch.marks.entry import MarksEntry
from grader.batch.names import id_key
from grader.i18n import Message, Refusal, plain
from grader.questions.core.rubric import signed
from grader.reading.keys import fold
from grader.reading.text import excerpt
from grader.record import tidy
from grader.reports.grade_list import text_cell
from grader.review.answer import Answer, Judgement
from grader.review.copies import aliases_given, scrubber_for
from grader.review.scrubbing import Scrubber
from grader.review.state import Review

COLUMNS = ("id", "item", "answer", "score", "comment", "marker")
MAX_BYTES = 100_000_000
_NEEDED = {"id", "item", "score"}
_SCORE = re.compile(r"\+?(\d{1,4}([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_LONGEST_CELL = 30_000  # characters; Excel takes few more
_MOST_REASONS = 40  # further bad rows are named by their line alone


def chosen_questions(review: Review, wanted: Sequence[str]) -> list[str]:
    """The keys of the explanations that are wanted, each by its key or its section's, or all."""
    by_hand = [one for one in review.questions.values() if one.by_hand]
    chosen = set()
    for name in wanted:
        found = {one.key for one in by_hand if fold(name) in (fold(one.key), fold(one.section))}
        if not found:
            keys = [one.key for one in by_hand]
            raise Refusal(Message("marks.no_such_question", key=excerpt(name), keys=keys))
        chosen |= found
    return [one.key for one in by_hand if one.key in chosen or not wanted]


def marking_guide(review: Review, key: str) -> list[Message]:
    """What the table has no column for: the maximum, the question, its answer and its rubric."""
    question = review.questions[key]
    lines = [Message("marks.guide_question", key=key, points=float(question.points)), question.ask]
    if model := getattr(question, "model_answer", None):
        lines.append(Message("marks.guide_model", answer=model))
    for item in review.rubric(key):
        lines.append(Message("marks.tick", points=signed(item.points), text=item.text))
    return lines


def marks_table(review: Review, keys: Sequence[str]) -> str:
    """A row for each explanation. One on which markers disagree has no score, and names them."""
    text, labels = io.StringIO(), _labels(review)
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    for key in keys:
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
    refusals = []
    for cells in table.rows:
        try:
            if row := reader.read(cells):
                first = rows.setdefault(row.answer, row)
                if first.judgement != row.judgement:
                    raise Refusal(Message("marks.twice", first=first.line), row.line)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals:
        raise Refusal(_bad_rows(refusals))
    return list(rows.values())


def _bad_rows(refusals: list[Refusal]) -> Message:
    lines = [refusal.message for refusal in refusals[:_MOST_REASONS]]
    if others := refusals[_MOST_REASONS:]:
        lines.append(Message("marks.more_rows", lines=[refusal.line for refusal in others]))
    rows = reduce(lambda above, line: Message("marks.lines", first=above, second=line), lines)
    return Message("marks.bad_rows", count=len(refusals), rows=rows)


def _entry(review: Review, row: _Row, marker: str | None) -> MarksEntry | None:
    """None if the row holds an old mark, as it was printed or as it was imported before."""
    answer, new, decisions = row.answer, row.judgement, review.decisions
    history: dict[str, set[Judgement]] = defaultdict(set)  # by marker
    for entry in decisions.topics.get(answer.topic, ()):
        if entry.value and (mark := decisions.mark(entry)).fits(answer.item):
            now = Judgement.of(mark, answer.item)
            # The table may be older than a change to the rubric's or the question's points.
            history[entry.marker] |= {now, replace(now, score=entry.value["score"])}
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
        self._behind_alias: dict[str, dict[str, str]] = {}  # the answers when the copy was made
        for alias, student, texts in aliases_given(review):
            self._students[id_key(alias)], self._behind_alias[id_key(alias)] = student, texts
        self._review = review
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
        if (texts := self._behind_alias.get(id_key(id))) is None:
            is_same = self._shows(row, answer)
        else:
            is_same = texts.get(answer.item.key, "").split() == answer.item.answer.split()
            comment = self._with_names(comment, answer)
        return _Row(row.line, answer, Judgement(tidy(value), comment), marker, is_same)

    def _with_names(self, comment: str, answer: Answer) -> str:
        """The comment as it was given, if this is how a copy without names shows it."""
        decisions = self._review.decisions
        for entry in decisions.topics.get(answer.topic, ()) if comment else ():
            given = decisions.mark(entry).comment if entry.value else ""
            if given and self._scrubber.scrub(given, answer.submission).split() == comment.split():
                return given
        return comment

    @cached_property
    def _scrubber(self) -> Scrubber:
        return scrubber_for(self._review)

    def _shows(self, row: CsvRow, answer: Answer) -> bool:
        """Whether the row is about this very text, accents apart: spreadsheets garble those."""
        shown, text = (
            re.sub("[^a-z0-9]", "", normalize("NFC", plain(it)).lower())
            for it in (self._cell(row, "answer"), _cell_for(answer))
        )
        return not shown or shown == text
