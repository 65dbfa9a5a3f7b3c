"""The list of the user's networks: open, add, copy, rename and delete."""

from collections.abc import Callable
from dataclasses import replace
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList

from grader.common.messages import Message, Refusal
from tui.app import LabPage
from tui.explore.workbench.bench import Bench
from tui.explore.workbench.networks import EXAMPLE, Network, read_name
from tui.explore.workbench.stored import SavedNetworks
from tui.shell.dialogs import Ask
from tui.shell.words import Panel, say
from tui.widgets.network import NetworkView


class Networks(LabPage):
    HEADING = Message("workbench.networks")
    ABOUT = Message("workbench.about_networks")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", "course.key_open", priority=True),
        Binding("a", "add", "workbench.key_new"),
        Binding("A", "copy", "workbench.key_copy"),
        Binding("e", "rename", "workbench.key_rename"),
        Binding("d,delete", "delete", "workbench.key_delete"),
        Binding("u,ctrl+z", "undo", "workbench.key_undo", show=False),
        Binding("W", "example", "workbench.do_example", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.stand_at("workbench", "explore")
        self._bench = self.app.kept(Bench)
        self._workspace = self._bench.workspace
        self._list = OptionList()
        self._view = NetworkView(roomy=True)
        self._frame = Panel(self._bench.network.title, self._view)

    def body(self) -> ComposeResult:
        yield Panel(Message("workbench.networks"), self._list, id="list")
        yield self._frame

    def on_mount(self) -> None:
        self.redraw()
        self.tell(Message("workbench.choose_network"))

    def redraw(self) -> None:
        collection, chosen = self._workspace.collection, self._list.highlighted
        self._list.set_options(
            Content.assemble(
                (say(it.title), "bold"),
                f"\n{it.inputs} × {it.outputs}   ",
                say("workbench.pair_count", count=len(it.pairs)),
            )
            for it in collection.networks
        )
        self._list.highlighted = collection.open if chosen is None else chosen
        self.warn(self._workspace.problem)
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        network = self._workspace.collection.networks[self._index]
        self._frame.retitle(network.title)
        self._view.show(network.memory)

    @property
    def _index(self) -> int:
        return self._list.highlighted or 0

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if self._index != self._workspace.collection.open:
            self._change(replace(self._workspace.collection, open=self._index))
        self.action_back()

    def action_add(self) -> None:
        self._ask_name("", lambda name: self._append(Network(name, 6, 6)))

    def action_copy(self) -> None:
        network = self._workspace.collection.networks[self._index]
        self._ask_name(network.name, lambda name: self._append(replace(network, name=name)))

    def action_example(self) -> None:
        self._append(EXAMPLE)

    def action_rename(self) -> None:
        collection, index = self._workspace.collection, self._index
        network = collection.networks[index]
        self._ask_name(
            network.name,
            lambda name: self._change(collection.replacing(index, replace(network, name=name))),
        )

    def action_delete(self) -> None:
        collection = self._workspace.collection
        self.tell(Message("workbench.network_deleted", name=collection.networks[self._index].title))
        self._change(collection.replacing(self._index))

    def action_undo(self) -> None:
        undone = self._workspace.undo()
        self.tell(Message("workbench.undone" if undone else "workbench.nothing_to_undo"))
        self._change(self._workspace.collection)

    def _ask_name(self, name: str, use: Callable[[str], None]) -> None:
        dialog = Ask(Message("workbench.ask_name"), read_name, name)
        self.app.push_screen(dialog, lambda answer: use(answer) if answer else None)

    def _append(self, network: Network) -> None:
        networks = self._workspace.collection.networks
        try:
            self._change(SavedNetworks((*networks, network), len(networks)))
        except Refusal as refusal:
            self.tell(refusal.message, "bad")
        else:
            self.action_back()

    def _change(self, collection: SavedNetworks) -> None:
        self._workspace.change(collection)
        self._bench.select(0)
        self._bench.start(learning=False)
        self.redraw()
