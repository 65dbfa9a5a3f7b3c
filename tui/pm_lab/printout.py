"""What `willshaw experiment` prints: a table or JSON."""

import json
from dataclasses import asdict
from textwrap import fill

from engine.pm.codes import Measures, mean, spread
from engine.pm.experiment import Run
from engine.pm.recipe import Recipe
from grader.i18n import Language, Message, then
from tui.pm_lab.figures import fixed, with_spread
from tui.pm_lab.thesis import LETTERS, PIXELS, PUBLISHED, RANK, baseline
from tui.pm_lab.thesis import PUBLISHED_PIXEL_REDUNDANCY as THESIS_PIXELS

Results = dict[Recipe, list[Run]]


def as_json(results: Results, seed: int) -> str:
    """One object for one experiment; a list of them for several."""
    reports = []
    for recipe, runs in results.items():
        found, published = [run.measures for run in runs], PUBLISHED.get(recipe.units)
        each = [{**r.measures._asdict(), "tries": r.tries, "keeps_all": r.keeps_all} for r in runs]
        reports.append(
            {
                **mean(found)._asdict(),
                **asdict(recipe),
                "seed": seed,
                "spread": spread(found)._asdict(),
                "published": published._asdict() if published else None,
                "untrained": baseline(recipe.units, recipe.method)._asdict(),
                "entropy": LETTERS.entropy,
                "pixel_redundancy": PIXELS.redundancy,
                "each_run": each,
            }
        )
    return json.dumps(reports if len(reports) > 1 else reports[0], indent=2)


def as_text(results: Results, seed: int, lang: Language) -> str:
    first = next(iter(results))
    heading = Message(f"experiment.{first.method}", **asdict(first), seed=seed)
    noise = Message("experiment.noise", noise=first.noise) if first.noise else None
    notes = [_restarts(recipe, runs) for recipe, runs in results.items() if recipe.tries > 1]
    if first.runs > 1:
        notes.insert(0, Message("experiment.spread"))
    if any(recipe.units in PUBLISHED for recipe in results):
        notes.append(Message("experiment.published_d"))
    notes.append(
        Message(
            "experiment.letters",
            entropy=fixed(LETTERS.entropy, lang),
            pixels=fixed(PIXELS.redundancy, lang, 2),
            thesis=THESIS_PIXELS,
            rank=fixed(RANK.redundancy, lang),
        )
    )
    if not first.as_in_thesis:
        notes.append(Message("experiment.not_for_exercises"))
    parts = [then(heading, noise).text(lang), _table(results, lang), *(n.text(lang) for n in notes)]
    return "\n".join(fill(line, 79) for line in "\n\n".join(parts).splitlines())


def _table(results: Results, lang: Language) -> str:
    def say(id: str) -> str:
        return Message(id).text(lang)

    rows = [[say("experiment.units"), "", *(say(f"experiment.{one}") for one in Measures._fields)]]
    for recipe, runs in results.items():
        ours = with_spread([run.measures for run in runs], lang)
        rows.append([str(recipe.units), say(f"experiment.row_{recipe.method}"), *ours])
        if published := PUBLISHED.get(recipe.units):
            i, r, d = (fixed(value, lang, 2) for value in published)
            rows.append(["", say("experiment.published"), i, r, f"{d} *"])
        untrained = baseline(recipe.units, recipe.method)
        rows.append(
            ["", say("experiment.untrained"), *(fixed(value, lang, 2) for value in untrained)]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("   ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _restarts(recipe: Recipe, runs: list[Run]) -> Message:
    tries = [run.tries for run in runs if run.keeps_all]
    if not tries:
        return Message("experiment.none_kept", units=recipe.units, most=recipe.tries)
    kept = Message(
        "experiment.kept", units=recipe.units, kept=len(tries), runs=len(runs), tries=tries
    )
    rest = Message("experiment.rest", most=recipe.tries)
    return then(kept, rest if len(tries) < len(runs) else None)
