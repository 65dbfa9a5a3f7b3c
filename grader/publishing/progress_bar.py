"""A progress bar while a class is marked, if standard error is a terminal."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console

from grader.i18n import Language, Message

Thing = TypeVar("Thing")


def progress(things: Iterable[Thing], total: int, lang: Language) -> Iterable[Thing]:
    console = Console(stderr=True)
    if not console.is_terminal:
        return things
    return _tracked(things, total, Message("summary.marking").text(lang), console)


def _tracked(things: Iterable[Thing], total: int, title: str, console: Console) -> Iterator[Thing]:
    from rich.progress import Progress

    # Rich's refreshing thread stays off, because forking the workers beside a thread can hang.
    with Progress(console=console, transient=True, auto_refresh=False) as bar:
        task = bar.add_task(title, total=total)
        for done, thing in enumerate(things, 1):
            if done % (total // 40 + 1) == 0:
                bar.update(task, completed=done, refresh=True)
            yield thing
