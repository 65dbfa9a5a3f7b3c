"""The first version of a teacher's own assignment."""

import json
import re
import secrets
from pathlib import Path

from assignments import BUILT_IN_NAMES, STARTERS, assignment_file
from grader.i18n import Language


def starting_text(file: Path, built_in: str | None, lang: Language) -> str:
    """A short example or a copy of a built-in assignment, with a name and a seed of its own.

    Under the old name it would pass for the built-in one, and under the old seed anyone could draw
    its problems beforehand.
    """
    source = assignment_file(Path(built_in)) if built_in else STARTERS / f"{lang}.yaml"
    name = f"my-{file.stem}" if file.stem.casefold() in BUILT_IN_NAMES else file.stem
    own = {"name": json.dumps(name, ensure_ascii=False), "seed": secrets.token_hex(6)}
    text = source.read_text("utf-8")
    return re.sub(r"(?m)^(name|seed): .*", lambda found: f"{found[1]}: {own[found[1]]}", text)
