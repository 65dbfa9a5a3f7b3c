"""A student's feedback as a page. Its layout is in `templates/feedback.html` and `answer.html`.

Many students give the same answer, so each distinct row and grid is rendered once for the class.
"""

from functools import lru_cache

from markupsafe import Markup

from grader.i18n import Language, Message
from grader.record import Grid
from grader.reports.feedback_content import AnswerFeedback, Feedback, out_of
from grader.reports.pages import macro, template


def feedback_page(feedback: Feedback, lang: Language) -> bytes:
    sections = [
        (section, out_of(section.score, section.points, lang), _rows(section.answers, lang))
        for section in feedback.sections
    ]
    return template("feedback.html", lang).render(feedback=feedback, sections=sections).encode()


def _rows(answers: list[AnswerFeedback], lang: Language) -> list[Markup]:
    return [_row(answer, lang) for answer in answers]


@lru_cache(maxsize=2048)
def _row(answer: AnswerFeedback, lang: Language) -> Markup:
    given, right = _shown(answer.given, answer.wrong, lang), _shown(answer.right, (), lang)
    earned, status = out_of(answer.score, answer.points, lang), Message(f"common.{answer.status}")
    return macro("answer.html", "row", lang)(answer, given, right, earned, status)


@lru_cache(maxsize=2048)
def _shown(value: Grid | str, wrong: tuple[tuple[int, int], ...], lang: Language) -> Markup:
    return macro("answer.html", "shown", lang)(value, wrong)
