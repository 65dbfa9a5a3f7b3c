"""The cases in which the deadline leaves a grade to the teacher."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from grader.assignment.model import Assignment
from grader.assignment.policy import Policy
from grader.common.messages import Message
from grader.grades.student_grade import automatic_record, days_late, marks_to_judge
from grader.journal.hand_marks import WAITING
from grader.questions.core.mark import Mark
from grader.submissions.lms.roster import Roster
from grader.submissions.submission import Submission


def doubt_lateness(
    submissions: list[Submission], assignment: Assignment, policy: Policy, roster: Roster
) -> None:
    _doubt_borrowed_extensions(submissions, policy)
    _doubt_late_attempts(submissions, assignment, policy)
    if policy.late_penalty:
        _doubt_missing_times(submissions, roster)


def _doubt_late_attempts(
    submissions: list[Submission], assignment: Assignment, policy: Policy
) -> None:
    """Handing in again after the deadline never lowers a grade, unless the teacher says so."""
    attempts: dict[str, list[Submission]] = defaultdict(list)
    for one in submissions:
        if one.superseded and not one.is_saved_work:
            attempts[one.key].append(one)
    for one in submissions:
        if one.upload and not (one.superseded or one.upload.chosen):
            for earlier in _less_late(one, attempts[one.key], policy):
                if _may_earn_more(earlier, one, assignment, policy):
                    one.doubt(Message("policy.earlier_may_earn_more", other=earlier.path))
                    break


def _less_late(counted: Submission, attempts: list[Submission], policy: Policy) -> list[Submission]:
    """The attempt that stood at the deadline, and the one at the end of each day after it."""
    last_of_day: dict[int, Submission] = {}
    for attempt in sorted(map(counted.counting, attempts), key=_order_of_handing_in):
        last_of_day[days_late(policy, attempt)[0]] = attempt
    counted_days = days_late(policy, counted)[0]
    return [attempt for days, attempt in last_of_day.items() if days < counted_days]


def _order_of_handing_in(attempt: Submission) -> tuple[str, int]:
    """Of several files with one time, the fullest comes last."""
    assert attempt.upload
    return str(attempt.time or ""), len(attempt.upload.claim.answers)


def _may_earn_more(
    earlier: Submission, late: Submission, assignment: Assignment, policy: Policy
) -> bool:
    """Whether any marks for the answers that need a person would put the earlier attempt ahead.

    The best case for it is full points for its own such answers, and none for the late attempt's.
    An answer that is in both gets the same mark in both, so full points there change nothing.
    """
    earlier_items, late_items = (_items(one, assignment, policy) for one in (earlier, late))
    at_best = {(one.key, *one.answer.split()) for one in earlier_items if one.status in WAITING}

    def share(attempt: Submission, marks: Sequence[Mark]) -> float:
        marked = [
            replace(one, score=one.points)
            if one.status in WAITING and (one.key, *one.answer.split()) in at_best
            else one
            for one in marks
        ]
        return max(0, policy.weigh(marked).share - policy.penalty(days_late(policy, attempt)[0]))

    return share(earlier, earlier_items) > share(late, late_items) + 1e-9


def _items(attempt: Submission, assignment: Assignment, policy: Policy) -> Sequence[Mark]:
    record = automatic_record(assignment, attempt)
    return list(map(policy.after_hand_marks, marks_to_judge(assignment, policy, attempt, record)))


def _doubt_borrowed_extensions(submissions: list[Submission], policy: Policy) -> None:
    """Anyone can type the id of a student who has an extension, so the teacher must agree."""
    partners: dict[str, list[Submission]] = defaultdict(list)
    for one in submissions:
        if one.upload and one.upload.partners and not (one.upload.agreed or one.superseded):
            partners[one.key].append(one)
    for lines in partners.values():
        senders = tuple(one.members[one.place] for one in lines if one.sent)
        alone = replace(lines[0], members=senders)
        if senders and days_late(policy, alone)[0] > days_late(policy, lines[0])[0]:
            for one in lines:
                one.doubt(Message("groups.borrowed_extension"))


def _doubt_missing_times(submissions: list[Submission], roster: Roster) -> None:
    """A worksheet that is older than the download has no time for the very files that were late."""
    if any(student.handed_in for student in roster.students):
        for one in submissions:
            if one.student and one.upload and not (one.time or one.superseded or one.upload.owner):
                one.doubt(Message("policy.stale_worksheet"))
