"""A question's network as a list of frames, one for each step that the student can look at."""

from dataclasses import dataclass, replace

from engine.memory import Memory
from engine.patterns import Pattern
from engine.traces import LearningTrace, RecallTrace, Step, trace_learning
from grader.common.messages import Message, then, verbatim
from grader.questions.core.mark import Focus
from grader.questions.core.scene import Layer, Scene
from tui.widgets.narration import narrate

View = tuple[Memory | LearningTrace | RecallTrace, int]
"""What a layer shows, and at which step."""


@dataclass(frozen=True)
class Frame:
    views: tuple[View, ...]  # one for each layer
    active: int  # the layer in which something happens
    title: Message
    told: Message
    pair: int | None = None  # the pair that is being learned
    marked: frozenset[tuple[int, int]] = frozenset()  # weights that the student has wrong


def frames_of(scene: Scene) -> list[Frame]:
    """The recall of the scene's cue or, if it has none, the learning of its last layer."""
    if scene.cue:
        return recalling(scene, scene.cue_name or verbatim(scene.cue))
    layer = scene.layers[-1]
    return learning(layer, scene.layers[-2].memory if layer.cues else None, layer.cues)


def learning(
    layer: Layer, first: Memory | None = None, cues: tuple[Pattern, ...] = ()
) -> list[Frame]:
    """Each pair, before and after. Behind a `first` layer, its cue is recalled through that."""
    frames = []
    for index, trace in enumerate(trace_learning(layer.start, layer.pairs)):
        given, taught = layer.names[index]
        title = Message("course.pair", given=given, taught=taught)
        lead = Message("course.pair_of", number=index + 1, count=len(layer.pairs), pair=title)
        if first:
            relay = (RecallTrace(first, cues[index]), Step.FIRE)
            told = Message("course.relay", given=given, middle=trace.pair[0], taught=taught)
            frames.append(Frame((relay, (trace, 0)), 0, given, told, index))
            frames.append(
                Frame((relay, (trace, 1)), 1, title, then(lead, narrate(trace, 1)), index)
            )
        else:
            for step in (0, 1) if index == 0 else (1,):
                told = then(lead, narrate(trace, step))
                frames.append(Frame(((trace, step),), 0, title, told, index))
    return frames


def recalling(scene: Scene, cue: Message) -> list[Frame]:
    """Each step in each layer. One layer's output is the next one's cue."""
    recalls, frames = scene.recalls, []
    for depth, recall in enumerate(recalls):
        title = Message("course.recall_of", cue=cue)
        last = Step.COMPARE if recall.target else Step.FIRE
        if depth == len(recalls) - 1:
            last = min(last, scene.last_step)
        for step in range(Step.ROWS, last + 1):
            views: tuple[View, ...] = (
                *((earlier, Step.FIRE) for earlier in recalls[:depth]),
                (recall, step),
                *((later.memory, 0) for later in recalls[depth + 1 :]),
            )
            relayed = Message("course.relayed", middle=recall.cue)
            told = then(relayed if depth and step == Step.ROWS else None, narrate(recall, step))
            frames.append(Frame(views, depth, title, told))
    return frames


def frame_of_mistake(
    frames: list[Frame], focus: Focus | None, wrong: tuple[tuple[int, int], ...]
) -> Frame:
    """The frame that shows where an answer goes wrong; the last one if it is right."""
    last = frames[-1]
    if focus is None:
        return last
    own = [frame for frame in frames if frame.active == last.active]
    if focus.step is not None:
        return next((f for f in own if f.views[f.active][1] == focus.step), last)
    frame = next((f for f in reversed(own) if f.pair == focus.pair), last)
    # The other wrong cells may not be set yet at this pair, and would look right.
    marked = wrong if frame is last else [focus.cell] if focus.cell else []
    return replace(frame, marked=frozenset(marked))
