"""What the scores of a class say about the questions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import correlation, fmean

from grader.batch.grading.student_grade import Grade

FEWEST_TO_CORRELATE = 5
HARD_BELOW, WEAK_BELOW = 0.3, 0.1


@dataclass(frozen=True)
class ItemAnalysis:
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


def analyse_items(points: Mapping[str, float], graded: Sequence[Grade]) -> list[ItemAnalysis]:
    analyses = []
    graded = [grade for grade in graded if grade.scores]  # not those graded as a whole
    totals = [grade.score or 0 for grade in graded]
    columns = zip(*(grade.scores for grade in graded), strict=True)
    for (key, most), column in zip(points.items(), columns, strict=False):
        own = [score for score in column if score is not None]
        rest = [all - score for score, all in zip(column, totals, strict=True) if score is not None]
        difficulty = fmean(own) / most if own and most else None
        analyses.append(ItemAnalysis(key, len(own), difficulty, _correlation(own, rest)))
    return analyses


def histogram(graded: Sequence[Grade]) -> list[int]:
    """Students in each tenth of the points. Full marks are in the last."""
    tenths = Counter(min(9, int(grade.share * 10 + 1e-9)) for grade in graded)
    return [tenths[tenth] for tenth in range(10)]


def _correlation(own: list[float], rest: list[float]) -> float | None:
    if len(own) < FEWEST_TO_CORRELATE or min(own) == max(own) or max(rest) - min(rest) < 0.01:
        return None
    return correlation(own, rest)
