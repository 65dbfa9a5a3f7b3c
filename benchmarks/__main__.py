"""`python -m benchmarks [NAME ...]` times every feature, or the named ones, as a Markdown table."""

import sys
from importlib import import_module
from pathlib import Path

FOLDER = Path(__file__).parent
NAMES = sorted(
    path.stem for path in FOLDER.glob("[!_]*.py") if "\ndef measure(" in path.read_text("utf-8")
)

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
    print("| work | Willshaw Lab | peer | target | |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or NAMES:
        for row in import_module(f"benchmarks.{name}").measure():
            verdict = {True: "met", False: "**missed**", None: ""}[row.met]
            print(
                f"| {row.work} | {row.ours} | {row.peer} | {row.target} | {verdict} |", flush=True
            )
