"""One plain sentence for each thing that a `NetworkView` can show."""

from engine.traces import LearningTrace, RecallTrace, Step
from grader.common.messages import Message, then

_MOST_LISTED = 8


def narrate(shown: LearningTrace | RecallTrace, step: int = Step.COMPARE) -> Message:
    """What happens at this step. Step 0 is the moment before."""
    return _learning(shown, step) if isinstance(shown, LearningTrace) else _recall(shown, step)


def numbered(indices: list[int]) -> list[object]:
    """Nodes or pairs as people count them, from 1; a long list is cut short."""
    more = ["…"] if len(indices) > _MOST_LISTED else []
    return [*(index + 1 for index in indices[:_MOST_LISTED]), *more]


def _learning(learning: LearningTrace, step: int) -> Message:
    crossings = learning.pair[0].count * learning.pair[1].count
    if not crossings:
        return Message("widgets.learn_nothing")
    if not step:
        return Message("widgets.learn_ready")
    flipped = len(learning.flipped)
    if flipped == crossings:
        return Message("widgets.learn_new", flipped=flipped)
    return Message("widgets.learn_some", flipped=flipped, kept=crossings - flipped)


def _recall(recall: RecallTrace, step: int) -> Message:
    divisor = recall.divisor
    if step == Step.COMPARE:
        return then(None if divisor else Message("widgets.empty_cue"), _outcome(recall))
    if not divisor:
        return Message("widgets.empty_divide" if step >= Step.DIVIDE else "widgets.empty_rows")
    if not step:
        return Message("widgets.recall_ready")
    if step == Step.ROWS:
        rows = numbered(list(recall.rows))
        return Message("widgets.rows" if divisor > 1 else "widgets.one_row", rows=rows)
    if step == Step.SUM:
        return Message("widgets.sums")
    if step == Step.DIVIDE:
        return Message("widgets.divide" if divisor > 1 else "widgets.divide_by_one", count=divisor)
    if recall.threshold < divisor:
        return Message("widgets.fire_lowered", threshold=recall.threshold, count=divisor)
    if not recall.output.count:
        return Message("widgets.fire_none")
    return Message("widgets.fire", nodes=numbered(recall.output.active))


def _outcome(recall: RecallTrace) -> Message:
    comparison = recall.comparison
    if comparison is None:
        return Message("widgets.no_target")
    counts = Message(
        "widgets.counts",
        hits=comparison.hits.count,
        misses=comparison.misses.count,
        false=comparison.false_nodes.count,
    )
    if comparison.percent is None:
        share = Message("widgets.empty_target")
    elif comparison.output == comparison.target:
        share = Message("widgets.perfect")
    else:
        share = Message("widgets.share", percent=round(comparison.percent, 1))
    return then(counts, share)
