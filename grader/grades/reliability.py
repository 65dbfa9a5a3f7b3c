"""How far the results can be trusted: reliability, each skill, and who is near the pass mark."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from grader.assignment.model import Assignment
from grader.assignment.policy import Policy
from grader.grades.student_grade import Grade

FEWEST_FOR_RELIABILITY = 30  # below this, chance alone moves alpha by tenths


@dataclass(frozen=True)
class Reliability:
    students: int  # whose work is fully marked
    parts: int
    alpha: float | None = None  # None with too few students or parts, or if all scored the same
    low: float | None = None  # of its 95% confidence interval
    high: float | None = None
    error: float | None = None  # the standard error of one student's score, in percentage points


class SkillScore(NamedTuple):
    score: float
    points: float  # of the answers that are marked


class SkillResult(NamedTuple):
    skill: str
    share: float  # the mean of the students
    under_half: int  # students
    students: int


def cronbach_alpha(scores: ArrayLike) -> float:
    """Of a row for each student and a column for each part."""
    table = np.asarray(scores, float)
    parts = table.shape[1]
    return float(parts / (parts - 1) * (1 - table.var(axis=0).sum() / table.sum(axis=1).var()))


def reliability(assignment: Assignment, policy: Policy, work: Sequence[Grade]) -> Reliability:
    """Of the weighted points, before any late penalty."""
    rows = [grade.scores for grade in work if grade.scores and None not in grade.scores]
    parts = _independent_parts(assignment, policy)
    students, count = len(rows), len(parts)
    if students < FEWEST_FOR_RELIABILITY or count < 2:
        return Reliability(students, count)
    weights = [
        [policy.weights.get(key, 1) * (key in part) for part in parts]
        for key in assignment.questions
    ]
    table = np.array(rows, float) @ np.array(weights, float)
    if (spread := float(table.sum(axis=1).std(ddof=1))) < 1e-9:
        return Reliability(students, count)
    alpha = min(1, cronbach_alpha(table))
    # Bonett (2002): the logarithm of 1 - alpha is nearly normal, with this variance.
    variance = 2 * count / ((count - 1) * (students - 2))
    factor = math.exp(NormalDist().inv_cdf(0.975) * math.sqrt(variance))
    low, high = 1 - (1 - alpha) * factor, 1 - (1 - alpha) / factor
    total = sum(policy.weighted_points(assignment).values())
    error = 100 * spread * math.sqrt(1 - max(0, alpha)) / total
    alpha, low, high = (round(figure, 2) for figure in (alpha, low, high))
    return Reliability(students, count, alpha, low, high, round(error, 1))


def _independent_parts(assignment: Assignment, policy: Policy) -> list[set[str]]:
    """Questions that build on each other are one part, or a shared slip would flatter alpha."""
    parts: list[set[str]] = []
    for key in assignment.questions:
        linked = {key, *assignment.rests_on(key)}
        joined = linked.union(*(part for part in parts if part & linked))
        parts = [*(part for part in parts if not part & linked), joined]
    counted = _at_stake(assignment, policy).keys()
    return [part & counted for part in parts if part & counted]


def _at_stake(assignment: Assignment, policy: Policy) -> dict[str, float]:
    """The weighted points of the questions in which a student's answer makes a difference."""
    points = policy.weighted_points(assignment).items()
    return {key: most for key, most in points if most and not policy.ignores_answers(key)}


def skill_scores(assignment: Assignment, policy: Policy, grade: Grade) -> dict[str, SkillScore]:
    """Without weights. Points that everyone was given say nothing of a skill, and are left out."""
    scores = dict(zip(assignment.questions, grade.scores, strict=False))
    found: dict[str, SkillScore] = {}
    for section in assignment.sections:
        for question in section.questions:
            score, counts = scores.get(question.key), not policy.ignores_answers(question.key)
            if section.skill and score is not None and question.points and counts:
                so_far = found.get(section.skill, SkillScore(0, 0))
                found[section.skill] = SkillScore(
                    so_far.score + score, so_far.points + question.points
                )
    return found


def skill_results(
    assignment: Assignment, policy: Policy, work: Sequence[Grade]
) -> list[SkillResult]:
    """The weakest skill comes first."""
    shares: dict[str, list[float]] = defaultdict(list)
    for grade in work:
        for skill, (score, points) in skill_scores(assignment, policy, grade).items():
            shares[skill].append(score / points)
    results = [
        SkillResult(skill, fmean(own), sum(share < 0.5 for share in own), len(own))
        for skill, own in shares.items()
    ]
    return sorted(results, key=lambda result: result.share)


def is_near_pass_mark(assignment: Assignment, policy: Policy, grade: Grade) -> bool:
    """Whether winning or losing the points of one problem could turn a fail or a pass around."""
    passes = policy.passes(grade.value)
    if passes is None or grade.excused or not (grade.weighted and grade.weighted.total):
        return False
    at_stake = _at_stake(assignment, policy)
    swings = list(at_stake.values())  # all that is known of work that was graded as a whole
    if grade.scores:
        scores = dict(zip(assignment.questions, grade.scores, strict=True))
        earned = {key: policy.weights.get(key, 1) * (scores[key] or 0) for key in at_stake}
        swings = [-earned[key] if passes else most - earned[key] for key, most in at_stake.items()]
    elif passes:
        swings = [-swing for swing in swings]
    swing = max(swings, key=abs, default=0) / grade.weighted.total
    share = grade.share or grade.weighted.share - grade.penalty  # a penalty can reach below 0
    return policy.passes(policy.grade(min(1, max(0, share + swing)))) != passes
