"""`willshaw capacity`: how many pairs a memory holds, by the formula and by trying it."""

import json
from typing import Annotated, Any

import typer

from grader.commands.shared import JsonOption, LangOption, language
from grader.wording import Language, Message, Refusal

MOST_NODES, MOST_ACTIVE, MOST_PAIRS = 10**9, 1000, 10**18
SIMULATED_NODES, SIMULATED_BITS = 20_000, 16_000_000  # bits: pairs × active

EXAMPLES = """\b
Examples:
  willshaw capacity --nodes 1000 --active 10 --cue 5
  willshaw capacity --nodes 1024 --active 10 --cue 10 --pairs 5000 --json
  willshaw capacity --nodes 1000000 --active 20 --cue 10 --formula-only"""


def capacity(
    nodes: Annotated[int, typer.Option(metavar="N", help="Nodes in each of the two layers.")],
    active: Annotated[int, typer.Option(metavar="K", help="Active nodes in each pattern.")],
    cue: Annotated[int, typer.Option(metavar="Z", help="How many of those the cue holds.")],
    pairs: Annotated[
        int | None, typer.Option(metavar="M", help="Give the errors at this load, not at capacity.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", min=0, help="Repeat a simulation exactly.")
    ] = None,
    formula_only: Annotated[bool, typer.Option("--formula-only", help="Do not simulate.")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Work out how many random pairs a Willshaw memory holds.

    An exact formula gives the answer, and a simulation checks it.
    The memory counts as full at one false node for every hundred nodes that should fire.
    """
    lang = language(lang)
    _within("--nodes", nodes, 2, MOST_NODES)
    _within("--active", active, 1, min(nodes - 1, MOST_ACTIVE), "capacity.why_active")
    _within("--cue", cue, 1, active, "capacity.why_cue")
    if pairs is not None:
        _within("--pairs", pairs, 1, MOST_PAIRS)

    import numpy as np

    from engine.capacity import Design, simulate

    design = Design(nodes, active, cue)
    if not design.fills_up:
        raise Refusal(Message("capacity.never_full", active=active, nodes=nodes))
    pairs, measured = pairs or design.capacity, None
    if not formula_only:
        if nodes > SIMULATED_NODES or pairs * active > SIMULATED_BITS:
            most = _grouped(SIMULATED_NODES, lang), _grouped(SIMULATED_BITS // active, lang)
            raise Refusal(Message("capacity.too_large", nodes=most[0], pairs=most[1]))
        measured = simulate(design, pairs, np.random.default_rng(seed))
    result = {
        "nodes": nodes,
        "active": active,
        "cue": cue,
        "capacity": design.capacity,
        "pairs": pairs,
        "predicted_errors": design.errors(pairs),
        "measured_errors": measured and measured.errors,
        "standard_error": measured and measured.standard_error,
        "cues": measured and measured.cues,
        "weights_set": design.weights_set(pairs),
        "bits_per_synapse": design.bits_per_synapse(pairs),
    }
    print(json.dumps(result) if as_json else _report(result, lang))


def _within(option: str, value: int, least: int, most: int, why: str | None = None) -> None:
    if not least <= value <= most:
        message = Message("capacity.range", option=option, value=value, least=least, most=most)
        raise Refusal(
            Message("common.then", first=message, second=Message(why)) if why else message
        )


def _report(result: dict[str, Any], lang: Language) -> str:
    values = {
        name: _grouped(value, lang) if isinstance(value, int) else value
        for name, value in result.items()
    }
    values["percent_set"] = round(100 * result["weights_set"], 1)
    lines = [Message("capacity.report", **values)]
    if result["cues"]:
        lines.append(Message("capacity.report_measured", **values))
    return "\n".join(line.text(lang) for line in lines)


def _grouped(count: int, lang: Language) -> str:
    return f"{count:,}".replace(",", "," if lang == "en" else ".")
