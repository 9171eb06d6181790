// Generated from `fenlint::wire::js` by `bindings/js/generate-types`. Do not edit.

export type By = "record" | "position" | "board-and-side" | "board";

export type Cause = "turned-round" | "ranks-reversed" | "files-reversed" | "colours-swapped";

export type Color = "white" | "black";

export type Convention = "standard" | "xfen" | "legal";

export type Fen = string;

export type FieldName = "placement" | "side" | "castling" | "en_passant" | "halfmove" | "fullmove";

export type FileVerdict = "standard" | "standard-or-xfen" | "unknown";

export type Group = "syntax" | "spelling" | "position" | "history" | "counters" | "moves";

export type HintKind = "upside-down" | "king-and-queen-swapped" | "other-side-to-move";

export type Outcome = "legal" | "in-check" | "pinned" | "discovered";

export type PositionKey = string;

export type Relation =
  | "identical"
  | "same-record"
  | "same-position"
  | "same-board-and-side"
  | "same-board"
  | "mirrored"
  | "different"
  | "unreadable";

export type Rights = Array<string>;

export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";

export type Rule =
  | "missing-field"
  | "trailing-text"
  | "invalid-separator"
  | "rank-count"
  | "rank-length"
  | "invalid-piece"
  | "adjacent-digits"
  | "invalid-side"
  | "invalid-castling"
  | "invalid-en-passant"
  | "invalid-counter"
  | "lookalike-character"
  | "invisible-character"
  | "unsupported-variant"
  | "record-too-long"
  | "extra-whitespace"
  | "castling-order"
  | "leading-zero"
  | "missing-king"
  | "extra-king"
  | "back-rank-pawn"
  | "too-much-material"
  | "castling-without-king"
  | "castling-without-rook"
  | "castling-conflict"
  | "opponent-in-check"
  | "impossible-en-passant"
  | "impossible-check"
  | "no-last-move"
  | "impossible-pawns"
  | "stranded-piece"
  | "wrong-side-to-move"
  | "fullmove-zero"
  | "clock-after-double-push"
  | "clock-exceeds-game"
  | "illegal-move"
  | "extra-field"
  | "field-order"
  | "moves-disagree";

export type Severity = "error" | "warning";

export type Shape = "fen" | "epd" | "csv" | "pgn" | "text" | "json";

export type Square = string;

export type State = "check" | "checkmate" | "stalemate";

export type Status = "ok" | "warning" | "error";

export type Variant = "standard" | "chess960";

export type Verdict = "standard" | "either" | "unknown" | "neither";

/**
 * A stretch of the text that was given: `text.slice(start, end)`. It is empty where something is missing.
 */
export type Place = { start: number; end: number };

/**
 * A man.
 */
export type Piece = { color: Color; role: Role };

/**
 * One checked FEN. Its place is the FEN's own text, within any packaging.
 */
export type Report = {
  /**
   * The worst of the diagnostics. This is the one to ask first.
   */
  status: Status;
  /**
   * Whether no `syntax` rule fired. That is true of an empty board too.
   */
  valid: boolean;
  /**
   * The variant that the position was held to.
   */
  variant: Variant;
  /**
   * Whether a warning is likely to mean only that this is Chess960.
   */
  betterAsChess960: boolean;
  /**
   * The six fields after the safe fixes, if they are certain.
   */
  fen: Fen | null;
  /**
   * The position of `fen`, as text that never changes.
   */
  key: PositionKey | null;
  /**
   * The fields that are written.
   */
  fields: Array<Field>;
  /**
   * Each square that could be read. A broken placement gives as many as it can.
   */
  squares: Array<BoardSquare>;
  /**
   * The findings from left to right, at most 32.
   */
  diagnostics: Array<Diagnostic>;
  /**
   * The likely causes, those that explain a warning first.
   */
  hints: Array<Hint>;
  /**
   * The en-passant verdict, if the board, the side and the square are certain.
   */
  enPassant: EnPassant | null;
  /**
   * The side to move, if it is certain.
   */
  side: Color | null;
  /**
   * Whether that side is in check, mated or stalemated.
   */
  state: State | null;
  /**
   * The `state`, in a sentence.
   */
  stateMessage: string | null;
  /**
   * Where the moves of a UCI command or of a pasted game lead.
   */
  afterMoves: AfterMoves | null;
  /**
   * Whether it has moves, and every one was played and is legal.
   */
  allMovesLegal: boolean;
  /**
   * What the legal moves of its EPD operations do, with the option `moves`.
   */
  operations: Array<Operation>;
  start: number;
  end: number;
};

/**
 * A field as it is written.
 */
export type Field = {
  name: FieldName;
  value: string;
  /**
   * What it says.
   */
  meaning: string;
  /**
   * The facts in its meaning, if it can be read with certainty.
   */
  args: FieldArgs | null;
  /**
   * Whether it names an en-passant square that no pawn can just have passed over.
   */
  impossible: boolean;
  start: number;
  end: number;
};

/**
 * The facts of a field. JSON holds a variant's keys alone, since the field's `name` tells which it is.
 */
export type FieldArgs =
  | {
      /**
       * How many men White has.
       */
      white: number;
      /**
       * How many men Black has.
       */
      black: number;
    }
  | {
      /**
       * Whose move it is.
       */
      color: Color;
    }
  | {
      /**
       * White's.
       */
      white: Rights;
      /**
       * Black's.
       */
      black: Rights;
    }
  | {
      /**
       * The square that it names.
       */
      square: Square | null;
    }
  | {
      /**
       * Its value.
       */
      number: number;
    };

/**
 * A square. Its place is its man's letter, or the digit that counts it.
 */
export type BoardSquare = { square: Square; piece: Piece | null; start: number; end: number };

/**
 * A likely cause, which proves nothing.
 */
export type Hint = {
  hint: HintKind;
  message: string;
  /**
   * The FENs that may have been meant, those with fewest warnings first.
   */
  candidates: Array<Fen>;
  /**
   * How each candidate was made from the text.
   */
  descriptions: Array<string>;
  /**
   * The indices of the diagnostics that it would account for.
   */
  explains: Array<number>;
};

/**
 * The position after the last move that was played.
 */
export type AfterMoves = {
  /**
   * In the standard convention.
   */
  fen: Fen;
  spellings: Spellings;
  side: Color;
  state: State | null;
  /**
   * How many half-moves were played. An illegal move stops the game.
   */
  played: number;
  /**
   * Whether the main line has no illegal move, so that any is in a variation.
   */
  mainLineIsLegal: boolean;
  /**
   * How often the position has occurred in the game, this time included.
   */
  occurrences: number;
  /**
   * What comparing the first four fields of the standard's FENs would count.
   */
  occurrencesAsText: number;
  /**
   * After how many half-moves any position first occurred for the third time, if one did.
   */
  firstThreefold: number | null;
  /**
   * Whether a null move or another game follows, which was not played.
   */
  stoppedEarly: boolean;
  /**
   * How far the game was played, any check, mate or repetition, and why the spellings differ, in sentences.
   */
  message: string;
};

/**
 * One move of an operation such as `bm`, or all those of one such as `pv`.
 */
export type Operation = {
  message: string;
  /**
   * Where a single move starts and, unless it castles, where it ends.
   */
  squares: Array<Square>;
};

/**
 * One finding. Its place is the narrowest text at fault.
 */
export type Diagnostic = {
  rule: Rule;
  group: Group;
  /**
   * `error` for a `syntax` or `moves` rule or a denied one.
   */
  severity: Severity;
  /**
   * What is wrong. Code stands between backticks.
   */
  message: string;
  /**
   * A few words to put under the text at fault.
   */
  label: string;
  /**
   * What to change, or why the position is impossible. It names no option.
   */
  plainHelp: string;
  /**
   * `plainHelp`, and then the option that follows the `advice`, if there is any.
   */
  help: string;
  /**
   * Another way of reading the text, under which this finding would not arise.
   */
  advice: Advice | null;
  /**
   * The squares to mark on a board.
   */
  squares: Array<Square>;
  /**
   * The other places that are concerned.
   */
  related: Array<Related>;
  /**
   * An edit that removes this finding. Fixes may overlap: apply one, then check again.
   */
  fix: Fix | null;
  /**
   * The way in which the rule fired, and the facts that `Facts` lists for it.
   */
  args: { case: string };
  /**
   * The hint that accounts for this finding, to which the help then points.
   */
  likelyCause: HintKind | null;
  /**
   * Whether no side to move is written, and the board is impossible with either.
   */
  eitherSide: boolean;
  /**
   * Whether the text at fault is no valid Unicode.
   */
  badEncoding: boolean;
  /**
   * Its sentences in each locale, from which `wordFinding` takes another language.
   */
  translations: Translations;
  start: number;
  end: number;
};

/**
 * A further place that a finding points at.
 */
export type Related = {
  /**
   * What is there.
   */
  message: string;
  /**
   * The square, if the place is one.
   */
  square: Square | null;
  /**
   * The man on that square.
   */
  piece: Piece | null;
  start: number;
  end: number;
};

/**
 * An edit, which puts `replacement` in its place.
 */
export type Fix = {
  /**
   * Whether it keeps the position that was plainly meant.
   */
  safe: boolean;
  replacement: string;
  start: number;
  end: number;
};

/**
 * Another way of reading a text.
 */
export type Advice =
  | { kind: "read-as-epd" }
  | { kind: "read-as-text" }
  | { kind: "read-as-chess960" }
  | { kind: "allow-fewer-fields"; minFields: number };

export type Translations = { en: Sentences; ar: Sentences };

/**
 * The sentences of a finding in one language.
 */
export type Sentences = {
  message: string;
  label: string;
  plainHelp: string;
  help: string;
  /**
   * The message of each related place.
   */
  related: Array<string>;
};

/**
 * The en-passant field, examined.
 */
export type EnPassant = {
  /**
   * The verdict in a word or two.
   */
  title: string;
  /**
   * Each attempt, and what the field shows of its writer, in sentences.
   */
  message: string;
  /**
   * Which convention wrote the field.
   */
  verdict: Verdict;
  /**
   * The square that it names.
   */
  square: Square | null;
  /**
   * For `-`, the squares that a writer of the standard convention might have named.
   */
  candidates: Array<Square>;
  /**
   * The capture by each pawn that stands beside the pushed one.
   */
  attempts: Array<Attempt>;
  /**
   * The record under each convention.
   */
  spellings: Spellings;
};

/**
 * One pawn's try at capturing en passant.
 */
export type Attempt = {
  /**
   * Where the capturing pawn stands.
   */
  from: Square;
  /**
   * Whether the capture is legal and, if not, why.
   */
  outcome: Outcome;
  /**
   * The piece that makes it illegal.
   */
  attacker: Square | null;
  /**
   * The king that this piece reaches.
   */
  king: Square | null;
};

/**
 * A record under each [`Convention`], where the FEN settles that.
 */
export type Spellings = {
  /**
   * With the square after every double push.
   */
  standard: Fen | null;
  /**
   * With the square if an enemy pawn stands beside the pushed one.
   */
  xfen: Fen | null;
  /**
   * With the square if the capture is legal.
   */
  legal: Fen | null;
};

/**
 * How two FENs differ.
 */
export type Comparison = {
  /**
   * The fields of the first that were compared, after its safe fixes and any moves.
   */
  a: string;
  /**
   * Those of the second.
   */
  b: string;
  /**
   * `identical` only if the text within any packaging is.
   */
  relation: Relation;
  /**
   * The `relation`, in words. It says "identical" only if all of the text is.
   */
  title: string;
  /**
   * Whether they count as the same, by what was compared.
   */
  same: boolean;
  /**
   * What alone would make the two boards equal.
   */
  cause: Cause | null;
  /**
   * The `cause`, in words.
   */
  causeMessage: string | null;
  /**
   * In the order of the fields.
   */
  differences: Array<Difference>;
};

/**
 * A field that two FENs spell differently.
 */
export type Difference = {
  field: FieldName;
  /**
   * What the two would be if only this field differed.
   */
  relation: Relation;
  message: string;
  /**
   * The squares that differ: in their men, in a rook's right to castle, or in a legal capture.
   */
  squares: Array<Square>;
  /**
   * Where the first text has the field.
   */
  a: Place;
  /**
   * Where the second has it.
   */
  b: Place;
  /**
   * What the message is worded from.
   */
  args: DifferenceArgs;
};

/**
 * The way in which a field differs. `a` is the first FEN's value, and `b` the second's.
 */
export type DifferenceArgs =
  | { case: "men"; changes: Array<ChangedSquare> }
  | { case: "side"; a: Color; b: Color }
  | { case: "other-rooks"; a: string; b: string }
  | { case: "same-rooks"; a: string; b: string }
  | { case: "capture"; a: string; b: string }
  | { case: "convention"; a: string; b: string }
  | { case: "last-move"; a: string; b: string }
  | { case: "impossible-square"; a: string; b: string }
  | { case: "counter"; a: number | null; b: number | null }
  | { case: "spelling"; a: string; b: string }
  | { case: "separator" }
  | { case: "operations" };

/**
 * A square on which two boards differ.
 */
export type ChangedSquare = { square: Square; a: Piece | null; b: Piece | null };

/**
 * A rule's entry in the catalogue.
 */
export type RuleInfo = {
  rule: Rule;
  group: Group;
  /**
   * How much its findings matter, unless it is denied.
   */
  severity: Severity;
  /**
   * What it fires on, in a line.
   */
  summary: string;
  /**
   * A text on which it alone fires.
   */
  bad: string;
  /**
   * A text like that one on which nothing fires.
   */
  good: string;
  /**
   * The ways in which it can fire, each with the names of its facts.
   */
  cases: Array<[string, Array<string>]>;
};

/**
 * What a task on one file came to.
 */
export type FileSummary = {
  task: FileTask;
  /**
   * How the file was read.
   */
  shape: Shape;
  /**
   * The columns of a table, or the keys of JSON, that hold FENs.
   */
  columns: Array<Column>;
  /**
   * The FENs found, broken ones too.
   */
  records: number;
  /**
   * The lines that hold none: blank ones, comments, a header, other text.
   */
  skippedLines: number;
  /**
   * The records with an error. After a fix, those that still have one.
   */
  withErrors: number;
  /**
   * The records with a warning and no error.
   */
  withOnlyWarnings: number;
  /**
   * The records that a fix changed.
   */
  changed: number;
  /**
   * The records that repeat an earlier one.
   */
  duplicates: number;
  /**
   * Those of them that only the en-passant convention hides from a comparison of strings.
   */
  hiddenDuplicates: number;
  /**
   * The records that were held against no other: they, or their row, have an error or were not read whole.
   */
  uncompared: number;
  /**
   * The repeats that are not among the `duplicates`, since their row also holds a record that is none.
   */
  keptRepeats: number;
  /**
   * How often each rule fired: errors first, and then the commonest.
   */
  rules: Array<RuleCount>;
  /**
   * The en-passant convention that wrote the file.
   */
  convention: FileVerdict;
  /**
   * The record that proves it.
   */
  witness: Witness | null;
  verdicts: Verdicts;
  /**
   * What was recognised, and what was not read or not done.
   */
  notes: Array<Note>;
  /**
   * What may hold a position and was not read. Unless this is empty, a clean result does not cover the file.
   */
  unread: Array<LeftOut<Unread>>;
  /**
   * The boards and the moves that were left out on purpose.
   */
  passedOver: Array<LeftOut<PassedOver>>;
  /**
   * Its sentences in each locale, from which `wordSummary` takes one.
   */
  translations: SummaryTranslations;
};

/**
 * What was done with a file.
 */
export type FileTask = "check" | "fix" | "dedupe" | "duplicates";

/**
 * A column of a table, or a key of JSON, that holds FENs.
 */
export type Column = {
  /**
   * Its number from 1. A key has none.
   */
  number: number | null;
  /**
   * Its name, if there is a header.
   */
  name: string | null;
  /**
   * Whether it was read. Every task of this package reads them all.
   */
  read: boolean;
};

/**
 * How often a rule fired.
 */
export type RuleCount = { rule: Rule; count: number };

/**
 * Something to tell the reader of a summary. A `count` is of records, unless its variant says otherwise.
 */
export type Note =
  | { kind: "chess960"; onlyChess960: number; withRights: number }
  | { kind: "better-shape"; shape: Shape }
  | { kind: "unread-lines"; count: number; firstLine: number }
  | { kind: "swallowed-rows"; count: number; firstLine: number }
  | { kind: "cut-off-lines"; count: number; firstLine: number }
  | { kind: "unplayed-moves"; count: number; firstLine: number }
  | { kind: "unchecked-moves" }
  | { kind: "move-column"; number: number | null; name: string | null; played: boolean; unread: boolean }
  | { kind: "unread-columns" }
  | { kind: "fens-only" }
  | { kind: "passed-through"; count: number }
  | { kind: "not-compared"; count: number }
  | { kind: "in-unsound-rows"; count: number }
  | { kind: "kept-repeats"; count: number }
  | { kind: "too-short-to-compare"; count: number }
  | { kind: "mirrored-duplicates"; count: number }
  | { kind: "left-unsafe"; count: number }
  | { kind: "left-en-passant"; count: number }
  | { kind: "dropped-rights"; count: number }
  | { kind: "recounted"; count: number }
  | { kind: "hint"; hint: HintKind; count: number; firstLine: number }
  | { kind: "other" };

/**
 * How many records got each en-passant verdict.
 */
export type Verdicts = {
  /**
   * See [`Verdict::Standard`].
   */
  standard: number;
  /**
   * See [`Verdict::Either`].
   */
  either: number;
  /**
   * See [`Verdict::Unknown`].
   */
  unknown: number;
  /**
   * See [`Verdict::Neither`].
   */
  neither: number;
};

/**
 * The first record that proves a file's convention.
 */
export type Witness = {
  /**
   * Its line, from 1.
   */
  line: number;
  /**
   * Its text.
   */
  input: string;
};

/**
 * A finding in a file.
 */
export type Finding = {
  /**
   * The line of the text at fault, from 1.
   */
  line: number;
  /**
   * Its column, in characters from 1.
   */
  column: number;
  /**
   * The record, up to 1,024 characters. The places of the diagnostic index this.
   */
  text: string;
  diagnostic: Diagnostic;
};

/**
 * A record that repeats an earlier one.
 */
export type Duplicate = {
  line: number;
  /**
   * The fields that were compared, as they are spelled there.
   */
  fen: string;
  /**
   * The line of the first of its kind.
   */
  firstLine: number;
  /**
   * That one, as it is spelled there.
   */
  firstFen: string;
  /**
   * Whether each is the other's colour mirror.
   */
  isMirror: boolean;
};

/**
 * Why a file could not be worked through. A broken FEN is no such reason.
 */
export type Failure =
  | { kind: "empty" }
  | { kind: "no-records"; shape: Shape; hasMoves: boolean }
  | { kind: "not-text"; format: Format; english: string }
  | { kind: "line-too-long"; line: number }
  | { kind: "no-column"; name: string | null }
  | { kind: "swallowed-rows"; line: number }
  | { kind: "json-document" }
  | { kind: "lines-under-records" }
  | { kind: "cut-off" }
  | { kind: "damaged" }
  | { kind: "damaged-utf16" }
  | { kind: "other"; english: string };

export type Format =
  | "image"
  | "pdf"
  | "empty-zip"
  | "zip"
  | "gzip"
  | "zstd"
  | "xz"
  | "bzip2"
  | "lz4"
  | "seven-zip"
  | "rar"
  | "tar"
  | "parquet"
  | "arrow"
  | "sqlite"
  | "office"
  | "utf32"
  | "binary";

/**
 * What went wrong or is worth knowing, and what to do.
 */
export type Worded = {
  /**
   * Sentences that name no option.
   */
  message: string;
  /**
   * A sentence that names the option that helps, if one does.
   */
  advice: string | null;
};

/**
 * Text that was left out for one reason.
 */
export type LeftOut<Reason> = {
  reason: Reason;
  /**
   * On how many lines.
   */
  count: number;
  firstLine: number;
};

export type Unread = "board" | "other-column" | "swallowed-rows" | "cut-off" | "declared-fen" | "game" | "move-column";

export type PassedOver =
  | "comment"
  | "quoted-operand"
  | "other-column"
  | "fragment"
  | "sfen"
  | "current-position"
  | "own-address"
  | "moves"
  | "game"
  | "marked";

export type SummaryTranslations = { en: SummarySentences; ar: SummarySentences };

/**
 * The sentences of a summary in one language.
 */
export type SummarySentences = {
  /**
   * What was read and how, and what the task came to, in sentences.
   */
  message: string;
  /**
   * Those of each note.
   */
  notes: Array<Worded>;
  /**
   * The `convention` in a word or two.
   */
  conventionTitle: string;
  /**
   * Why, in sentences.
   */
  conventionMessage: string;
};

/**
 * Two records that were paired, and are not the same. `compare` says how their `fen`s differ.
 */
export type DiffPair = {
  a: PairedRecord;
  b: PairedRecord;
  relation: Relation;
  /**
   * What alone would make the two boards equal.
   */
  cause: Cause | null;
};

/**
 * One record of a pair.
 */
export type PairedRecord = {
  line: number;
  /**
   * Its fields after the safe fixes, if they are certain.
   */
  fen: string | null;
  /**
   * Otherwise, why not.
   */
  finding: Finding | null;
};

/**
 * What all pairs came to.
 */
export type DiffSummary = {
  pairs: number;
  same: number;
  /**
   * The pairs with a record that cannot be read. The counts below leave them out.
   */
  unreadable: number;
  /**
   * The squares on which two boards differ, over all pairs.
   */
  squaresWrong: number;
  /**
   * The pairs whose boards differ on one square at most.
   */
  withinOneSquare: number;
  /**
   * In how many pairs each field is at fault.
   */
  fields: Array<Counted<FieldName>>;
  /**
   * How many pairs have each cause.
   */
  causes: Array<Counted<Cause>>;
  /**
   * The wrong squares by what they hold, the commonest first.
   */
  confusions: Array<Confusion>;
  /**
   * How many records each file has. If those differ, the pairs may be out of step.
   */
  records: [number, number];
  /**
   * How each file was read.
   */
  inputs: [FileSummary, FileSummary];
  notes: Array<DiffNote>;
  /**
   * Its sentences in each locale, from which `wordDiff` takes one.
   */
  translations: DiffTranslations;
};

export type Counted<Name> = { name: Name; count: number };

/**
 * On how many squares the second board has `b` where the first has `a`.
 */
export type Confusion = { a: Piece | null; b: Piece | null; count: number };

/**
 * Something to tell the reader of the totals. A `count` is of pairs.
 */
export type DiffNote =
  | { kind: "uneven" }
  | { kind: "only-counters"; count: number }
  | { kind: "short-pairs"; count: number }
  | { kind: "other" };

export type DiffTranslations = { en: DiffSentences; ar: DiffSentences };

/**
 * The sentences of the totals in one language.
 */
export type DiffSentences = {
  /**
   * How many pairs are the same, in a sentence.
   */
  message: string;
  /**
   * A sentence for each of the other totals that is not 0.
   */
  details: Array<string>;
  /**
   * One for each of the commonest `confusions`.
   */
  confusionMessages: Array<string>;
  /**
   * Those of each note.
   */
  notes: Array<Worded>;
};

/** The facts of each case of each rule. */
export type Facts = {
  "missing-field": {
    empty: unknown;
    fields: { fields: Array<FieldName> };
    "castling-or-en-passant": unknown;
    epd: unknown;
    column: unknown;
    "no-fen-tag": unknown;
    "unclosed-tag": unknown;
    "one-counter-or-two": { found: string };
  };
  "trailing-text": {
    text: { found: string };
    operation: { found: string };
    "no-moves-keyword": unknown;
    several: { count: number };
    games: { count: number };
    "lost-line-break": unknown;
  };
  "invalid-separator": {
    wrong: { found: string };
    absent: { before: FieldName };
    "several-absent": unknown;
    inside: { field: FieldName };
    moved: unknown;
  };
  "rank-count": {
    count: { ranks: number };
    "missing-slash": { ranks: number };
    "extra-slash": { ranks: number };
  };
  "rank-length": {
    length: { rank: number | null; squares: number };
    "moved-slash": unknown;
  };
  "invalid-piece": {
    character: { found: string };
    digit: { found: string };
    space: unknown;
    "line-break": unknown;
    "for-a-slash": { found: string };
    "padded-slashes": unknown;
    "text-before": { found: string };
    "not-a-fen": { found: string };
    divider: { found: string };
    "blank-divider": { line_breaks: boolean };
    diagram: unknown;
    dots: unknown;
    "knight-as-s": unknown;
    language: { language: string };
    languages: { languages: string };
    address: unknown;
    "move-list": unknown;
    "no-fen-keyword": unknown;
  };
  "adjacent-digits": {
    digits: { found: string; squares: number };
  };
  "invalid-side": {
    side: { found: string };
  };
  "invalid-castling": {
    unknown: { found: string };
    repeated: { found: string };
    third: { found: string; color: Color };
  };
  "invalid-en-passant": {
    square: { found: string };
    "pawn-square": { found: string; square: Square };
  };
  "invalid-counter": {
    "not-a-number": { field: FieldName; found: string };
    "too-large": { field: FieldName; found: string };
    dashes: unknown;
    "full-stop": { found: string };
  };
  "lookalike-character": {
    character: { code_point: string; stands_for: string };
    figurines: unknown;
    "two-dashes": unknown;
    "curly-quotes": unknown;
  };
  "invisible-character": {
    character: { code_point: string };
  };
  "unsupported-variant": {
    crazyhouse: unknown;
    "three-check": unknown;
    "promotion-mark": unknown;
    game: { game: string };
  };
  "record-too-long": {
    length: { limit: number };
  };
  "extra-whitespace": {
    between: unknown;
    around: unknown;
  };
  "castling-order": {
    order: { found: string; ordered: string };
  };
  "leading-zero": {
    zero: { field: FieldName; value: number };
  };
  "missing-king": {
    none: { color: Color };
  };
  "extra-king": {
    several: { color: Color; kings: number };
  };
  "back-rank-pawn": {
    pawn: { color: Color; square: Square };
  };
  "too-much-material": {
    count: { color: Color; pawns: number; promoted: number };
  };
  "castling-without-king": {
    king: { color: Color; letters: string; square: Square | null };
  };
  "castling-without-rook": {
    rook: { color: Color; letter: string; square: Square | null; fits: string | null };
  };
  "castling-conflict": {
    "one-side": { color: Color; letters: string };
    "one-rook": { letters: string; square: Square };
  };
  "opponent-in-check": {
    check: { color: Color; king: Square; role: Role; attacker: Square };
    kings: { kings: Array<Square> };
    both: { checkers: Array<Square> };
  };
  "impossible-en-passant": {
    "wrong-rank": { square: Square; side: Color };
    "no-pawn": { square: Square; color: Color; pawn: Square };
    occupied: { square: Square; occupied: Square };
  };
  "impossible-check": {
    "no-move": { color: Color; checkers: Array<Square> };
    "double-push": { color: Color; checkers: Array<Square>; from: Square; to: Square };
    "needs-square": { color: Color; checkers: Array<Square>; square: Square };
    earlier: { color: Color; checkers: Array<Square>; earlier: { from: Square; to: Square; fen: Fen; breaks: Rule } };
  };
  "no-last-move": {
    "no-move": { color: Color };
    "double-push": { color: Color; checkers: Array<Square>; from: Square; to: Square };
    "needs-square": { color: Color; square: Square };
    earlier: { color: Color; earlier: { from: Square; to: Square; fen: Fen; breaks: Rule } };
  };
  "impossible-pawns": {
    origins: { color: Color; pawns: Array<Square>; files: Array<string> };
    captures: { color: Color; pawns: Array<Square>; captures: number; lost: number };
    "open-files": { files: Array<string>; doubles: number; captures: number; lost: number };
    "capture-order": {
      white_pawns: number;
      white_promoted: number;
      white_lost: number;
      black_pawns: number;
      black_promoted: number;
      black_lost: number;
      bishops: number;
      cut_off: number;
    };
  };
  "stranded-piece": {
    "walled-off": { color: Color; role: Role; square: Square };
    "no-spare-pawn": { color: Color; pieces: Array<Square>; pawns: number; promoted: number };
    order: { color: Color; pieces: Array<Square>; start: Array<Role>; now: Array<Role> };
  };
  "wrong-side-to-move": {
    parity: { side: Color; light: number };
  };
  "fullmove-zero": {
    zero: { smallest: number };
  };
  "clock-after-double-push": {
    clock: { clock: number; square: Square };
  };
  "clock-exceeds-game": {
    clock: { clock: number; fullmove: number; played: number };
  };
  "illegal-move": {
    "not-a-move": { found: string };
    "not-a-uci-move": { found: string };
    "no-man": { found: string; color: Color; from: Square };
    "own-man": { found: string; color: Color; role: Role; to: Square };
    unreachable: { found: string; color: Color; role: Role; origin: string | null; to: Square };
    ambiguous: {
      found: string;
      color: Color;
      role: Role;
      origins: Array<Square>;
      to: Square;
      spellings: Array<string>;
    };
    "king-in-check": { found: string; role: Role; attacker: Square; king: Square; already: boolean };
    "no-castling-right": { found: string; color: Color; kingside: boolean };
    "castling-blocked": { found: string; square: Square };
    "castling-out-of-check": { found: string; role: Role; attacker: Square };
    "castling-attacked": { found: string; role: Role; attacker: Square; square: Square };
    "promotion-missing": { found: string; to: Square };
    "uci-promotion-missing": { found: string; to: Square };
    "promotion-piece": { found: string; role: Role };
    "not-a-promotion": { found: string };
    unclosed: { found: string };
    "nothing-to-close": { found: string };
    "too-deep": { limit: number };
    "too-long": { limit: number };
  };
  "extra-field": {
    repeated: { field: FieldName };
    dash: unknown;
    word: { found: string };
  };
  "field-order": {
    swapped: { first: FieldName; second: FieldName };
  };
  "moves-disagree": {
    elsewhere: { fields: Array<FieldName>; squares: Array<Square>; reached: string };
  };
};
