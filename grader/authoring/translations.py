"""Finding translations that an edit has left behind."""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path

import yaml

from assignments import BUILT_IN_NAMES, ROOT, assignment_file
from grader.common.messages import LANGUAGES, Loader, Message, at_line
from grader.common.text import decode

Wordings = dict[str, str]

_SHORTEST = 12  # characters; a shorter text is easily the same as a built-in one by chance


def left_behind(path: Path) -> Iterator[Message]:
    """Texts that are a built-in one's in only some languages, or whose numbers disagree."""
    built_in = [it for name in BUILT_IN_NAMES for _, it in _texts(assignment_file(Path(name)))]
    earlier = set((ROOT / "earlier_texts.txt").read_text("ascii").split())
    for line, text in _texts(path):
        same = max((_shared(text, original) for original in built_in), key=len)
        if len(same) == len(text) or checksum(text) in earlier:
            continue
        if any(len(text[lang]) >= _SHORTEST for lang in same):
            changed = [lang for lang in text if lang not in same]
            yield at_line(line, Message("authoring.left_behind", changed=changed, same=same))
        elif len({_numbers(wording) for wording in text.values()}) > 1:
            yield at_line(line, Message("authoring.numbers_differ", languages=list(text)))


def checksum(text: Wordings) -> str:
    return sha256("\n".join(text[lang] for lang in sorted(text)).encode()).hexdigest()[:12]


def _shared(text: Wordings, original: Wordings) -> list[str]:
    return [lang for lang in text if text[lang] == original.get(lang)]


def _numbers(wording: str) -> frozenset[str]:
    """Without their decimal and thousands marks, which differ between languages."""
    return frozenset(re.findall(r"\d+", re.sub(r"(?<=\d)[.,](?=\d)", "", wording)))


def _texts(path: Path) -> Iterator[tuple[int, Wordings]]:
    """Each text that has several languages, with its line. One that is reused comes once."""
    waiting, seen = [yaml.compose(decode(path.read_bytes()), Loader)], set()
    while waiting:
        if (node := waiting.pop()) in seen or not isinstance(node, yaml.CollectionNode):
            continue
        seen.add(node)
        if isinstance(node, yaml.SequenceNode):
            waiting += reversed(node.value)
            continue
        text = {
            key.value: " ".join(value.value.split())
            for key, value in node.value
            if key.value in LANGUAGES and isinstance(value, yaml.ScalarNode)
        }
        if len(text) > 1:
            yield node.value[0][0].start_mark.line + 1, text
        waiting += [value for _, value in reversed(node.value)]
