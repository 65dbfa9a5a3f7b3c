"""`willshaw capacity`: how many pairs a memory holds, by the formula and by trying it."""

import json
from typing import Annotated, Any

import typer

from grader.cli.shared import JsonOption, LangOption, language
from grader.common.messages import Language, Message, Refusal, then

MOST_NODES, MOST_ACTIVE, MOST_PAIRS = 10**9, 1000, 10**18
SIMULATED_NODES, SIMULATED_PAIRS = 20_000, 1_500_000
SIMULATED_BITS = 16_000_000  # pairs × active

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
    _within("--active", active, 1, min(nodes - 1, MOST_ACTIVE), Message("capacity.why_active"))
    _within("--cue", cue, 1, active, Message("capacity.why_cue"))
    if pairs is not None:
        _within("--pairs", pairs, 1, MOST_PAIRS)

    from engine.capacity import Design

    design = Design(nodes, active, cue)
    if not design.fills_up:
        raise Refusal(Message("capacity.never_full", active=active, nodes=nodes))
    pairs, measured = pairs or design.capacity, None
    if not formula_only:
        most = min(SIMULATED_PAIRS, SIMULATED_BITS // active)
        if nodes > SIMULATED_NODES or pairs > most:
            limits = _formatted({"nodes": SIMULATED_NODES, "pairs": most}, lang)
            raise Refusal(Message("capacity.too_large", **limits))

        import numpy as np

        from engine.simulation import simulate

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


def _within(option: str, value: int, least: int, most: int, why: Message | None = None) -> None:
    if not least <= value <= most:
        message = Message("capacity.range", option=option, value=value, least=least, most=most)
        raise Refusal(then(message, why))


def _report(result: dict[str, Any], lang: Language) -> str:
    percent = float(f"{100 * result['weights_set']:.3g}")
    values = _formatted({**result, "percent_set": percent}, lang)
    lines = [Message("capacity.report", **values)]
    if result["cues"]:
        lines.append(Message("capacity.report_measured", **values))
    return "\n".join(line.text(lang) for line in lines)


def _formatted(values: dict[str, Any], lang: Language) -> dict[str, Any]:
    """Counts in groups of three digits, and an exponent where four decimals would show only 0."""
    separators = {} if lang == "en" else str.maketrans(",.", ".,")

    def written(value: Any) -> Any:
        if isinstance(value, int):
            return f"{value:,}".translate(separators)
        return f"{value:.1e}".translate(separators) if value and value < 0.0001 else value

    return {name: written(value) for name, value in values.items()}
