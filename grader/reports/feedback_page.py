"""A student's feedback as a page. Its layout is in `templates/feedback.html`."""

from functools import lru_cache

from markupsafe import Markup

from grader.i18n import Language
from grader.reports.feedback_content import AnswerFeedback, Feedback, out_of
from grader.reports.pages import template


def feedback_page(feedback: Feedback, lang: Language) -> bytes:
    page = template("feedback.html", lang)
    return page.render(feedback=feedback, answer_row=_answer_row, out_of=out_of).encode()


@lru_cache(maxsize=8192)
def _answer_row(answer: AnswerFeedback, lang: Language) -> Markup:
    """Many students give the same answer, so each row is rendered once for the class."""
    earned = out_of(answer.score, answer.points, lang)
    return Markup(template("answer.html", lang).module.row(answer, earned))  # type: ignore[attr-defined]
