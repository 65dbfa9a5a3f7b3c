"""Answers that were typed into the LMS's text box. The download holds them as a web page."""

import re
from dataclasses import replace
from html.parser import HTMLParser

from grader.submissions.file import File

_PAGES = ("_text.html", "onlinetext.html")  # how Canvas's and Moodle's names for them end
_BLOCKS = {"p", "div", "pre", "blockquote", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
_SIGNS = {"br": "\n", "td": " ", "th": " ", "sup": "^"}
_LAYOUT = re.compile(r"\A[ \t]*\r?\n[ \t\r\n]*")  # of the page's source, between its tags


def as_typed(file: File) -> File:
    """A text entry as the lines that the student saw. Any other file stays as it is."""
    if file.problem or not file.path.endswith(_PAGES):
        return file
    page = _Page()
    try:
        page.feed(file.data.decode(errors="replace"))
        page.close()
    except AssertionError:  # how the parser refuses a declaration that it does not know
        return file
    text = "".join(page.parts).replace("\xa0", " ")
    # Canvas repeats the page's title, with the student's name, as a heading above the entry.
    return replace(file, data=text.removeprefix(f"{page.title}\n").encode())


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.title = ""
        self._open: set[str] = set()

    @property
    def _at_line_start(self) -> bool:
        return not self.parts or self.parts[-1].endswith("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.add(tag)
        self._end_line_at(tag)
        if tag in _SIGNS:
            self.parts.append(_SIGNS[tag])

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        self._end_line_at(tag)

    def handle_data(self, data: str) -> None:
        if "title" in self._open:
            self.title += data
            return
        if "pre" not in self._open and (self._at_line_start or data.isspace()):
            data = _LAYOUT.sub("" if self._at_line_start else " ", data)
        if data:
            self.parts.append(data)

    def _end_line_at(self, tag: str) -> None:
        if tag in _BLOCKS and not self._at_line_start:
            self.parts.append("\n")
