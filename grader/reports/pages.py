"""What the HTML reports share. Each is one file that loads nothing and runs nothing."""

import html
from collections.abc import Iterable
from functools import cache

from grader.i18n import Language, Message, plain

_STYLE = """
body{font:16px/1.45 system-ui,sans-serif;color:#1c2430;background:#fff;max-width:60rem;
margin:2rem auto;padding:0 1rem;overflow-wrap:break-word}
h1{font-size:1.6rem;margin:0}h2{font-size:1.15rem;margin:2.2rem 0 .5rem}
h2 span{float:right;font-weight:400}p{margin:.4rem 0}small,.soft{color:#566172}
.list{border-collapse:collapse;width:100%}
.list>*>tr>*{border-top:1px solid #d9dee6;padding:.45rem .8rem .45rem 0;text-align:left;
vertical-align:top}
.list>thead th{border:0;font-size:.8rem;color:#566172}
.list>*>tr>.n{text-align:right;white-space:nowrap}
.big{font-size:1.9rem;font-weight:700}
.note{background:#fff5dc;border-left:4px solid #c98a00;padding:.5rem .8rem;margin:.8rem 0}
tr{break-inside:avoid}*{print-color-adjust:exact}
"""


def page(title: str, style: str, body: str, lang: Language) -> bytes:
    """`title` is text; `body` is markup."""
    return (
        f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        '<meta http-equiv="Content-Security-Policy" '
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">"
        f"<title>{escape(title)}</title><style>{_STYLE}{style}</style>\n{body}</html>\n"
    ).encode()


def escape(text: str) -> str:
    return html.escape(plain(text))


def worded(message: Message, lang: Language) -> str:
    return html.escape(message.text(lang))


@cache
def say(id: str, lang: Language) -> str:
    return worded(Message(id), lang)


def table(
    headers: Iterable[str], rows: Iterable[Iterable[str]], numbers: Iterable[int] = ()
) -> str:
    """Cells are markup. `numbers` are the columns to set flush right."""
    kinds = dict.fromkeys(numbers, ' class="n"')

    def cells(tag: str, row: Iterable[str]) -> str:
        return "".join(f"<{tag}{kinds.get(at, '')}>{cell}" for at, cell in enumerate(row))

    body = "".join(f"<tr>{cells('td', row)}\n" for row in rows)
    return f'<table class="list"><thead><tr>{cells("th", headers)}<tbody>{body}</table>\n'
