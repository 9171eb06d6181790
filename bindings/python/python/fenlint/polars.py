"""Importing this adds the namespace `fen` to Polars expressions: `pl.col("fen").fen.key()`."""

from functools import partial

from fenlint._containers import Operation, apply
from fenlint._extras import extra
from fenlint._native import Engine
from fenlint._settings import By, Convention, Lead, Locale, Rules, Variant, checking, checks_moves, fixing, reading

with extra("polars"):
    import polars as pl

__all__ = ["FenNamespace"]

_ROW = pl.Struct({"status": pl.String, "rules": pl.List(pl.String), "verdict": pl.String, "fen": pl.String})
_NAMES = pl.List(pl.String)
_PAIR = pl.Struct({"same": pl.Boolean, "relation": pl.String, "cause": pl.String, "fields": _NAMES, "squares": _NAMES})


class FenNamespace:
    """The functions of `fenlint.columns` as expressions, for eager, lazy and streaming queries.

    A type checker cannot see a registered namespace, so typed code writes `FenNamespace(pl.col("fen")).key()`.
    """

    def __init__(self, expression: pl.Expr) -> None:
        self._expression = expression

    def key(
        self, *, by: By = "position", mirrors: bool = False, play_moves: bool = False, variant: Variant | None = None
    ) -> pl.Expr:
        """The position, or null for a row that is null or has an error."""
        return self._map(reading(play_moves, variant, "en", by, mirrors), "key")

    def fix(
        self,
        en_passant: Convention | None = None,
        unsafe_fixes: bool = False,
        *,
        variant: Variant | None = None,
        min_fields: int | None = None,
    ) -> pl.Expr:
        """The text after its fixes, or null for a row that is null or stays unreadable."""
        return self._map(fixing(en_passant, unsafe_fixes, variant, min_fields), "fix")

    def check(
        self,
        variant: Variant | None = None,
        allow: Rules = (),
        deny: Rules = (),
        min_fields: int | None = None,
        *,
        moves: pl.Expr | str | bool = False,
        lead: Lead | None = None,
        play_moves: bool = False,
        locale: Locale = "en",
    ) -> pl.Expr:
        """A struct of `status`, `rules`, `verdict` and `fen`. `moves` is a column or its name, or `True` for EPD's."""
        engine = checking(variant, allow, deny, min_fields, play_moves, locale, checks_moves(moves, lead), lead)
        return self._map(engine, "check", None if isinstance(moves, bool) else moves)

    def compare(
        self,
        other: pl.Expr | str,
        *,
        by: By = "record",
        mirrors: bool = False,
        play_moves: bool = False,
        variant: Variant | None = None,
    ) -> pl.Expr:
        """A struct of `same`, `relation`, `cause`, `fields` and `squares`. `other` is a column or its name."""
        return self._map(reading(play_moves, variant, "en", by, mirrors), "compare", other)

    def state(self, *, play_moves: bool = False, variant: Variant | None = None) -> pl.Expr:
        """`check`, `checkmate` or `stalemate`, and null for every other row."""
        return self._map(reading(play_moves, variant), "state")

    def _map(self, engine: Engine, operation: Operation, second: pl.Expr | str | None = None) -> pl.Expr:
        result_type = {"check": _ROW, "compare": _PAIR}.get(operation, pl.String)
        if second is None:
            return self._expression.map_batches(partial(apply, engine, operation), result_type, is_elementwise=True)
        # A struct spreads a literal over every row, and has the name of its first field.
        both = pl.struct(self._expression, _second=second)
        return both.map_batches(partial(_apply_to_fields, engine, operation), result_type, is_elementwise=True)


def _apply_to_fields(engine: Engine, operation: Operation, both: pl.Series) -> pl.Series:
    result: pl.Series = apply(engine, operation, *both.struct.unnest())
    return result


pl.api.register_expr_namespace("fen")(FenNamespace)
