"""Putting Python's parameters into a drawn report, whose advice names none."""

import re

from fenlint._native import Engine

# Between two words of a help: a space, or a new row with its margin.
_GAP = r"(?: |\n +│ +)"
# The help is the last thing in a frame. The rule that closes the frame is as wide as its margin.
_CLOSING_ROW = r"(?P<closing>\n(?P<margin> *─+)╯)"
_UNDER_THE_HELP = "│" + " " * len(" Help: ")


def with_parameters(drawn: str, engine: Engine, text: str) -> str:
    """`drawn`, which is about `text`, with each piece of advice in Python's words and on a row of its own."""
    for plain, for_python in engine.advice(text):
        drawn = _reword(drawn, plain, for_python)
    return drawn


def _reword(drawn: str, plain: str, for_python: str) -> str:
    def on_its_own_row(found: re.Match[str]) -> str:
        return f";\n{' ' * len(found['margin'])}{_UNDER_THE_HELP}{for_python}{found['closing']}"

    words = _GAP.join(map(re.escape, plain.split()))
    return re.sub(f";{_GAP}{words}{_CLOSING_ROW}", on_its_own_row, drawn)
