"""The explanations as a CSV table, to mark in a spreadsheet."""

import csv
import io
import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from grader.common.csv_table import CsvRow, read_table
from grader.common.messages import Message, Refusal, one_below_another, plain
from grader.common.names import id_key
from grader.common.text import excerpt, fold
from grader.handmark.copies import aliases_given, name_hider
from grader.handmark.hiding_names import NameHider
from grader.handmark.review import Answer, PointsGiven, Review
from grader.journal.decision import Decision
from grader.journal.hand_marks import HandMark
from grader.questions.core.mark import tidy
from grader.questions.core.rubric import signed
from grader.reports.grade_list import text_cell
from grader.submissions.submission import Submission

COLUMNS = ("id", "item", "answer", "score", "comment", "marker", "out_of", "ref")
MAX_BYTES = 100_000_000
_NEEDED = {"id", "item", "score"}
_SCORE = re.compile(r"\+?(\d{1,4}([.,]\d*)?|[.,]\d+)([eE][+-]?\d\d?)?")
_LONGEST_CELL = 30_000  # characters; Excel takes few more
_MOST_REASONS = 40  # further bad rows are named by their line alone


class _Reference(NamedTuple):
    """What a row showed when it was printed, in a form that no spreadsheet takes for a number."""

    assignment: str
    answer: str  # a checksum of its words
    out_of: float
    score: float | None
    marks: tuple[str, ...]  # the ids of the decisions

    @staticmethod
    def to(answer: Answer, review: Review) -> "_Reference":
        given = review.points_given(answer)
        return _Reference(
            next(iter(review.batch.assignment_ids), ""),
            _checksum(answer),
            tidy(answer.mark.points),
            given.score if given else None,
            tuple(hand_mark.decision.id for hand_mark in review.fitting_hand_marks(answer)),
        )

    @staticmethod
    def read(text: str, line: int) -> "_Reference":
        try:
            _, assignment, answer, out_of, score, *hand_marks = text.split("_")
            printed = float(score) if score else None
            return _Reference(assignment, answer, float(out_of), printed, tuple(hand_marks))
        except ValueError:
            raise Refusal(Message("marks.bad_ref"), line) from None

    def __str__(self) -> str:
        score = "" if self.score is None else self.score
        parts = "ref", self.assignment, self.answer, self.out_of, score, *self.marks
        return "_".join(map(str, parts))


def _checksum(answer: Answer) -> str:
    return f"{zlib.crc32(' '.join(answer.mark.answer.split()).encode(errors='replace')):08x}"


def chosen_questions(review: Review, wanted: Sequence[str]) -> list[str]:
    """The keys of the explanations that are wanted, each by its key or its section's.

    By default they are all that count.
    """
    by_hand = [one for one in review.questions.values() if one.by_hand]
    chosen = set()
    for name in wanted:
        found = {one.key for one in by_hand if fold(name) in (fold(one.key), fold(one.section))}
        if not found:
            keys = [one.key for one in by_hand]
            raise Refusal(Message("marks.no_such_question", key=excerpt(name), keys=keys))
        chosen |= found
    return [
        one.key for one in by_hand if one.key in chosen or (not wanted and review.counts(one.key))
    ]


def marking_guide(review: Review, key: str) -> list[Message]:
    """What the table has no column for: the maximum, the question, its answer and its rubric."""
    question = review.questions[key]
    lines = [Message("marks.guide_question", key=key, points=float(question.points)), question.ask]
    if model := question.model_answer:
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
            given, ref = review.points_given(answer), _Reference.to(answer, review)
            cells = [labels[answer.submission.key], key, _cell_for(answer)]
            cells += [str(given.score), given.comment] if given else ["", ""]
            cells += [_markers(review, answer), str(ref.out_of), str(ref)]
            writer.writerow([text_cell(plain(cell)) for cell in cells])
    return text.getvalue()


def _cell_for(answer: Answer) -> str:
    return plain(answer.mark.answer.strip())[:_LONGEST_CELL]


def _markers(review: Review, answer: Answer) -> str:
    return ", ".join(sorted({hand_mark.decision.marker for hand_mark in review.hand_marks(answer)}))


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
    groups: list[Submission] = field(default_factory=list)  # whose members all got a row's mark


class _Row(NamedTuple):
    line: int
    answer: Answer
    points_given: PointsGiven
    marker: str
    is_same_answer: bool
    ref: _Reference | None  # None in a table that was made by hand
    keeps_score: bool  # whether the score is the one that was printed


def import_table(review: Review, data: bytes, marker: str | None) -> Imported:
    """Raises Refusal, and takes no row at all, if a filled-in row cannot be understood."""
    result, new_decisions = Imported(), []
    for row in _filled_rows(review, data):
        given = review.points_given(row.answer)
        if not row.is_same_answer:
            result.other_answer.append(row.line)
        elif given and _same(given, row.points_given):
            continue
        elif decision := _decision(review, row, marker):
            new_decisions.append(decision)
            if len((student := row.answer.submission).members) > 1 and student not in result.groups:
                result.groups.append(student)
        else:
            result.outdated.append(row.line)
    review.save(new_decisions)
    result.taken = len(new_decisions)
    return result


def _filled_rows(review: Review, data: bytes) -> list[_Row]:
    table = read_table(data, lambda cells: {it.strip().lower() for it in cells} >= _NEEDED)
    if not table:
        raise Refusal(Message("marks.no_header", columns=",".join(COLUMNS[:6])))
    reader = _RowReader(review, [cell.strip().lower() for cell in table.header.cells])
    rows: dict[Answer, _Row] = {}
    refusals = []
    for cells in table.rows:
        try:
            if row := reader.read(cells):
                first = rows.setdefault(row.answer, row)
                if first.points_given != row.points_given:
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
    rows = one_below_another(*lines)
    return Message("marks.bad_rows", count=len(refusals), rows=rows)


def _decision(review: Review, row: _Row, marker: str | None) -> Decision | None:
    """The row as a mark that replaces those that its author saw. None if it is out of date.

    Any other mark stays, and so makes a disagreement.
    """
    answer, new, decisions = row.answer, row.points_given, review.decisions
    ever = (decisions.hand_mark(it) for it in decisions.topics.get(answer.topic, ()) if it.value)
    history = [hand_mark for hand_mark in ever if hand_mark.fits(answer.mark)]
    current = review.fitting_hand_marks(answer)
    # A name in the row was printed there, unless that person never marked this answer.
    shown = [it for it in history if not row.ref or it.decision.id in row.ref.marks]
    printed = {row.marker, *row.marker.split(", ")} & {
        hand_mark.decision.marker for hand_mark in shown
    }
    named = marker or ("" if printed else row.marker)
    if row.ref:
        seen = _seen_by_reference(row, named, history, current)
    else:
        seen = _seen_by_name(row, {named, *printed} - {""}, history, current)
    if seen is None:
        return None
    if (given := review.points_given(answer)) and given.score == new.score:
        new = replace(new, ticks=given.ticks)  # only the comment is new
    decision = review.mark_decision(answer, new, ())
    about = {**decision.about, "row": str(row.ref)} if row.ref else decision.about
    return replace(decision, marker=named or review.marker, about=about, replaces=(*sorted(seen),))


def _seen_by_reference(
    row: _Row, named: str, history: list[HandMark], current: list[HandMark]
) -> set[str] | None:
    assert row.ref
    mark, printed = row.answer.mark, {*row.ref.marks}
    imported = [
        hand_mark for hand_mark in history if hand_mark.decision.about.get("row") == str(row.ref)
    ]
    if current and any(
        _same(PointsGiven.of(hand_mark, mark), row.points_given) for hand_mark in imported
    ):
        return None
    # Only a name tells a corrected table from a colleague's copy of the same one.
    seen = printed | {
        hand_mark.decision.id
        for hand_mark in imported
        if named and hand_mark.decision.marker == named
    }
    if not printed.intersection(hand_mark.decision.id for hand_mark in history):
        return seen
    unchanged = {hand_mark.decision.id for hand_mark in current} & seen
    has_moved = all(hand_mark.score_for(mark) != row.points_given.score for hand_mark in current)
    is_rival = any(hand_mark in imported for hand_mark in current)
    return None if (row.keeps_score and has_moved) or not (unchanged or is_rival) else seen


def _seen_by_name(
    row: _Row, names: set[str], history: list[HandMark], current: list[HandMark]
) -> set[str] | None:
    """For a row without `ref`, which shows whose mark its author saw, but not which."""
    mark, score = row.answer.mark, row.points_given.score
    given = [hand_mark for hand_mark in history if hand_mark.decision.marker in names]
    was_given = any(
        score in (hand_mark.score_for(mark), hand_mark.given_score) for hand_mark in given
    )
    if current and was_given and all(hand_mark.score_for(mark) != score for hand_mark in current):
        return None
    return {hand_mark.decision.id for hand_mark in current if hand_mark.decision.marker in names}


def _same(one: PointsGiven, other: PointsGiven) -> bool:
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
        id, item, _, score, comment, marker, _, printed = (self._cell(row, it) for it in COLUMNS)
        if not (score or comment) or not (id or item) or (id.lower(), item.lower()) == COLUMNS[:2]:
            return None
        ref = _Reference.read(printed, row.line) if printed else None
        if ref and self._review.decisions.is_other(ref.assignment):
            raise Refusal(Message("marks.row_of_other_assignment"), row.line)
        if not (student := self._students.get(id_key(id))):
            raise Refusal(Message("marks.unknown_id", id=excerpt(id)), row.line)
        if not (answer := self._answers.get((student.key, item.lower()))):
            raise Refusal(
                Message("marks.unknown_item", id=excerpt(id), item=excerpt(item)), row.line
            )
        points = ref.out_of if ref else answer.mark.points
        if not _SCORE.fullmatch(score) or (value := float(score.replace(",", "."))) > points:
            raise Refusal(
                Message("marks.bad_score", score=excerpt(score), points=float(points)), row.line
            )
        if (texts := self._behind_alias.get(id_key(id))) is None:
            is_same = ref.answer == _checksum(answer) if ref else self._shows(row, answer)
        else:
            is_same = texts.get(answer.mark.key, "").split() == answer.mark.answer.split()
            comment = self._with_names(comment, answer)
        # Like any mark, it keeps its share if the question's points have changed.
        given = PointsGiven(tidy(value * answer.mark.points / points) if points else 0, comment)
        return _Row(row.line, answer, given, marker, is_same, ref, bool(ref and ref.score == value))

    def _with_names(self, comment: str, answer: Answer) -> str:
        """The comment as it was given, if this is how a copy without names shows it."""
        decisions = self._review.decisions
        for decision in decisions.topics.get(answer.topic, ()) if comment else ():
            given = decisions.hand_mark(decision).comment if decision.value else ""
            if given and self._hider.hide(given, answer.submission).split() == comment.split():
                return given
        return comment

    @cached_property
    def _hider(self) -> NameHider:
        return name_hider(self._review)

    def _shows(self, row: CsvRow, answer: Answer) -> bool:
        """Whether the row is about this text. Spreadsheets garble accents and drop first zeros."""
        shown, text = (
            re.sub("[^a-z0-9]", "", normalize("NFC", plain(it)).lower()).lstrip("0")
            for it in (self._cell(row, "answer"), _cell_for(answer))
        )
        return not shown or shown == text
