"""Damaging answer files at random, and what must hold of the outcome."""

from tests.marked import mark

PIECES = [
    *(bytes([byte]) for byte in b"01 \t\n\r:#|>-[]{}(),;&*!\"'%?\\.\x1b\x81\xff"),
    *(b"none", b"1e99", b"&a ", b"*a", b"\n1.3:\n", b"\n  matrix:", b"\n  explanation: ", b"```"),
    "\u202e".encode(),
]


def mutate(data, rng):
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at, lines = rng.randrange(len(data) + 1), data.split(b"\n")
        i, j = rng.randrange(len(lines)), rng.randrange(len(lines))
        match rng.randrange(5):
            case 0:
                data = data[:at] + rng.choice(PIECES) + data[at:]
            case 1:
                data = data[:at] + rng.choice(PIECES) + data[at + 1 :]
            case 2:
                data = data[:at] + data[at + rng.choice([1, 1, 2, 8, 500]) :]
            case 3:
                data = b"\n".join([*lines[:i], lines[j], *lines[i:]])
            case _:
                data = b"\n".join([*lines[:i], *lines[i + 1 :]])
    return data


def check_outcome(data):
    record = mark(data)
    if record.status == "unreadable":
        whole_file = (
            "reading.not_text",
            "reading.is_",
            "reading.too_many_lines",
            "common.too_large",
        )
        assert record.score is None
        assert record.line or record.message.id.startswith(whole_file), data
    else:
        assert 0 <= record.score <= record.max_score
        for item in record.marks:
            assert item.status == "missing" or item.line, data
            assert item.status != "correct" or not item.diagnosis, data
            assert "\x1b" not in item.message.text("en")
    return record.status
