"""The user's networks with their history. Every change is on disk before it is on screen."""

from collections import deque
from dataclasses import replace

from grader.common.messages import Message, Refusal
from grader.common.storage import GuardedFile
from tui.explore.workbench import stored
from tui.explore.workbench.networks import Network
from tui.explore.workbench.stored import SavedNetworks
from tui.settings import Settings

MOST_UNDONE = 1000


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.path = stored.path_beside(settings.answers)
        self._file = GuardedFile(self.path, stored.MOST_BYTES)
        self.problem: Message | None = None  # why changes are not being saved
        self._failure: Message | None = None  # the same, without the advice on what to press
        self._readable = True
        self.collection = self._saved = self._read() or SavedNetworks()
        self._past: deque[SavedNetworks] = deque(maxlen=MOST_UNDONE)
        self._future: deque[SavedNetworks] = deque()

    @property
    def network(self) -> Network:
        return self.collection.networks[self.collection.open]

    @property
    def unsaved(self) -> bool:
        return self.collection.networks != self._saved.networks

    @property
    def why_unsaved(self) -> Message | None:
        if not self.unsaved:
            return None
        return self._failure or Message("sidecar.unsaved", file=self.path.name)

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
        theirs = self._read()
        if not self._readable:
            return
        merged = self.collection
        if theirs and theirs.networks != self._saved.networks:
            known = (*theirs.networks, *self._saved.networks)
            networks = (
                *theirs.networks,
                *(it for it in self.collection.networks if it not in known),
            )
            # If together they are too many, this is refused, and their file must stay as it is.
            self._readable = False
            merged = SavedNetworks(
                networks, networks.index(self.network) if self.network in networks else 0
            )
            self._readable = True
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

    def _read(self) -> SavedNetworks | None:
        try:
            data = self._file.read()
            collection = None if data is None else stored.load(data)
        except Refusal as refusal:
            self._readable = False
            self.problem = Message(
                "workbench.unreadable", file=self.path.name, problem=refusal.message
            )
            return None
        self._readable = True
        return collection

    def _keep(self, collection: SavedNetworks) -> None:
        self.collection = collection
        if not self._readable:
            return
        try:
            self._file.write(stored.dump(collection))
        except Refusal as refusal:
            self._failure = refusal.message
            self.problem = Message("workbench.not_saved", problem=refusal.message)
        else:
            self.problem, self._failure, self._saved = None, None, collection
