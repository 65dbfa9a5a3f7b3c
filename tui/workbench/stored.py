"""The file in which the workbench's networks are kept."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from grader.wording import Message, Refusal
from tui.workbench.networks import EXAMPLE, MOST_NETWORKS, Network

FORMAT = 1
MOST_BYTES = 11_000_000  # room for the most networks, each at its largest


@dataclass(frozen=True)
class Shelf:
    """All the networks, and which of them is open."""

    networks: tuple[Network, ...] = (EXAMPLE,)
    open: int = 0

    def __post_init__(self) -> None:
        if len(self.networks) > MOST_NETWORKS:
            raise Refusal(Message("workbench.too_many_networks", limit=MOST_NETWORKS))

    def replacing(self, index: int, *networks: Network) -> "Shelf":
        """With another network, or none, in the place of one. The last leaves the example."""
        kept = (*self.networks[:index], *networks, *self.networks[index + 1 :]) or (EXAMPLE,)
        return Shelf(kept, min(self.open - (index < self.open and not networks), len(kept) - 1))


def path_beside(answers: Path) -> Path:
    return answers.parent / f"{answers.stem}.workbench.json"


def dump(shelf: Shelf) -> bytes:
    networks = [
        {"name": it.name, "inputs": it.inputs, "outputs": it.outputs, "pairs": it.lines}
        for it in shelf.networks
    ]
    document = {"format": FORMAT, "open": shelf.open + 1, "networks": networks}
    return json.dumps(document, indent=2).encode() + b"\n"


def load(data: bytes) -> Shelf:
    """Raises Refusal unless all of it is understood: saving would drop whatever is not."""
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal(Message("workbench.not_json"), error.lineno) from None
    except (ValueError, RecursionError):
        raise Refusal(Message("workbench.not_json")) from None
    match document:
        case {"format": int(version)} if version > FORMAT:
            raise Refusal(Message("workbench.newer"))
        case {"format": 1, "open": int(number), "networks": [_, *_] as entries, **rest} if not rest:
            networks = tuple(_network(entry, place) for place, entry in enumerate(entries, 1))
            return Shelf(networks, number - 1 if 0 < number <= len(networks) else 0)
    raise Refusal(Message("workbench.foreign"))


def _network(entry: object, place: int) -> Network:
    from tui.workbench.typed import read_pair

    match entry:
        case {"name": str(name), "inputs": int(m), "outputs": int(n), "pairs": [*lines], **rest}:
            if not rest and all(isinstance(line, str) for line in lines):
                try:
                    empty = Network(name, m, n)
                    return replace(empty, pairs=tuple(read_pair(line, empty) for line in lines))
                except Refusal as refusal:
                    problem = Message("workbench.in_network", number=place, problem=refusal.reason)
                    raise Refusal(problem) from None
    raise Refusal(Message("workbench.foreign"))


def _without_repeats(items: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(items)) < len(items):
        raise Refusal(Message("workbench.foreign"))
    return fields
