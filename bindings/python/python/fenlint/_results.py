"""The parts of a report and of a comparison, read from the engine's JSON.

An attribute has the name of its JSON key, except that places are `start` and `end`, which index the Python string.
Names of rules, groups and hints are plain strings, since releases add to them.
"""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Json: TypeAlias = dict[str, Any]
Status: TypeAlias = Literal["ok", "warning", "error"]
Verdict: TypeAlias = Literal["standard", "either", "unknown", "neither"]
State: TypeAlias = Literal["check", "checkmate", "stalemate"]
Outcome: TypeAlias = Literal["legal", "in-check", "pinned", "discovered"]
Relation: TypeAlias = Literal[
    "identical",
    "same-record",
    "same-position",
    "same-board-and-side",
    "same-board",
    "mirrored",
    "different",
    "unreadable",
]
Cause: TypeAlias = Literal["turned-round", "ranks-reversed", "files-reversed", "colours-swapped"]


@dataclass(frozen=True, slots=True)
class Fix:
    """An edit: `text[:start] + replacement + text[end:]`. Fixes may overlap, so apply one and check again."""

    start: int
    end: int
    replacement: str
    safe: bool
    """Whether it keeps the position that was plainly meant."""


@dataclass(frozen=True, slots=True)
class Related:
    """A further place that a diagnostic points at."""

    start: int
    end: int
    message: str


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One finding. `text[start:end]` is at fault, and is empty where something is missing."""

    rule: str
    group: str
    severity: Literal["warning", "error"]
    message: str
    help: str
    start: int
    end: int
    fix: Fix | None
    squares: list[str]
    related: list[Related]
    args: Json
    """The `case` in which the rule fired, and the facts that the message is worded from."""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, slots=True)
class Hint:
    """A likely cause, which proves nothing, with the FENs that may have been meant."""

    hint: str
    message: str
    candidates: list[str]


@dataclass(frozen=True, slots=True)
class Attempt:
    """One pawn's try at capturing en passant. If that is illegal, `attacker` would reach `king`."""

    from_square: str
    outcome: Outcome
    attacker: str | None
    king: str | None


@dataclass(frozen=True, slots=True)
class Spellings:
    """The FEN under each en-passant convention, where the FEN settles that."""

    standard: str | None
    xfen: str | None
    legal: str | None


@dataclass(frozen=True, slots=True)
class EnPassant:
    """The en-passant field, examined. `verdict` says which convention wrote it."""

    verdict: Verdict
    square: str | None
    candidates: list[str]
    """For `-`, the squares that a writer of the standard convention might have named."""
    attempts: list[Attempt]
    spellings: Spellings


@dataclass(frozen=True, slots=True)
class AfterMoves:
    """Where the moves of a UCI command or a game lead. After an `illegal-move`, it is the position before that."""

    fen: str
    """The position in the standard convention."""
    spellings: Spellings
    played: int
    """How many half-moves were played."""
    occurrences: int
    """How often the position has occurred in the game, this time included. 3 is a threefold repetition."""
    occurrences_as_text: int
    """What comparing the first four fields of the standard's FENs would count, which can be less."""
    state: State | None
    first_threefold: int | None = None
    """After how many half-moves any position first occurred for the third time."""


@dataclass(frozen=True, slots=True)
class Difference:
    """A field that two FENs spell differently. `relation` is what they would be if only it differed."""

    field: str
    relation: Relation
    squares: list[str]
    message: str


@dataclass(frozen=True, slots=True)
class Comparison:
    """How two FENs differ. `a` and `b` are the two after their safe fixes."""

    a: str
    b: str
    same: bool
    """Whether they agree in what was asked."""
    relation: Relation
    differences: list[Difference]
    cause: Cause | None = None
    """What alone would make the two boards equal."""


def _place(json: Json) -> tuple[int, int]:
    """The start and the end. Columns count characters from 1."""
    return json["column"] - 1, json["end_column"] - 1


def read_diagnostic(json: Json) -> Diagnostic:
    start, end = _place(json)
    fix = json["fix"]
    return Diagnostic(
        rule=json["rule"],
        group=json["group"],
        severity=json["severity"],
        message=json["message"],
        help=json["help"],
        start=start,
        end=end,
        fix=Fix(*_place(fix), fix["replacement"], fix["safe"]) if fix else None,
        squares=json["squares"],
        related=[Related(*_place(related), related["message"]) for related in json["related"]],
        args=json["args"],
    )


def read_hint(json: Json) -> Hint:
    return Hint(json["hint"], json["message"], json["candidates"])


def _read_spellings(json: Json) -> Spellings:
    return Spellings(json["standard"], json["xfen"], json["legal"])


def read_after_moves(json: Json) -> AfterMoves:
    return AfterMoves(
        fen=json["fen"],
        spellings=_read_spellings(json["spellings"]),
        played=json["played"],
        occurrences=json["occurrences"],
        occurrences_as_text=json["occurrences_as_text"],
        state=json["state"],
        first_threefold=json["first_threefold"],
    )


def read_en_passant(json: Json) -> EnPassant:
    attempts = [Attempt(each["from"], each["outcome"], each["attacker"], each["king"]) for each in json["attempts"]]
    return EnPassant(json["verdict"], json["square"], json["candidates"], attempts, _read_spellings(json["spellings"]))


def read_comparison(json: Json) -> Comparison:
    differences = [
        Difference(each["field"], each["relation"], each["squares"], each["message"]) for each in json["differences"]
    ]
    return Comparison(json["a"], json["b"], json["same"], json["relation"], differences, json["cause"])
