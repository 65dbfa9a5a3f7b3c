"""How many steps a problem takes by the taught method, from which the time allowed follows.

A step is one small act: setting a weight, adding up a column, writing a row, or working out a term.
"""

from math import ceil
from typing import Any

from grader.questions.capacity import FalseNodesQuestion, NewWeightsQuestion
from grader.questions.codes import CodeMeasureQuestion, RunsQuestion
from grader.questions.comparison import PercentageQuestion, ThresholdQuestion
from grader.questions.core.code import Code
from grader.questions.core.ledger import Values
from grader.questions.core.question import Question
from grader.questions.crosstalk import CulpritQuestion, SpoilerQuestion
from grader.questions.cue import CueQuestion
from grader.questions.matrix import MatrixQuestion
from grader.questions.recall import TwoRecallsQuestion
from grader.questions.recalls import RecallsQuestion
from grader.questions.xor import MiddlesQuestion, XorProofQuestion

SECONDS_A_STEP = 5.5  # so that the test's first edition takes the 35 to 40 minutes estimated for it
_TO_READ = 6  # steps, for understanding what is asked
_TO_TRY_XOR = 32  # steps, for four inputs through two small layers


def minutes_for(steps: int) -> int:
    """Rounded up to five minutes."""
    return 5 * ceil(steps * SECONDS_A_STEP / 300)


def count_steps(question: Question[Any], values: Values) -> int:
    """The values hold the givens, and the right answers to the earlier questions."""
    rows, _ = question.shape(values) or (1, 1)
    return _TO_READ + _to_learn(question, values) + _to_work_out(question, values) + rows


def _to_learn(question: Question[Any], values: Values) -> int:
    """The weights to set, in a matrix that is asked for or that is not shown."""
    scope = question.scope
    pairs = [it for key in scope.hidden & {*question.needs} for it in scope.learned.get(key, ())]
    if isinstance(question, MatrixQuestion):
        pairs += question.learned_keys(values)
    return sum(values[given].count * values[taught].count for given, taught in pairs)


def _to_work_out(question: Question[Any], values: Values) -> int:
    match question:
        case CueQuestion():
            return _to_recall(question, values, cues=1)
        case ThresholdQuestion() | PercentageQuestion(follows=False):
            return _to_recall(question.recall, values, cues=1)
        case TwoRecallsQuestion():
            return _to_recall(question.recalls[0], values, cues=2)
        case RecallsQuestion():
            return _to_recall(question.recall, values, cues=len(values[question.cues]))
        case CulpritQuestion() | SpoilerQuestion():
            return 2 * values[question.matrix.key].outputs
        case FalseNodesQuestion():
            return sum((~taught).count for _, taught in question.pairs(values))
        case NewWeightsQuestion():
            return len(question.pairs(values))
        case MiddlesQuestion() | XorProofQuestion():
            return _TO_TRY_XOR
        case RunsQuestion():
            return 2 * len(values[question.table].runs)
        case CodeMeasureQuestion():
            code = values[question.code]
            bits = code.bits if question.figure == "redundancy" else 0
            return len(code.words) + len(code.word_counts) + 2 * bits
    return sum(len(values[key].words) for key in question.needs if isinstance(values[key], Code))


def _to_recall(recall: CueQuestion[Any], values: Values, cues: int) -> int:
    columns: int = sum(values[matrix.key].outputs for matrix in recall.through)
    damage = recall.damage(values)
    return cues * columns + len(damage.cut) + len(damage.dead_inputs)
