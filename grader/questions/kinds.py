"""Every kind of question, by the name that an author writes after `kind:`."""

from typing import Any

from grader.questions import (
    capacity,
    codes,
    comparison,
    crosstalk,
    matrix,
    patterns,
    recall,
    recalls,
    stated,
    xor,
)
from grader.questions.core.question import Question

KINDS: dict[str, type[Question[Any]]] = {
    "choice": stated.ChoiceQuestion,
    "code_measure": codes.CodeMeasureQuestion,
    "combination": patterns.CombinationQuestion,
    "culprit": crosstalk.CulpritQuestion,
    "explanation": stated.ExplanationQuestion,
    "factorial_code": codes.FactorialCodeQuestion,
    "false_nodes": capacity.FalseNodesQuestion,
    "first_failure": capacity.FirstFailureQuestion,
    "independence": codes.IndependenceQuestion,
    "matrix": matrix.MatrixQuestion,
    "middles": xor.MiddlesQuestion,
    "new_weights": capacity.NewWeightsQuestion,
    "number": stated.StatedNumberQuestion,
    "pattern": patterns.PatternQuestion,
    "percentage": comparison.PercentageQuestion,
    "possibility": xor.PossibilityQuestion,
    "prediction": codes.PredictionQuestion,
    "range": stated.RangeQuestion,
    "recall": recall.RecallQuestion,
    "recalls": recalls.RecallsQuestion,
    "runs": codes.RunsQuestion,
    "spoiler": crosstalk.SpoilerQuestion,
    "sums": recall.SumsQuestion,
    "threshold": comparison.ThresholdQuestion,
    "two_recalls": recall.TwoRecallsQuestion,
    "verdict": comparison.VerdictQuestion,
    "xor_proof": xor.XorProofQuestion,
}
