"""What the scores of a class say about the questions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import correlation, fmean

from grader.batch.grading.student_grade import Grade

FEWEST_TO_CORRELATE = 5


@dataclass(frozen=True)
class ItemAnalysis:
    key: str
    marked: int  # students
    difficulty: float | None  # the mean share of the points, so high is easy
    discrimination: float | None  # the correlation with the score on all other items


def analyse_items(points: Mapping[str, float], graded: Sequence[Grade]) -> list[ItemAnalysis]:
    analyses = []
    graded = [result for result in graded if result.scores]  # not those graded as a whole
    totals = [result.score or 0 for result in graded]
    columns = zip(*(result.scores for result in graded), strict=True)
    for (key, most), column in zip(points.items(), columns, strict=False):
        own = [score for score in column if score is not None]
        rest = [all - score for score, all in zip(column, totals, strict=True) if score is not None]
        difficulty = fmean(own) / most if own and most else None
        analyses.append(ItemAnalysis(key, len(own), difficulty, _correlation(own, rest)))
    return analyses


def misconceptions(graded: Sequence[Grade]) -> list[tuple[str, int, list[str]]]:
    """Each diagnosis with its number of students and its items, the commonest first."""
    students: Counter[str] = Counter()
    items: dict[str, Counter[str]] = defaultdict(Counter)
    for result in graded:
        students.update(sorted({diagnosis for _, diagnosis in result.diagnoses}))
        for key, diagnosis in result.diagnoses:
            items[diagnosis][key] += 1
    return [
        (diagnosis, count, [key for key, _ in items[diagnosis].most_common(4)])
        for diagnosis, count in students.most_common()
    ]


def histogram(graded: Sequence[Grade]) -> list[int]:
    """Students in each tenth of the points. Full marks are in the last."""
    tenths = Counter(min(9, int(result.share * 10 + 1e-9)) for result in graded)
    return [tenths[tenth] for tenth in range(10)]


def _correlation(own: list[float], rest: list[float]) -> float | None:
    if len(own) < FEWEST_TO_CORRELATE or min(own) == max(own) or max(rest) - min(rest) < 0.01:
        return None
    return correlation(own, rest)
