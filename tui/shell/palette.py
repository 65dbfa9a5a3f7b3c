"""The styles that carry a meaning. They use the terminal's own 16 colours, light or dark.

Colour only repeats what a character already says. In CSS use `$primary` (inputs, focus), `$accent`
(outputs), `$success`, `$warning`, `$error`, and `text-style: dim` for what matters less.
"""

from dataclasses import replace

from rich.style import Style
from textual.theme import Theme

PLAIN = Style()
FAINT = Style(dim=True)
STRONG = Style(bold=True)
INPUT = Style(color="cyan", bold=True)
OUTPUT = Style(color="magenta", bold=True)
GOOD = Style(color="green", bold=True)
BAD = Style(color="red", bold=True)
NEW = Style(color="black", bgcolor="yellow")
NOTICE = Style(color="yellow", bold=True, reverse=True)
CURSOR = Style(reverse=True, dim=False)

THEME = Theme(
    name="willshaw",
    ansi=True,
    primary="ansi_cyan",
    secondary="ansi_blue",
    accent="ansi_magenta",
    warning="ansi_yellow",
    error="ansi_red",
    success="ansi_green",
    foreground="ansi_default",
    background="ansi_default",
    surface="ansi_default",
    panel="ansi_default",
    boost="ansi_default",
    variables={
        "ansi-background": "ansi_black",
        "ansi-foreground": "ansi_white",
        "border": "ansi_cyan",
        "border-blurred": "ansi_bright_black",
        "block-cursor-foreground": "ansi_black",
        "block-cursor-background": "ansi_cyan",
        "block-cursor-text-style": "none",
        "block-cursor-blurred-foreground": "ansi_default",
        "block-cursor-blurred-background": "ansi_default",
        "block-cursor-blurred-text-style": "bold",
        "input-cursor-background": "ansi_default",
        "input-cursor-foreground": "ansi_default",
        "input-cursor-text-style": "reverse",
        "input-selection-background": "ansi_cyan",
        "input-selection-foreground": "ansi_black",
        "screen-selection-background": "ansi_cyan",
        "screen-selection-foreground": "ansi_black",
        "scrollbar": "ansi_bright_black",
        "scrollbar-hover": "ansi_cyan",
        "scrollbar-active": "ansi_cyan",
        "scrollbar-background": "ansi_default",
        "scrollbar-background-hover": "ansi_default",
        "scrollbar-background-active": "ansi_default",
        "scrollbar-corner-color": "ansi_default",
    },
)

# Underlined as well, since Textual's lists ignore reverse video.
COLOURLESS_THEME = replace(
    THEME, variables=THEME.variables | {"block-cursor-text-style": "bold underline reverse"}
)
