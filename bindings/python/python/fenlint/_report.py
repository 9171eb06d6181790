"""What `check` returns, and what the other functions raise."""

import json
import reprlib
from functools import cached_property

from fenlint import _notebook
from fenlint._native import Engine
from fenlint._results import Diagnostic, EnPassant, Hint, Json, Status, read_diagnostic, read_en_passant, read_hint
from fenlint._settings import Variant

_short = reprlib.Repr()
_short.maxstring = 120  # The longest FEN has 103 characters.


class Report:
    """What `check` found. It prints as carets, and a notebook shows its board.

    A warning proves that no game reaches the position; having none proves nothing.
    """

    text: str
    """The text that was checked."""
    status: Status
    """The worst of the diagnostics. This is the one to ask first."""
    valid: bool
    """Whether the text is well formed. An impossible position is, so see `status`."""
    fen: str | None
    """The six fields after the safe fixes, if they can be read with certainty."""

    def __init__(self, text: str, engine: Engine) -> None:
        self.text = text
        self._engine = engine
        # The rest takes longer to build than the check itself, so it waits until it is asked for.
        self.status, self.valid, self.fen = engine.outline(text)

    @property
    def key(self) -> str | None:
        """The position of `fen`, as `fenlint.key` gives it."""
        return None if self.fen is None else self._engine.key(self.fen)

    @property
    def variant(self) -> Variant:
        """The variant that the position was held to."""
        variant: Variant = self._record["variant"]
        return variant

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """The findings in the order of the text, at most 32."""
        return [] if self.status == "ok" else [read_diagnostic(found) for found in self._record["diagnostics"]]

    @cached_property
    def hints(self) -> list[Hint]:
        """The likely causes, those that explain a warning first."""
        return [read_hint(hint) for hint in self._record["hints"]]

    @cached_property
    def en_passant(self) -> EnPassant | None:
        """The en-passant verdict, if the board, the side and the square can be read with certainty."""
        examined = self._record["en_passant"]
        return read_en_passant(examined) if examined else None

    def explain(self) -> str:
        """All that `fenlint explain` prints: the answer, the carets, the fields, the board and the verdict."""
        return self._engine.explain(self.text)

    def to_dict(self) -> Json:
        """The record that `fenlint check --format json` prints, with every key that it has."""
        record: Json = json.loads(self._engine.record(self.text))
        return record

    @cached_property
    def _record(self) -> Json:
        return self.to_dict()

    def __str__(self) -> str:
        return self._engine.carets(self.text) or "No problems found."

    def __repr__(self) -> str:
        rules = list(dict.fromkeys(found.rule for found in self.diagnostics))
        return f"Report({_short.repr(self.text)}, status={self.status!r}, rules={rules})"

    def _repr_html_(self) -> str:
        marked = {square for found in self.diagnostics for square in found.squares}
        words = str(self)
        if self.fen and self.en_passant:
            words += f"\n\nFEN: {self.fen}\nEn passant: {self.en_passant.verdict}"
        return _notebook.page(dict(self._engine.squares(self.text)), marked, words)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Report):
            return NotImplemented
        return (self.text, self._engine) == (other.text, other._engine)

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[type["Report"], tuple[str, Engine]]:
        return Report, (self.text, self._engine)


class FenError(ValueError):
    """A text that cannot be read as a FEN. Its message is the carets, and `report` holds the diagnostics."""

    def __init__(self, report: Report) -> None:
        super().__init__(f"cannot read the FEN\n{report}")
        self.report = report

    def __reduce__(self) -> tuple[type["FenError"], tuple[Report]]:
        return FenError, (self.report,)
