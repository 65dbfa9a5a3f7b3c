"""Exercise 1.1 as check50 checks: the least that a teacher would write to grade it there."""

from pathlib import Path

import yaml

import check50

INPUT, OUTPUT = "10110", "1001"


def answer(key):
    return yaml.load(Path("answers.yaml").read_bytes(), yaml.CBaseLoader)["1.1"][key]


def expect(key, right):
    if "".join(answer(key).split()).rstrip("%") != right:
        raise check50.Failure(f"{key} is wrong")


@check50.check()
def matrix():
    """the weights"""
    expect("matrix", "".join(OUTPUT if bit == "1" else "0000" for bit in INPUT))


@check50.check()
def recall():
    """the recalled pattern"""
    expect("recall", OUTPUT)


@check50.check()
def percent():
    """the percentage"""
    expect("percent", "100")
