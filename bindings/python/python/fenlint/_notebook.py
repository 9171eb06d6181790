"""A report as HTML. It has no script and no style sheet, which a notebook may strip."""

from html import escape

# Both sides get the filled shapes, which can be coloured. U+FE0E stops the pawn from being drawn as an emoji.
_SHAPES = {"k": "♚", "q": "♛", "r": "♜", "b": "♝", "n": "♞", "p": "♟\ufe0e"}
_FILES = "abcdefgh"

_CELL = "width:32px;height:32px;line-height:32px;text-align:center"
_LABEL = f"{_CELL};font-size:11px;opacity:.7"
_LIGHT, _DARK, _MARKED, _UNREAD = "#eed8b4", "#b98b64", "#e8604c", "#aaa"
_WHITE_MAN = "color:#fff;text-shadow:0 0 1px #000,0 0 1px #000,0 0 1px #000"
_BLACK_MAN = "color:#000"


def page(men: dict[str, str | None], marked: set[str], words: str) -> str:
    """The board beside `words`. `men` has each square that can be read, with the letter of its man."""
    board = _board(men, marked) if men else ""
    text = f'<pre style="margin:0;line-height:1.2;white-space:pre;overflow-x:auto">{escape(words)}</pre>'
    # The classes keep MathJax from reading a `$` in the user's text as mathematics.
    frame = 'class="tex2jax_ignore mathjax_ignore" style="display:flex;flex-wrap:wrap;gap:16px;align-items:flex-start"'
    return f"<div {frame}>{board}{text}</div>"


def _board(men: dict[str, str | None], marked: set[str]) -> str:
    rows = [
        _label(str(rank)) + "".join(_square(file, rank, men, marked) for file in _FILES) for rank in range(8, 0, -1)
    ]
    rows.append(_label("") + "".join(_label(file) for file in _FILES))
    return '<div dir="ltr">' + "".join(f'<div style="display:flex">{row}</div>' for row in rows) + "</div>"


def _label(text: str) -> str:
    return f'<div style="{_LABEL}">{text}</div>'


def _square(file: str, rank: int, men: dict[str, str | None], marked: set[str]) -> str:
    name = f"{file}{rank}"
    if name not in men:
        return f'<div title="{name}: cannot be read" style="{_CELL};background:{_UNREAD};color:#000">?</div>'
    background = _DARK if (_FILES.index(file) + rank) % 2 else _LIGHT
    if name in marked:
        background = _MARKED
    letter = men[name] or ""
    ink = _WHITE_MAN if letter.isupper() else _BLACK_MAN
    title = f"{name}: {letter}" if letter else name
    style = f"{_CELL};font-size:27px;background:{background};{ink}"
    return f'<div title="{title}" style="{style}">{_SHAPES.get(letter.lower(), "")}</div>'
