"""Measures, codes and weights as tables, for plotting in another program."""

import csv
import io
from collections.abc import Iterator, Mapping
from pathlib import Path

import xlsxwriter  # type: ignore[import-untyped]

from engine.pm.codes import Floats, Measures, encode, measure
from engine.pm.experiment import Recipe
from engine.pm.sensitivity import sensitivity
from grader.common.messages import Message, Refusal, plain
from grader.common.storage import disk_problem, replacing
from grader.reports.grade_list import text_cell
from tui.training.data_sets import DataSet

SHEET_ROWS = 1_048_576
Rows = Iterator[list[str | float]]
Trained = Mapping[Recipe, Floats]  # the weights of each experiment: [run, input or bias, unit]


def save_results(path: Path, data: DataSet, seed: int, trained: Trained) -> list[Path]:
    """Write a workbook if `path` ends in .xlsx, and else a folder of three CSV files.

    Returns the files. Raises Refusal, and never replaces a file.
    """
    files = check_destination(path, data, sum(map(len, trained.values())))
    tables = {
        "measures": _measures(data, seed, trained),
        "codes": _codes(data, trained),
        "weights": _weights(data, trained),
    }
    try:
        files[0].parent.mkdir(parents=True, exist_ok=True)
        if _is_workbook(path):
            _write_workbook(path, tables)
        else:
            for file in files:
                _write_csv(file, tables[file.stem])
    except OSError as error:
        raise Refusal(disk_problem(error)) from error
    return files


def check_destination(path: Path, data: DataSet, runs: int) -> list[Path]:
    """The files that saving would write. Call it before training, so that a refusal costs none."""
    files = [path / f"{table}.csv" for table in ("measures", "codes", "weights")]
    if _is_workbook(path):
        files = [path]
        if runs * len(data.pattern_names) >= SHEET_ROWS:
            raise Refusal(Message("pm_data.sheet_rows", rows=SHEET_ROWS))
    in_the_way = [folder for folder in files[0].parents if folder.is_file()]
    if in_the_way := in_the_way or [file for file in files if file.exists()]:
        raise Refusal(Message("pm_data.exists", file=in_the_way[0]))
    return files


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def _networks(trained: Trained) -> Iterator[tuple[Recipe, int, Floats]]:
    for recipe, networks in trained.items():
        for run, weights in enumerate(networks, 1):
            yield recipe, run, weights


def _measures(data: DataSet, seed: int, trained: Trained) -> Rows:
    yield ["units", "run", "method", "seed", *Measures._fields, "sensitivity"]
    source = data.source
    for recipe, run, weights in _networks(trained):
        found = measure(encode(weights, source.pixels), source.probabilities)
        yield [recipe.units, run, recipe.method, seed, *found, sensitivity(source, weights)]


def _codes(data: DataSet, trained: Trained) -> Rows:
    """Each bit has a column, because a spreadsheet would read the word 0010 as ten."""
    bits = range(1, max(recipe.units for recipe in trained) + 1)
    yield ["units", "run", "name", "probability", *(f"bit_{bit}" for bit in bits)]
    names, shares = list(map(plain, data.pattern_names)), data.source.probabilities.tolist()
    for recipe, run, weights in _networks(trained):
        code = encode(weights, data.source.pixels).astype(int).tolist()
        for name, probability, word in zip(names, shares, code, strict=True):
            yield [recipe.units, run, name, probability, *word, *[""] * (len(bits) - len(word))]


def _weights(data: DataSet, trained: Trained) -> Rows:
    names = data.input_names or [""] * data.source.pixels.shape[1]
    inputs = [plain(name) or f"input_{number}" for number, name in enumerate(names, 1)]
    yield ["units", "run", "unit", *inputs, "bias"]
    for recipe, run, weights in _networks(trained):
        for unit, own in enumerate(weights.T.tolist(), 1):
            yield [recipe.units, run, unit, *own]


def _write_csv(file: Path, rows: Rows) -> None:
    with replacing(file) as stream:
        text = io.TextIOWrapper(stream, "utf-8-sig", newline="")  # Excel needs the mark
        csv.writer(text).writerows(
            [text_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
        text.detach()


def _write_workbook(file: Path, tables: Mapping[str, Rows]) -> None:
    packed = io.BytesIO()
    with xlsxwriter.Workbook(packed, {"constant_memory": True}) as book:
        for name, rows in tables.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    if not isinstance(cell, str):
                        sheet.write_number(number, column, cell)
                    elif cell:
                        sheet.write_string(number, column, cell)
    with replacing(file) as stream:
        stream.write(packed.getbuffer())
