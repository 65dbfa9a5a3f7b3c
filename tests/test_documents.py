"""The README and the manual agree with each other, with the checks and with `--help`."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

import grader.cli
import tui.cli

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8") for path in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings}


def links(page):
    """The file and the anchor of each link or picture within the repository."""
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose(page)):
        name, _, anchor = link.partition("#")
        yield (page.parent / name if name else page).resolve(), anchor


def test_every_link_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_names_every_page_and_every_picture_is_used():
    assert set(PAGES) - {target for target, _ in links(ROOT / "README.md")} == {ROOT / "README.md"}
    used = {target for page in PAGES for target, _ in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) <= used


def test_the_checks_end_with_the_readmes_test_command():
    _, tests = re.search(r"```sh\n(.*?)```", PAGES[ROOT / "README.md"], re.S)[1].splitlines()
    assert (ROOT / ".ci/run").read_text("utf-8").splitlines()[-1] == tests


def options(command):
    yield from (name for it in command.params for name in it.opts if name.startswith("--"))
    for name in getattr(command, "list_commands", lambda _: ())(None):
        yield from options(command.get_command(None, name))


@pytest.mark.parametrize("app", [grader.cli.app, tui.cli.app])
def test_the_manual_mentions_every_option(app):
    offered = set(options(get_command(app)))
    assert "--json" in offered
    assert offered - set(re.findall(r"--[a-z-]+", "".join(PAGES.values()))) == set()
