"""Trying an assignment out on synthetic students.

Those who answer rightly must earn every point. What the others earn shows whether the points are
evidence of understanding.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean
from textwrap import wrap

from grader.answers import synthetic
from grader.answers.template import template
from grader.assignment.load import read_assignment, try_drawing
from grader.assignment.model import Assignment
from grader.assignment.policy import read_policy
from grader.authoring.recipes import Searcher
from grader.automark.marked_answers import MarkedAnswers, grade, grade_file
from grader.automark.record import Record
from grader.common.messages import Language, Message, Refusal, at_line, verbatim
from grader.common.storage import blaming
from grader.questions.core.misconceptions import WRONG_RULES
from grader.questions.work import SECONDS_A_STEP, count_steps, minutes_for

STUDENTS = 20
WORKED_TESTS = 200  # that the searcher learns from, and as many again that it is tried on
BEATEN_FROM = 0.5  # the share of a problem's points that no recipe should reach
UNEQUAL_FROM = 1.25  # the steps of a section's longest variant, over those of its shortest


@dataclass(frozen=True)
class Proof:
    reference: Record
    blank: Record


def load_checked(path: Path | None) -> Assignment:
    """Like `load_assignment`, but it also reports the policy's mistakes, and draws more often."""
    assignment, mistakes = read_assignment(path)
    for student in range(STUDENTS):
        if not mistakes.found:
            try_drawing(assignment, str(student), mistakes)
    with mistakes.noted():
        read_policy(assignment)
    mistakes.refuse_if_any()
    return assignment


def prove(assignment: Assignment, reference: Path | None = None) -> Proof:
    """Right answers must earn every automatic point, and a blank file none. Raises Refusal."""
    with blaming(assignment.path):
        read_policy(assignment)
        for seed in range(STUDENTS):
            text = synthetic.student(assignment, Random(seed))
            record = grade(assignment, text.encode(), assignment.path.name)
            _require_full_marks(assignment, record, in_answers=False)
        blank = grade(assignment, template(assignment, "en").encode(), assignment.path.name)
        if blank.score != 0 or not sum(mark.points for mark in blank.marks):
            raise Refusal(blank.message or Message("authoring.blank_passes"))
    if reference:
        with blaming(reference):
            record = grade_file(assignment, reference)
            _require_full_marks(assignment, record, in_answers=True)
    return Proof(record, blank)


def _require_full_marks(assignment: Assignment, record: Record, in_answers: bool) -> None:
    if record.message:
        raise Refusal(record.message)
    for mark in record.marks:
        if mark.automatic and mark.status != "correct":
            line = mark.line if in_answers else assignment.questions[mark.key].line
            raise Refusal(Message("authoring.fails", key=mark.key, reason=mark.message), line)


@dataclass
class Earnings:
    """The totals of one kind of student, over all ids."""

    score: float = 0
    most: float = 0
    tested: int = 0  # the answers in which their misconception came into play
    lost: int = 0  # those of them that earned nothing
    students: int = 0  # who had such an answer
    named: int = 0  # those of them whose commonest diagnosis was their own
    credited: list[str] = field(default_factory=list)  # keys whose points they may not deserve

    def add(self, record: Record, diagnosis: str = "", tested: Sequence[str] = ()) -> None:
        self.score += record.score or 0
        self.most += record.max_score or 0
        self.tested += len(tested)
        self.lost += sum(mark.key in tested and not mark.score for mark in record.marks)
        said = [mark.diagnosis for mark in record.marks if mark.diagnosis]
        others = max((said.count(other) for other in said if other != diagnosis), default=0)
        self.students += bool(tested)
        self.named += said.count(diagnosis) > others

    @property
    def share(self) -> float:
        return self.score / self.most


@dataclass(frozen=True)
class Survey:
    right: Earnings
    filler: Earnings  # of all zeros and all ones, whichever earns more
    guesser: Earnings
    copier: Earnings
    misled: dict[str, Earnings]  # by diagnosis
    drawn: "DrawnSurvey | None"  # if any section is drawn


@dataclass(frozen=True)
class DrawnSurvey:
    searcher: Earnings
    beaten: dict[str, float]  # by type of problem, the share of its points that the searcher earns
    recipes: dict[str, Message]  # likewise
    steps: list[int]  # that the whole takes, for each id
    steps_by_type: dict[str, float]


def survey(assignment: Assignment, students: int) -> Survey:
    """Each kind of student takes the assignment under so many ids."""
    right, zeros, ones, guesser, copier = (Earnings() for _ in range(5))
    misled: dict[str, Earnings] = defaultdict(Earnings)
    rng = Random(0)
    neighbour = synthetic.answers(assignment, rng, "neighbour")
    for number in range(1, students + 1):
        id = f"s{number:07}"
        mark, version = _marker(assignment, id), assignment.version_for(id)
        answers = synthetic.answers(assignment, rng, id)
        right.add(mark(answers))
        zeros.add(mark(synthetic.thoughtless(version, answers, lambda choices: choices[0])))
        ones.add(mark(synthetic.thoughtless(version, answers, lambda choices: choices[1])))
        guesser.add(mark(synthetic.thoughtless(version, answers, rng.choice)))
        copier.add(mark(neighbour))
        for diagnosis in _misconceptions(version, answers, id):
            texts, tested = synthetic.misled(assignment, answers, id, diagnosis)
            misled[diagnosis].add(mark(texts), diagnosis, tested)
            misled[diagnosis].credited += [
                key
                for key, question in version.questions.items()
                if WRONG_RULES.get(diagnosis) in question.rules
                and key not in (*tested, *misled[diagnosis].credited)
                and texts[key] == answers[key]
            ]
        neighbour = answers
    filler = max(zeros, ones, key=lambda it: it.score)
    is_drawn = any(section.drawn for section in assignment.sections)
    drawn = survey_drawn(assignment, max(students, WORKED_TESTS)) if is_drawn else None
    return Survey(right, filler, guesser, copier, dict(misled), drawn)


def survey_drawn(assignment: Assignment, students: int) -> DrawnSurvey:
    """The searcher is tried on other ids than it learned from. Each id's steps are counted too."""
    rng, earnings, steps = Random(0), Earnings(), []
    ids = (f"w{number:07}" for number in range(students))
    searcher = Searcher(assignment, {id: synthetic.answers(assignment, rng, id) for id in ids})
    shares, type_steps = defaultdict(list), defaultdict(list)
    for id in (f"s{number:07}" for number in range(1, students + 1)):
        right, tried = synthetic.answers(assignment, rng, id), searcher.answers(id)
        work = MarkedAnswers.read(assignment, synthetic.answer_file(assignment, right).encode(), id)
        record = _marker(assignment, id)(right | tried)  # what is not drawn can be copied
        earnings.add(record)
        marks, total = {mark.key: mark for mark in record.marks}, 0
        for section in work.assignment.sections:
            for question in (it for it in section.questions if not it.by_hand):
                name, count = section.type_of(question.key), count_steps(question, work.values)
                type_steps[name].append(count)
                total += count
                if question.key in tried and question.points:
                    shares[name].append(marks[question.key].score / question.points)
        steps.append(total)
    return DrawnSurvey(
        earnings,
        {name: fmean(found) for name, found in shares.items()},
        {name: verbatim([it.message for it in found]) for name, found in searcher.recipes.items()},
        steps,
        {name: fmean(found) for name, found in type_steps.items()},
    )


def warnings(assignment: Assignment, found: DrawnSurvey) -> Iterator[Message]:
    """Of problems that a recipe beats, of variants of unequal work, and of too little time."""
    for place in assignment.sections:
        for section in place.types:
            for question in section.questions:
                name = section.type_of(question.key)
                if (share := found.beaten.get(name, 0)) >= BEATEN_FROM:
                    how = {"percent": round(100 * share), "recipe": found.recipes[name]}
                    yield at_line(question.line, Message("authoring.beaten", key=name, **how))
        steps = [
            round(sum(found.steps_by_type.get(it.type_of(q.key), 0) for q in it.questions))
            for it in place.variants
        ]
        if steps and max(steps) > UNEQUAL_FROM * min(steps) > 0:
            unequal = Message("authoring.unequal_work", key=place.key, steps=steps)
            yield at_line(place.questions[0].line, unequal)
    if assignment.minutes and assignment.minutes < (minutes := minutes_for(max(found.steps))):
        yield Message("authoring.little_time", allowed=assignment.minutes, minutes=minutes)


def time_needed(found: DrawnSurvey) -> Message:
    least, most = min(found.steps), max(found.steps)
    time = {"seconds": SECONDS_A_STEP, "minutes": minutes_for(most)}
    return Message("authoring.work", least=least, most=most, **time)


def _marker(assignment: Assignment, id: str) -> Callable[[dict[str, str]], Record]:
    return lambda texts: grade(
        assignment, synthetic.answer_file(assignment, texts).encode(), "", id
    )


def _misconceptions(assignment: Assignment, answers: dict[str, str], id: str) -> list[str]:
    """Those that come into play in this student's problems."""
    data = synthetic.answer_file(assignment, answers).encode()
    values = MarkedAnswers.read(assignment, data, id).values
    found = (name for it in assignment.questions.values() for name in it.mistakes(values))
    return list(dict.fromkeys(found))


def survey_lines(found: Survey, lang: Language) -> Iterator[str]:
    """A table, with its figures first, since the descriptions differ much in length."""
    columns = Message("authoring.earns"), Message("authoring.lost"), Message("authoring.named")
    rows = [[*(name.text(lang) for name in columns), Message("authoring.who").text(lang)]]
    for who, it in (
        (Message("authoring.right"), found.right),
        (Message("authoring.filler"), found.filler),
        (Message("authoring.guesser"), found.guesser),
        (Message("authoring.copier"), found.copier),
        *([(Message("authoring.searcher"), found.drawn.searcher)] if found.drawn else []),
    ):
        rows.append([f"{it.share:.0%}", "", "", who.text(lang)])
    for diagnosis, it in found.misled.items():
        # These are rounded down, so that 100% means every one.
        lost, named = 100 * it.lost // it.tested, 100 * it.named // it.students
        who = Message(f"diagnosis.{diagnosis}-brief")
        earns = f"{'≤ ' if it.credited else ''}{it.share:.0%}"
        rows.append([earns, f"{lost}%", f"{named}%", f"{who.text(lang)} ({diagnosis})"])
    width = max(map(len, rows[0][:-1]))
    for *figures, description in rows:
        yield "  ".join([*(figure.rjust(width) for figure in figures), description])
    if bounded := {name: it.credited for name, it in found.misled.items() if it.credited}:
        yield from ["", *wrap(Message("authoring.upper_bound").text(lang), 79)]
        for diagnosis, keys in bounded.items():
            line = f"{diagnosis}: {', '.join(keys)}"
            yield from wrap(line, 79, initial_indent="  ", subsequent_indent="    ")
