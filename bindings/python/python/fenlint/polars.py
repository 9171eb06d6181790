"""Importing this adds the namespace `fen` to Polars expressions: `pl.col("fen").fen.key()`."""

from functools import partial

from fenlint._containers import Operation, apply
from fenlint._extras import extra
from fenlint._native import Engine
from fenlint._settings import Convention, Locale, Rules, Variant, checking, fixing, reading

with extra("polars"):
    import polars as pl

__all__ = ["FenNamespace"]

_ROW = pl.Struct({"status": pl.String, "rules": pl.List(pl.String), "verdict": pl.String, "fen": pl.String})


class FenNamespace:
    """The functions of `fenlint.columns` as expressions, for eager, lazy and streaming queries.

    A type checker cannot see a registered namespace, so typed code writes `FenNamespace(pl.col("fen")).key()`.
    """

    def __init__(self, expression: pl.Expr) -> None:
        self._expression = expression

    def key(self, *, play_moves: bool = False, variant: Variant | None = None) -> pl.Expr:
        """The position, or null for a row that is null or has an error."""
        return self._map(reading(play_moves, variant), "key")

    def fix(
        self, en_passant: Convention | None = None, unsafe_fixes: bool = False, *, variant: Variant | None = None
    ) -> pl.Expr:
        """The text after its fixes, or null for a row that is null or stays unreadable."""
        return self._map(fixing(en_passant, unsafe_fixes, variant), "fix")

    def check(
        self,
        variant: Variant | None = None,
        allow: Rules = (),
        deny: Rules = (),
        min_fields: int | None = None,
        *,
        play_moves: bool = False,
        locale: Locale = "en",
    ) -> pl.Expr:
        """A struct of `status`, `rules`, `verdict` and `fen`."""
        return self._map(checking(variant, allow, deny, min_fields, play_moves, locale), "check")

    def state(self, *, play_moves: bool = False, variant: Variant | None = None) -> pl.Expr:
        """`check`, `checkmate` or `stalemate`, and null for every other row."""
        return self._map(reading(play_moves, variant), "state")

    def _map(self, engine: Engine, operation: Operation) -> pl.Expr:
        result_type = _ROW if operation == "check" else pl.String
        return self._expression.map_batches(partial(apply, engine, operation), result_type, is_elementwise=True)


pl.api.register_expr_namespace("fen")(FenNamespace)
