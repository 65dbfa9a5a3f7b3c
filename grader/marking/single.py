"""Marking one answer by itself, without an answer file."""

from typing import Any

from grader.i18n import Message, Refusal
from grader.questions.core.base import Question
from grader.questions.core.ledger import Ledger, Values
from grader.record import Item


def mark_answer(question: Question[Any], text: str, values: Values) -> Item:
    """`values` holds the patterns and matrices that the question builds on, taken as true."""
    ledger = Ledger({key: value for key, value in values.items() if key != question.key})
    if not text.strip():
        return question.item("missing", Message("marking.blank"))
    try:
        item = question.mark(question.read(text.strip(), ledger), ledger)
    except Refusal as refusal:
        item = question.item("unreadable", refusal.reason)
    item.answer = text
    return item
