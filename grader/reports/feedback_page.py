"""A student's feedback as a page. Its layout is in `templates/feedback.html` and `answer.html`.

Most of a page is the same for the whole class, so each distinct piece is rendered only once.
"""

from functools import lru_cache

from markupsafe import Markup, escape

from engine.patterns import Pattern
from grader.common.grids import Grid
from grader.common.messages import Language, Message, plain
from grader.questions.core.mark import MarkStatus
from grader.questions.core.material import ValueTable
from grader.reports.feedback_content import AnswerFeedback, Cells, Drawing, Feedback, out_of
from grader.reports.html import macro, template
from grader.reports.network_svg import wiring

_GAP = Markup("<!-- the student's own -->")


def feedback_page(feedback: Feedback, lang: Language) -> bytes:
    sections, bars, cards = [], [], []
    for place, one in enumerate(feedback.sections, 1):
        shared = place, one.title, one.weight, one.score, one.points, one.waiting
        bar, start, end = _section(*shared, lang)
        own = _given(one.given, lang) if one.given else ""
        if own and one.lost:  # a mistake in a drawn problem means nothing without that problem
            cards.append(macro("answer.html", "problem", lang)(one.title, own))
        cards += [_card(answer, lang) for answer in one.lost]
        bars.append(bar)
        sections += [start.replace(_GAP, own), *[_row(it, lang) for it in one.answers], end]
    page = template("feedback.html", lang).render(
        feedback=feedback,
        bars=Markup("".join(bars)),
        lost=Markup("".join(cards)),
        network=[wiring(layer, lang) for layer in feedback.network],
        sections=Markup("".join(sections)),
    )
    return page.encode()


@lru_cache(maxsize=1024)
def _section(
    place: int, title: str, weight: float, score: float, most: float, waiting: float, lang: Language
) -> tuple[str, str, str]:
    """Its line in the overview, and what stands before and after its rows."""
    earned = out_of(score, most, lang)
    shares = [round(100 * part / most) if most else 0 for part in (score, waiting)]
    bar = macro("answer.html", "bar", lang)(place, title, earned, *shares)
    whole = macro("answer.html", "section", lang)(place, title, weight, earned, _GAP, _GAP)
    start, _, end = str(whole).rpartition(_GAP)
    return bar, start, end


def _given(tables: list[ValueTable], lang: Language) -> Markup:
    def cell(value: Message | Pattern | str) -> Message | str:
        return (
            Markup(_shown((tuple(value),), (), False, lang))
            if isinstance(value, Pattern)
            else value
        )

    drawn = [(table, [[*map(cell, row)] for row in table.rows]) for table in tables]
    return macro("answer.html", "given", lang)(drawn)


def _row(answer: AnswerFeedback, lang: Language) -> str:
    remark = "" if answer.lost or answer.status == "review" else answer.remark
    mark = answer.key, answer.ask, answer.status, answer.score, answer.points
    start, end = _row_around(*mark, remark, answer.is_comment, lang)
    return f"{start}{_shown(answer.given, answer.wrong, answer.is_network, lang)}{end}"


@lru_cache(maxsize=2048)
def _row_around(
    key: str,
    ask: str,
    status: MarkStatus,
    score: float | None,
    points: float,
    remark: str,
    is_comment: bool,
    lang: Language,
) -> list[str]:
    earned, is_lost = out_of(score, points, lang), score is not None and score < points
    words = Message(f"common.{status}")
    row = macro("answer.html", "row", lang)
    return str(row(key, ask, status, words, earned, is_lost, remark, is_comment, _GAP)).split(_GAP)


@lru_cache(maxsize=256)
def _card(answer: AnswerFeedback, lang: Language) -> Markup:
    given = _shown(answer.given, answer.wrong, answer.is_network, lang)
    right = _shown(answer.right, (), answer.is_network, lang)
    layers = [wiring(layer, lang) for layer in answer.layers]
    earned = out_of(answer.score, answer.points, lang)
    card = macro("answer.html", "card", lang)
    return card(answer, Markup(given), Markup(right), layers, earned)


@lru_cache(maxsize=4096)
def _shown(value: Grid | str, wrong: Cells, is_network: bool, lang: Language) -> str:
    """Text as it was typed, a network, or a row of digits in which the wrong ones stand out."""
    if isinstance(value, str):
        return f'<div class="typed">{escape(plain(value))}</div>'
    if is_network:
        return wiring(Drawing(value, wrong), lang)
    rows = []
    for at, row in enumerate(value):
        cells = [_bit(cell, (at, column) in wrong) for column, cell in enumerate(row)]
        rows.append(f'<div class="bits">{" ".join(cells)}</div>')
    return "".join(rows)


def _bit(value: int, is_wrong: bool) -> str:
    tag = "b" if value == 1 else "span"
    return f"<mark><{tag}>{value}</{tag}></mark>" if is_wrong else f"<{tag}>{value}</{tag}>"
