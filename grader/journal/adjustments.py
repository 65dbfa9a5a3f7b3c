"""The decisions about the whole class, and the policy that follows from them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace

from grader.assignment.adjustments import Adjustment, shared_options
from grader.assignment.model import Assignment
from grader.assignment.policy import Policy
from grader.common.messages import Message, verbatim
from grader.journal.decision import Decision, Value

PASS_MARK = "pass mark"  # a subject beside the keys of questions, which all hold a dot


def adjusted(policy: Policy, assignment: Assignment, decisions: Iterable[Decision]) -> Policy:
    """The assignment's own policy, with the decisions that count."""
    return with_values(policy, assignment, values_of(decisions))


def values_of(decisions: Iterable[Decision]) -> dict[str, list[Value]]:
    """By subject, the different things that were decided."""
    values: dict[str, list[Value]] = defaultdict(list)
    for decision in decisions:
        known = values[decision.about["subject"]]
        if decision.value and decision.value not in known:
            known.append(decision.value)
    return values


def with_values(
    policy: Policy, assignment: Assignment, values: Mapping[str, list[Value]]
) -> Policy:
    """What is in doubt is left out, and keeps every grade provisional."""
    adjustments, doubts, pass_mark = {}, {}, None
    for subject, (value, *rivals) in sorted(values.items()):
        if subject != PASS_MARK and subject not in assignment.questions:
            continue
        if rivals:
            doubts[subject] = Message("adjust.disputed", subject=subject_words(subject))
        elif subject == PASS_MARK:
            pass_mark = value["percent"]
        elif value["options"].items() <= shared_options(assignment, subject).items():
            adjustments[subject] = Adjustment(**value)
        else:
            doubts[subject] = Message("adjust.other_options", subject=subject)
    changed = replace(policy, adjustments=adjustments, pass_mark=pass_mark)
    if adjustments and not any(changed.weighted_points(assignment).values()):
        doubts |= dict.fromkeys(changed.dropped, Message("adjust.nothing_left"))
    return replace(changed, doubts=doubts)


def subject_words(subject: str) -> Message:
    return Message("adjust.pass_mark") if subject == PASS_MARK else verbatim(subject)


def value_words(subject: str, value: Value) -> Message:
    if subject == PASS_MARK:
        return Message("adjust.percent", percent=float(value["percent"]))
    return Adjustment(**value).words()


def adjustment_notes(policy: Policy) -> list[Message]:
    """What everyone who reads a grade should know of how it came about."""
    notes = [
        Message("adjust.note", subject=key, what=adjustment.words())
        for key, adjustment in policy.adjustments.items()
    ]
    if policy.pass_mark is not None:
        what = Message("adjust.percent", percent=float(policy.pass_mark))
        notes.append(Message("adjust.note", subject=subject_words(PASS_MARK), what=what))
    return notes
