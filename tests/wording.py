"""What people write around an answer, in English, Dutch and German. Nothing here knows the reader.

In each wrapper, `{a}` is the value that the writer means, and `{b}` is another one.
"""

PLAIN = [
    *("{a}", "{a}.", "The answer is {a}", "answer: {a}", "Antwoord: {a}", "Die Antwort ist {a}."),
    *("I think {a}", "{a}, I guess", "volgens mij {a}", "ich glaube {a}", "{a} (see above)"),
    *("{a} (zie boven)", "{a} (siehe oben)", "so {a}", "dus {a}", "also {a}", "{a}!", "{a} :)"),
    *("{a}...", "{a} ({a})", "{a}, yes {a}", "→ {a}", "**{a}**", "{a}, because the rows overlap"),
    *("{a}, want de rijen overlappen", "{a}, weil die Zeilen sich überlappen"),
]
MEANT_FIRST = [
    *("{a}, not {b}", "{a} (not {b})", "{a} (instead of {b})", "{a} rather than {b}"),
    *("{a}, because {b} is wrong", "{a} (I had {b} first)", "{a} (was {b})", "{a} <- {b}"),
    *("{a}, niet {b}", "{a} in plaats van {b}", "{a}, want {b} is fout", "{a} (eerst {b})"),
    *("{a}, nicht {b}", "{a} statt {b}", "{a}, weil {b} falsch ist", "{a} (vorher {b})"),
]
MEANT_LAST = [
    *("not {b} but {a}", "{b}... no, {a}", "{b}, actually {a}", "{b} no wait {a}", "{b} -> {a}"),
    *("{b} (sorry, {a})", "{b} (edit: {a})", "{b}. Correction: {a}", "~~{b}~~ {a}", "{b} *{a}"),
    *("{b}, because... hmm, make that {a}", "{b} because I misread, it is {a}", "wrong: {b}; {a}"),
    *("{b}, because it is {a}", "{b}\n    {a} is what I mean", "{b} is what I expected, got {a}"),
    *("niet {b} maar {a}", "{b}, nee toch {a}", "{b}, want eh, ik bedoel {a}", "{b} (moet {a})"),
    *("nicht {b}, sondern {a}", "{b}, ach nein, {a}", "{b}, weil, Moment, doch {a}"),
]
# These give no value at all, or leave two open.
DENIED = [
    *("not {b}", "it isn't {b}", "anything but {b}", "never {b}", "hardly {b}", "no way it's {b}"),
    *("below {b}", "almost {b}", "the opposite of {b}", "< {b}", "¬{b}"),
    *("!= {b}", "≠ {b}", "!not {b}"),
    *("{b} is wrong", "{b} (wrong)", "{b} (not)", "{b}, not!", "wrong: {b}", "old answer = {b}"),
    *("{b}, because I was mistaken, scratch that", "{b} because the opposite holds", "{b}?"),
    *("{b}, because it is the other way round", "{b}, since that is not so", "{b} (just kidding)"),
    *("niet {b}", "allesbehalve {b}", "{b} is fout", "{b} klopt niet", "{b}, want grapje"),
    *("{b}, omdat ik me vergis, andersom dus", "nicht {b}", "keinesfalls {b}", "{b} stimmt nicht"),
    *("{b}, denn das Gegenteil gilt", "falsch: {b}", "{b} (gestrichen)", "{b} ❌", "~~{b}~~"),
]
UNDECIDED = [
    *("{a} or {b}", "{a}/{b}", "{a}, {b}", "{a}; {b}", "{a} ({b})", "{a} = {b}", "{a} and {b}"),
    *("{a}, maybe {b}", "{a} (or {b}?)", "either {a} or {b}", "{a} unless {b}", "{a} to {b}"),
    *("{a} of {b}", "{a}, misschien {b}", "{a} oder {b}", "{a} bzw. {b}", "{a}, vielleicht {b}"),
]
OPENERS = ["hmm, ", "ok so ", "well ", "Result: ", "nou, ", "eh ", "na ja, ", "Ergebnis = "]
CLOSERS = [" lol", " (Q3)", ", thanks", " with 8 bits", " denk ik", " hoor", ", oder", " halt"]


def wrapped(meant, other, rng):
    """Words around two values, and whether they give `meant` as the answer."""
    group = rng.choice([PLAIN, PLAIN, MEANT_FIRST, MEANT_LAST, DENIED, UNDECIDED])
    gives_meant = group not in (DENIED, UNDECIDED)
    if not gives_meant and rng.random() < 0.5:
        meant, other = other, meant
    text = rng.choice(group).format(a=meant, b=other)
    if rng.random() < 0.15:
        text = rng.choice(OPENERS) + text
    if rng.random() < 0.15:
        text += rng.choice(CLOSERS)
    return rng.choice([str, str, str, str.upper, str.capitalize])(text), gives_meant
