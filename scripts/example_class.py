"""Write docs/example-class: synthetic students under Canvas's file names, and their gradebook.

python -m scripts.example_class
"""

import csv
import shutil
from pathlib import Path
from random import Random

from grader.answers import synthetic
from grader.assignment.load import load_assignment
from grader.assignment.model import Assignment

FOLDER = Path(__file__).parent.parent / "docs" / "example-class"

NAMES = """Aydin, Elif; Bakker, Sem; Chen, Wei; de Vries, Zoë; Fischer, Jürgen; Haddad, Noor;
    Jansen, Femke; Kowalski, Ola; Mensah, Kofi; O'Neil, Pat; Rossi, Luca; Silva, Inês"""
EXPLANATIONS = {
    "1.2c.explanation": [
        "The disjunction uses the rows of A and B, so they recall alike.",
        "Teaching D fills the rows that hold C. Other patterns cannot help.",
        "My patterns overlap too much. Longer ones would work.",
        "XOR is not linear.",
    ],
    "1.3.explanation": [
        "The disjunction's middle pattern is a smaller cue, so C stays on.",
        "Only if D is empty or contains C.",
        "Two layers can always do XOR.",
    ],
    "pm.explanation": [
        "More units keep more information, but repeat each other more.",
        "I goes up a little and R a lot. Training mostly raises I.",
        "More units are better.",
    ],
}
COPIED = (
    "When the disjunction is learned, the weights of A and of B are changed as well, and a weight"
    " can never be unlearned, so afterwards the three inputs all look the same to the network."
)


def with_slips(assignment: Assignment, rng: Random, student_id: str) -> dict[str, str]:
    """One student's answers. The less careful they are, the more slips they make."""
    texts, carelessness = synthetic.answers(assignment, rng, student_id), rng.random()
    rows = [row.split() for row in texts["1.1.matrix"].split("\n")]
    misconceptions = {
        "1.1.matrix": "\n".join(map(" ".join, zip(*rows, strict=True))),
        "1.1.percent": "50",
        "1.2b.recall_A": texts["1.2.C"],
        "pm8.dependency": "1.27",
    }
    for key, question in assignment.questions.items():
        if key in misconceptions and rng.random() < 0.7 * carelessness:
            texts[key] = misconceptions[key]
        elif question.form == "prose":
            texts[key] = rng.choice(EXPLANATIONS[key])
        elif (question.needs or question.form == "number") and rng.random() < 0.3 * carelessness:
            texts[key] = _flipped(texts[key], rng) if question.form in ("matrix", "pattern") else ""
    return texts


def _flipped(bits: str, rng: Random) -> str:
    at = rng.choice([at for at, bit in enumerate(bits) if bit in "01"])
    return f"{bits[:at]}{1 - int(bits[at])}{bits[at + 1 :]}"


def main() -> None:
    assignment, rng = load_assignment(), Random(1)
    submissions = FOLDER / "submissions"
    shutil.rmtree(submissions, ignore_errors=True)
    submissions.mkdir(parents=True)
    names = [name.strip() for name in NAMES.split(";")]
    ids = [f"0{270001 + n}" for n in range(len(names))]
    students = [with_slips(assignment, rng, id) for id in ids]
    students[1]["1.2c.explanation"] = COPIED
    students[6] = students[1] | {"1.1.percent": "100"}

    def hand_in(n: int, upload: int, file: str, texts: dict[str, str], start: str = "") -> None:
        account = "".join(filter(str.isalpha, names[n].lower()))
        identity = {"name": " ".join(reversed(names[n].split(", "))), "id": ids[n]}
        text = start + synthetic.answer_file(assignment, identity | texts)
        (submissions / f"{account}_{501 + n}_{upload}_{file}").write_text(text, "utf-8")

    for n in (0, 1, 3, 4, 5, 6, 7, 10):
        hand_in(n, 9000 + n, "answers.yaml.txt" if n == 4 else "answers.yaml", students[n])
    hand_in(2, 9100, "answers-1.yaml", students[2] | {"1.1.percent": "100"})
    hand_in(8, 9008, "answers.yaml", students[8] | {"1.1.recall": "one and four"})
    hand_in(9, 9009, "answers.yaml", students[9], start="{\\rtf1\\ansi ")  # as TextEdit saves it

    with (FOLDER / "gradebook.csv").open("w", encoding="utf-8", newline="") as file:
        gradebook = csv.writer(file, lineterminator="\n")
        gradebook.writerow(
            ["Student", "ID", "SIS User ID", "Section", "Quiz (71)", "Willshaw (72)"]
        )
        gradebook.writerow(["    Points Possible", "", "", "", "5.00", "20.00"])
        for n, name in enumerate(names):
            gradebook.writerow([name, 501 + n, ids[n], "Synthetic", f"{rng.randint(2, 5)}.00", ""])


if __name__ == "__main__":
    main()
