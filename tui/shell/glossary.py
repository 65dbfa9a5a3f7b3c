"""The terms that a page uses, explained. Each is two entries in `messages/glossary.yaml`."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from tui.shell.words import say


class Glossary(Widget):
    def __init__(self, terms: Sequence[str] = (), id: str | None = None) -> None:
        super().__init__(id=id)
        self.terms = tuple(terms)

    def show(self, terms: Sequence[str]) -> None:
        if tuple(terms) != self.terms:
            self.terms = tuple(terms)
            self.redraw()

    def redraw(self) -> None:
        self.refresh(layout=True)

    def lines(self, width: int) -> list[Content]:
        entries = [(say(f"glossary.{term}"), say(f"glossary.{term}_is")) for term in self.terms]
        return definitions(entries, width, "bold", "$text-muted")

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Content:
        return Content("\n").join(self.lines(self.size.width))


def definitions(
    entries: Sequence[tuple[str, str]], width: int, name_style: str, style: str = ""
) -> list[Content]:
    """Names in one column, and in a second what they mean, wrapped."""
    indent = max((len(name) for name, _ in entries), default=0) + 2
    return [
        Content.styled(("" if index else name).ljust(indent), name_style) + line
        for name, meaning in entries
        for index, line in enumerate(Content.styled(meaning, style).wrap(max(8, width - indent)))
    ]
