"""The user's networks with their history. Every change is on disk before it is on screen."""

from collections import deque
from dataclasses import dataclass, replace

from grader.common.messages import Message, Refusal
from tui.explore.workbench.networks import EXAMPLE, MOST_NETWORKS, Network, read_pair
from tui.saving import JsonFile, beside, fields, from_json, to_json
from tui.settings import Settings

MOST_BYTES = 11_000_000  # room for the most networks, each at its largest
MOST_UNDONE = 1000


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


def dump(saved: SavedNetworks) -> bytes:
    networks = [
        {"name": one.name, "inputs": one.inputs, "outputs": one.outputs, "pairs": one.lines}
        for one in saved.networks
    ]
    return to_json(open=saved.open + 1, networks=networks)


def load(data: bytes) -> SavedNetworks:
    """Raises Refusal unless all of it is understood."""
    number, entries = from_json(data, open=int, networks=list)
    networks = tuple(_network(entry, place) for place, entry in enumerate(entries, 1))
    return SavedNetworks(networks or (EXAMPLE,), number - 1 if 0 < number <= len(networks) else 0)


def _network(entry: object, place: int) -> Network:
    try:
        *shape, lines = fields(entry, name=str, inputs=int, outputs=int, pairs=list[str])
        empty = Network(*shape)
        return replace(empty, pairs=tuple(read_pair(line, empty) for line in lines))
    except Refusal as refusal:
        problem = Message("workbench.in_network", number=place, problem=refusal.reason)
        raise Refusal(problem) from None


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.path = beside(settings.answers, "workbench")
        self._file = JsonFile(self.path, MOST_BYTES, "workbench.unreadable")
        self.collection = self._saved = self._file.load(load) or SavedNetworks()
        self._past: deque[SavedNetworks] = deque(maxlen=MOST_UNDONE)
        self._future: deque[SavedNetworks] = deque()

    @property
    def network(self) -> Network:
        return self.collection.networks[self.collection.open]

    @property
    def unsaved(self) -> bool:
        return self.collection.networks != self._saved.networks

    @property
    def problem(self) -> Message | None:
        """Why changes are not being saved, and what to press."""
        if self._file.problem and self._file.readable:
            return Message("workbench.not_saved", problem=self._file.problem)
        return self._file.problem

    @property
    def why_unsaved(self) -> Message | None:
        failure = self._file.problem if self._file.readable else None
        return failure or Message("sidecar.unsaved", file=self.path.name) if self.unsaved else None

    def save_again(self) -> None:
        """A file that was changed elsewhere stays as it is, until the user asks to `merge`."""
        self._keep(self.collection)

    def edit(self, network: Network) -> None:
        """Replace the open network."""
        self.change(self.collection.replacing(self.collection.open, network))

    def change(self, collection: SavedNetworks) -> None:
        if collection == self.collection:
            return
        if collection.networks != self.collection.networks:  # to open another is no edit
            self._past.append(self._snapshot())
            self._future.clear()
        self._keep(collection)

    def undo(self) -> bool:
        return self._restore(self._past, self._future)

    def redo(self) -> bool:
        return self._restore(self._future, self._past)

    def merge(self) -> None:
        """Try again to save: keep all that the file holds now, and add what was changed here."""
        theirs, merged = self._file.load(load), self.collection
        if theirs and theirs.networks != self._saved.networks:
            known = (*theirs.networks, *self._saved.networks)
            networks = (*theirs.networks, *(it for it in merged.networks if it not in known))
            place = networks.index(self.network) if self.network in networks else 0
            try:
                merged = SavedNetworks(networks, place)
            except Refusal:  # together they are too many, so their file must stay as it is
                self._file.seen = None
                self.save_again()
                raise
            self._past.clear()  # undoing would take their change out again
            self._future.clear()
        self._keep(merged)

    def _snapshot(self) -> SavedNetworks:
        """The networks without the open network's cached weights, which can be megabytes."""
        return self.collection.replacing(self.collection.open, replace(self.network))

    def _restore(self, source: deque[SavedNetworks], opposite: deque[SavedNetworks]) -> bool:
        if not source:
            return False
        opposite.append(self._snapshot())
        self._keep(source.pop())
        return True

    def _keep(self, collection: SavedNetworks) -> None:
        self.collection = collection
        if self._file.save(dump(collection)):
            self._saved = collection
