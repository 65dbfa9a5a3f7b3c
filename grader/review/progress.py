"""How much each marker has marked and how strictly, and which rubric items are in use."""

from collections import Counter, defaultdict

from grader.review.state import Review


def scores_by_marker(review: Review) -> dict[str, dict[str, list[float]]]:
    """By marker and then by question, the scores that count or are in dispute."""
    scores: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for key, answers in review.explanations.items():
        for answer in answers:
            by_marker = {mark.entry.marker: mark for mark in review.fitting_marks(answer)}
            for marker, mark in by_marker.items():
                scores[marker][key].append(mark.score_for(answer.item))
    return scores


def ticks_by_item(review: Review, key: str) -> Counter[str]:
    """By the name of a rubric item, the number of answers in which it is ticked."""
    counts = Counter[str]()
    for answer in review.explanations[key]:
        counts.update({item.name for mark in review.marks(answer) for item in mark.ticks or ()})
    return counts
