"""The file in which the workbench's networks are kept."""

from dataclasses import dataclass, replace
from pathlib import Path

from grader.common.messages import Message, Refusal
from tui import sidecar
from tui.explore.workbench.networks import EXAMPLE, MOST_NETWORKS, Network, read_pair

MOST_BYTES = 11_000_000  # room for the most networks, each at its largest


@dataclass(frozen=True)
class SavedNetworks:
    """All the networks, and which of them is open."""

    networks: tuple[Network, ...] = (EXAMPLE,)
    open: int = 0

    def __post_init__(self) -> None:
        if len(self.networks) > MOST_NETWORKS:
            raise Refusal(Message("workbench.too_many_networks", limit=MOST_NETWORKS))

    def replacing(self, index: int, *networks: Network) -> "SavedNetworks":
        """Replace one network, or delete it. Deleting the only one brings back the example."""
        kept = (*self.networks[:index], *networks, *self.networks[index + 1 :]) or (EXAMPLE,)
        return SavedNetworks(
            kept, min(self.open - (index < self.open and not networks), len(kept) - 1)
        )


def path_beside(answers: Path) -> Path:
    return sidecar.beside(answers, "workbench")


def dump(saved: SavedNetworks) -> bytes:
    networks = [
        {"name": one.name, "inputs": one.inputs, "outputs": one.outputs, "pairs": one.lines}
        for one in saved.networks
    ]
    return sidecar.dump(open=saved.open + 1, networks=networks)


def load(data: bytes) -> SavedNetworks:
    """Raises Refusal unless all of it is understood."""
    number, entries = sidecar.load(data, open=int, networks=list)
    networks = tuple(_network(entry, place) for place, entry in enumerate(entries, 1))
    return SavedNetworks(networks or (EXAMPLE,), number - 1 if 0 < number <= len(networks) else 0)


def _network(entry: object, place: int) -> Network:
    try:
        *shape, lines = sidecar.fields(entry, name=str, inputs=int, outputs=int, pairs=list[str])
        empty = Network(*shape)
        return replace(empty, pairs=tuple(read_pair(line, empty) for line in lines))
    except Refusal as refusal:
        problem = Message("workbench.in_network", number=place, problem=refusal.reason)
        raise Refusal(problem) from None
