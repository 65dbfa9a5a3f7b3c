"""The `id` line of a file that several students share, such as `0123456, 0234567`."""

import re

MOST_PARTNERS = 12

_BETWEEN = re.compile(r"[,;&+\n，、]|\s(?:and|en|und|[/|–-])\s", re.IGNORECASE)
_REMARK = re.compile(r"\([^()]*\)")
_ID = re.compile(r"#?[\w.@-]*\d[\w.@-]*")
_LONG_ID = re.compile(r"[A-Za-z]{0,3}\d{5,}")
_ONE_NUMBER = re.compile(r"\d{1,3}(,\d{3})+|\d[.,]\d+[eE]\+\d+")  # as a spreadsheet writes it


def listed(text: str) -> list[str]:
    """The parts of `a, b and c`."""
    parts = (part.strip(" \t[]'\"") for part in _BETWEEN.split(text))
    return list(filter(None, parts))


def several_ids(text: str) -> list[str]:
    """The ids in the line, or none if it holds just one, such as `012 3456` or `2027/118`."""
    ids = []
    for part in () if _ONE_NUMBER.fullmatch(text) else listed(_REMARK.sub("", text)):
        # Only a long id is told apart by a mere space, from another id or from a name.
        ids += list(filter(_LONG_ID.fullmatch, re.split(r"[\s/]+", part))) or [part]
    ids = list(dict.fromkeys(ids))
    return ids if 1 < len(ids) <= MOST_PARTNERS and all(map(_ID.fullmatch, ids)) else []
