"""What the scores of a class say about the questions, and how its grades are spread."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import correlation, fmean, median

from grader.assignment.policy import SCALES, Policy
from grader.grades.student_grade import Grade

FEWEST_TO_CORRELATE = 5
HARD_BELOW, WEAK_BELOW = 0.3, 0.1
FAR_BELOW = 0.15  # the median question's share of the points
MOST_OUTLIERS = 8


@dataclass(frozen=True)
class QuestionAnalysis:
    key: str
    marked: int  # students
    difficulty: float | None  # the mean share of the points, so high is easy
    discrimination: float | None  # the correlation with the score on all other items

    @property
    def is_hard(self) -> bool:
        return self.difficulty is not None and self.difficulty < HARD_BELOW

    @property
    def is_weak(self) -> bool:
        """Whether strong students do hardly better on it than the others."""
        return self.discrimination is not None and self.discrimination < WEAK_BELOW


@dataclass(frozen=True)
class Band:
    grade: float
    count: int
    provisional: int  # among `count`
    fails: bool


@dataclass(frozen=True)
class Distribution:
    mean: float
    median: float
    passed: float | None  # a share of the students; None if the scale has no pass mark
    bands: list[Band]


def analyse_questions(
    points: Mapping[str, float], graded: Sequence[Grade]
) -> list[QuestionAnalysis]:
    analyses = []
    graded = [grade for grade in graded if grade.scores]  # not those graded as a whole
    totals = [grade.score or 0 for grade in graded]
    columns = zip(*(grade.scores for grade in graded), strict=True)
    for (key, most), column in zip(points.items(), columns, strict=False):
        own = [score for score in column if score is not None]
        rest = [all - score for score, all in zip(column, totals, strict=True) if score is not None]
        difficulty = fmean(own) / most if own and most else None
        analyses.append(QuestionAnalysis(key, len(own), difficulty, _correlation(own, rest)))
    return analyses


def outliers(items: Sequence[QuestionAnalysis]) -> list[QuestionAnalysis]:
    """The questions that are hard, weak or far below the others, the hardest first."""
    marked = [(item, item.difficulty) for item in items if item.difficulty is not None]
    usual = median(share for _, share in marked) if marked else 0
    odd = [
        (item, share)
        for item, share in marked
        if item.is_hard or item.is_weak or share < usual - FAR_BELOW
    ]
    odd.sort(key=lambda one: one[1])
    return [item for item, _ in odd[:MOST_OUTLIERS]]


def distribution(graded: Sequence[Grade], policy: Policy) -> Distribution | None:
    """On the course's scale. A provisional grade counts as it stands."""
    scale = SCALES[policy.scale]
    grades = [(one.value, one) for one in graded if one.value is not None and not one.excused]
    if not grades:
        return None
    values = [value for value, _ in grades]
    counts = Counter(map(scale.band, values))
    provisional = Counter(scale.band(value) for value, one in grades if one.final_grade is None)
    bands = [
        Band(band, counts[band], provisional[band], _fails(band, policy)) for band in scale.bands
    ]
    passed = fmean(bool(policy.passes(it)) for it in values) if policy.has_pass_mark else None
    return Distribution(round(fmean(values), 1), round(median(values), 1), passed, bands)


def _fails(band: float, policy: Policy) -> bool:
    """A bar of percentages that holds the pass mark also holds passes."""
    holds_pass_mark = policy.unit and band == SCALES[policy.scale].band(policy.pass_mark or 0)
    return policy.passes(band) is False and not holds_pass_mark


def _correlation(own: list[float], rest: list[float]) -> float | None:
    if len(own) < FEWEST_TO_CORRELATE or min(own) == max(own) or max(rest) - min(rest) < 0.01:
        return None
    return correlation(own, rest)
