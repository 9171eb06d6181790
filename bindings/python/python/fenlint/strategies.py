"""Hypothesis strategies, for fuzzing any code that reads or writes FEN. A failure shrinks to a plainer value."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from fenlint._extras import extra
from fenlint._native import Tape
from fenlint._results import Outcome
from fenlint._settings import Variant

with extra("hypothesis"):
    from hypothesis import strategies as st

__all__ = ["Broken", "Game", "Impossible", "broken", "en_passant", "games", "impossible", "reachable", "well_formed"]

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class Game:
    """A legal game. The moves are in UCI; in Chess960 the king castles by taking its rook."""

    start: str
    moves: list[str]
    end: str


@dataclass(frozen=True, slots=True)
class Broken:
    """A FEN with one mistake, at `text[start:end]`. A lenient parser may accept it, whatever its group."""

    text: str
    rule: str
    group: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Impossible:
    """A well-formed FEN that no game reaches, and the one `position` or `history` rule that it breaks."""

    fen: str
    rule: str
    group: str


def games(variant: Variant | None = None) -> st.SearchStrategy[Game]:
    """Legal games of up to 240 half-moves, with castling, promotion and en passant more often than chance gives."""
    Tape(b"", variant)  # A bad argument raises here, and not inside a test.
    return _games(variant)


def reachable(variant: Variant | None = None) -> st.SearchStrategy[str]:
    """The last positions of `games`. They name the en-passant square after every double push."""
    return games(variant).map(lambda game: game.end)


def well_formed() -> st.SearchStrategy[str]:
    """Any FEN that the grammar accepts. Most are impossible positions. A failure shrinks towards an empty board."""
    return _well_formed()


def en_passant(outcome: Outcome | None = None) -> st.SearchStrategy[str]:
    """Positions without a warning in which one pawn stands beside the pushed one, and its capture has `outcome`."""
    return _from_tape(lambda tape: tape.en_passant(outcome))


def broken(variant: Variant | None = None) -> st.SearchStrategy[Broken]:
    """Reachable positions, written with one mistake."""
    return _from_tape(lambda tape: Broken(*tape.broken()), variant)


def impossible(variant: Variant | None = None) -> st.SearchStrategy[Impossible]:
    """Well-formed FENs that no game of `variant` reaches."""
    return _from_tape(lambda tape: Impossible(*tape.impossible()), variant)


# A generator makes its choices by reading a tape. Each is a draw of its own, so Hypothesis can lower or delete it.
_CHOICE_BYTES = 4
_CHOICES = st.binary(min_size=_CHOICE_BYTES, max_size=_CHOICE_BYTES)
_FIRST_CHOICE = bytes(_CHOICE_BYTES)
_LONGEST_TAPE = 512 * _CHOICE_BYTES
_CHOICES_BETWEEN_TRIALS = 8
_EVERY_MAN = b"\x01" * 64


def _both_endings(drawn: bytes, variant: Variant | None) -> tuple[Tape, Tape]:
    """The tape that goes on with the first of every choice, and the one that goes on with the last."""
    return Tape(drawn, variant), Tape(drawn.ljust(_LONGEST_TAPE, b"\xff"), variant)


def _draw_tape(
    draw: st.DrawFn, make: Callable[[Tape], object], variant: Variant | None, stop: bytes | None = None
) -> bytes:
    """Choices until they settle what `make` gives, or until `stop`. So a plainer value is a shorter draw."""
    drawn = b""
    while True:
        for _ in range(_CHOICES_BETWEEN_TRIALS):
            choice = draw(_CHOICES)
            if choice == stop:
                return drawn
            drawn += choice
        first, last = _both_endings(drawn, variant)
        if make(first) == make(last):
            return drawn


def _from_tape(make: Callable[[Tape], _Value], variant: Variant | None = None) -> st.SearchStrategy[_Value]:
    """The values that `make` gives for tapes of random choices."""
    make(Tape(b"", variant))  # A bad argument raises here, and not inside a test.

    @st.composite
    def values(draw: st.DrawFn) -> _Value:
        return make(Tape(_draw_tape(draw, make, variant), variant))

    return values()


@st.composite
def _well_formed(draw: st.DrawFn) -> str:
    """No change to a tape takes off one man and leaves the others, so each man has a byte that can shrink to zero."""
    drawn = _draw_tape(draw, lambda tape: tape.well_formed(_EVERY_MAN), None)
    kept = draw(st.binary(min_size=len(_EVERY_MAN), max_size=len(_EVERY_MAN)))
    return Tape(drawn, None).well_formed(kept)


@st.composite
def _games(draw: st.DrawFn, variant: Variant | None) -> Game:
    """The moves that the drawn choices settle.

    Shrinking tries zero for each draw. Here a zero ends the game, so every beginning of a failing game is tried.
    """
    first, last = _both_endings(_draw_tape(draw, Tape.reachable, variant, stop=_FIRST_CHOICE), variant)
    (moves, positions), (other_moves, _) = first.game(), last.game()
    settled = 0
    for move, other_move in zip(moves, other_moves, strict=False):
        if move != other_move:
            break
        settled += 1
    return Game(positions[0], moves[:settled], positions[settled])
