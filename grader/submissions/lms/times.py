"""Dates as learning management systems and teachers write them, in English, Dutch or German."""

import re
from datetime import datetime

_MONTHS = [
    "jan",
    "feb",
    "mar|maa|mrt|mär|mrz",
    "apr",
    "may|mei|mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct|okt",
    "nov",
    "dec|dez",
]
_MONTH = {name: number for number, names in enumerate(_MONTHS, 1) for name in names.split("|")}
_CLOCK = re.compile(r"\d{4}\D+?(\d\d?)[:._ ]?(\d\d)(?:[:._]?\d\d)?\s*(?:([ap])\.?\s?m\b)?")
_ORDERS = (
    re.compile(r"\b(?P<day>\d\d?)\.? (?P<month>[^\W\d]+)[.,]* (?P<year>\d{4})"),
    re.compile(r"(?P<month>[^\W\d]+)\.? (?P<day>\d\d?),? (?P<year>\d{4})"),
)


def read_time(text: str) -> datetime | None:
    """`Oct 10, 2025 1022 AM` or `Freitag, 10. Oktober 2025, 10:22`, as a time with no zone.

    A month must be named, since `01/02/2025` has two readings.
    """
    text = " ".join(text.lower().split())
    date = next(filter(None, (order.search(text) for order in _ORDERS)), None)
    clock = _CLOCK.match(text, date.start("year")) if date else None
    if not date or not clock:
        return None
    hour = int(clock[1])
    if clock[3]:
        hour = hour % 12 + 12 * (clock[3] == "p")
    try:
        month = _MONTH[date["month"][:3]]
        return datetime(int(date["year"]), month, int(date["day"]), hour, int(clock[2]))
    except (KeyError, ValueError):
        return None
