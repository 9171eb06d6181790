"""What `check` returns, and what the other functions raise."""

import json
import reprlib
from functools import cached_property

from fenlint import _notebook, _results
from fenlint._native import Engine
from fenlint._results import AfterMoves, Diagnostic, EnPassant, Hint, Json, State, Status
from fenlint._settings import Variant, reading

_short = reprlib.Repr()
_short.maxstring = 120  # The longest FEN has 103 characters.


class Report:
    """What `check` found. It prints as carets, and a notebook shows its board.

    A warning proves that no game reaches the position; having none proves nothing.
    """

    text: str
    """The text that was checked. Moves that were given beside it follow after a comma."""
    status: Status
    """The worst of the diagnostics. This is the one to ask first."""
    valid: bool
    """Whether the text is well formed. An impossible position is, so see `status`."""
    fen: str | None
    """The six fields after the safe fixes, if they can be read with certainty. No move is played on them."""

    def __init__(self, text: str, engine: Engine, moves: str | None = None) -> None:
        self._engine = engine
        self._given = text, moves
        # The rest takes longer to build than the check itself, so it waits until it is asked for.
        self.status, self.valid, self.fen = engine.outline(text, moves)
        self.text = text if moves is None else f"{text},{moves}"

    @property
    def key(self) -> str | None:
        """The position of `fen`, as `fenlint.key` gives it."""
        return None if self.fen is None else reading().key(self.fen)

    @property
    def variant(self) -> Variant:
        """The variant that the position was held to."""
        variant: Variant = self._record["variant"]
        return variant

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """The findings in the order of the text, at most 32."""
        if self.status == "ok":
            return []
        return [_results.read_diagnostic(found) for found in self._record["diagnostics"]]

    @cached_property
    def hints(self) -> list[Hint]:
        """The likely causes, those that explain a warning first."""
        return [_results.read_hint(hint) for hint in self._record["hints"]]

    @cached_property
    def en_passant(self) -> EnPassant | None:
        """The en-passant verdict, if the board, the side and the square can be read with certainty."""
        examined = self._record["en_passant"]
        return _results.read_en_passant(examined) if examined else None

    @property
    def state(self) -> State | None:
        """Whether the side to move in `fen` is in check, mated or stalemated."""
        state: State | None = self._record["state"]
        return state

    @cached_property
    def after_moves(self) -> AfterMoves | None:
        """Where the moves of a UCI command or a game lead, if any was played."""
        after = self._record["after_moves"]
        return _results.read_after_moves(after) if after else None

    def explain(self) -> str:
        """All that `fenlint explain` prints: the answer, the carets, the fields, the board and the verdict."""
        return self._engine.explain(*self._given)

    def to_dict(self) -> Json:
        """The record that `fenlint explain --format json` prints, with every key that it has."""
        record: Json = json.loads(self._engine.record(*self._given))
        return record

    @cached_property
    def _record(self) -> Json:
        return self.to_dict()

    def __str__(self) -> str:
        return self._engine.carets(*self._given)

    def __repr__(self) -> str:
        rules = list(dict.fromkeys(found.rule for found in self.diagnostics))
        return f"Report({_short.repr(self.text)}, status={self.status!r}, rules={rules})"

    def _repr_html_(self) -> str:
        if after := self.after_moves:
            # Only an illegal move is about this board. The other findings are about the start.
            men, findings = self._engine.squares(after.fen), [it for it in self.diagnostics if it.group == "moves"]
            facts = {"Half-moves played": after.played, "FEN": after.fen, "State": after.state}
        else:
            # `position startpos` has a position, and no text of it.
            men = self._engine.squares(self._given[0]) or self._engine.squares(self.fen or "")
            findings = self.diagnostics
            facts = {"FEN": self.fen, "En passant": self.en_passant and self.en_passant.verdict, "State": self.state}
        marked = {square for found in findings for square in found.squares}
        known = [f"{name}: {value}" for name, value in facts.items() if value]
        return _notebook.page(dict(men), marked, "\n".join([str(self), "", *known]).rstrip())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return (self._given, self._engine) == (other._given, other._engine)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[type["Report"], tuple[str, Engine, str | None]]:
        text, moves = self._given
        return Report, (text, self._engine, moves)


class FenError(ValueError):
    """A text that gives no position. Its message is the carets, and `report` holds the diagnostics."""

    def __init__(self, report: Report) -> None:
        super().__init__(f"{report._engine.why_no_position(report.text)}\n{report}")
        self.report = report

    def __reduce__(self) -> tuple[type["FenError"], tuple[Report]]:
        return FenError, (self.report,)
