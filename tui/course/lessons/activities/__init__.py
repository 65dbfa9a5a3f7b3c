"""The kinds of activity that a step can show. `Activity` says what a kind has to offer."""

from collections.abc import Iterator

from grader.common.author_yaml import Node
from tui.course.lessons.activity import Activity
from tui.course.model.course import Course


def _kinds() -> Iterator[tuple[str, type[Activity]]]:
    """In the order of the course, so that the first lesson never waits for the others' imports."""
    from tui.course.lessons.activities import letters

    yield "half_letter", letters.HalfLetterActivity
    yield "rub_out", letters.RubOutActivity
    yield "crowd", letters.CrowdActivity
    yield "alphabet", letters.AlphabetActivity

    from tui.course.lessons.activities import networks

    yield "wire", networks.WireActivity
    yield "recall", networks.RecallActivity
    yield "lesion", networks.LesionActivity

    from tui.course.lessons.activities import question

    yield "question", question.QuestionActivity

    from tui.course.lessons.activities import xor

    yield "truth_table", xor.TruthTableActivity
    yield "two_layers", xor.TwoLayersActivity

    from tui.course.lessons.activities import code, predictor, twenty_questions

    yield "twenty_questions", twenty_questions.TwentyQuestionsActivity
    yield "code", code.CodeActivity
    yield "predictor", predictor.PredictorActivity

    from tui.course.lessons.activities import learned_code, letter_codes

    yield "learned_code", learned_code.LearnedCodeActivity
    yield "letter_codes", letter_codes.LetterCodesActivity


def make_activity(node: Node, course: Course) -> Activity:
    """Raises Refusal, with the line of a setting that is wrong or unknown."""
    kinds: dict[str, type[Activity]] = {}
    for name, kind in _kinds():
        kinds[name] = kind
        if name == node["kind"].string():
            break
    activity = kinds[node["kind"].one_of(sorted(kinds))](node, course)
    node.finish()
    return activity
