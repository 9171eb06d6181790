// The page's English. Its shape is the type that every other language must fill.

import type {
  Attempt,
  Cell,
  Diagnostic,
  Difference,
  Failure,
  Field,
  FieldName,
  Relation,
  Role,
  Summary,
  Verdict,
} from "../engine";
import type { Example } from "../examples";

const number = (n: number): string => n.toLocaleString("en");
const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;

/** The crate's help names flags of the command line for these cases. */
const HELP_WITHOUT_FLAGS: Record<string, string> = {
  "missing-field/epd": "write `0 1` in place of the rest, or open the EPD as a file",
  "trailing-text/text": "remove it",
  "invalid-piece/text-before": "remove it",
  "record-too-long/length": "paste one FEN, or open the text as a file",
};

const SHAPES: Record<Summary["shape"], string> = {
  fen: "FEN lines",
  epd: "EPD",
  csv: "a table",
  pgn: "PGN",
  text: "text",
};

function leftOver({ errors }: Summary): string {
  return errors ? ` ${count(errors, "record")} with errors passed through.` : "";
}

export const english = {
  code: "en",
  direction: "ltr",
  name: "English",
  page: {
    tagline: "See exactly what is wrong with a FEN, and which convention wrote it.",
    privacy: "Everything runs in this page. Nothing is uploaded or stored, and a reload forgets it all.",
    noEngine: "This browser could not start the checker. It needs WebAssembly and a browser from 2023 or later.",
    tabCheck: "Check",
    tabCompare: "Compare",
    tabFile: "File",
    chess960: "Chess960",
    fenLabel: "Paste a FEN, a PGN tag, a UCI command or a web address",
    board: "Board",
    flip: "Flip",
    fields: "The six fields",
    field: "Field",
    value: "Value",
    meaning: "Meaning",
    unreadField: "cannot be read",
    absentField: "not written",
    error: "Error",
    warning: "Warning",
    applyFix: "Apply fix",
    applyUnsafeFix: "Apply fix (may change the position)",
    readAs960: "Read as Chess960",
    readAs960Note: "Read as Chess960.",
    noProof: "That does not prove the position reachable.",
    unreachable: "No legal game reaches this position.",
    repaired: "Repaired FEN",
    enPassant: "En passant",
    standardSpelling: "PGN standard spelling",
    legalSpelling: "Legal-only spelling",
    copy: "Copy",
    copied: "Copied",
    selected: "Selected",
    first: "First FEN",
    second: "Second FEN",
    notCompared: "Not compared, since a FEN cannot be read with certainty. Its mistakes are listed below.",
    choose: "Open a file",
    dropHint: "Or drop one here: FEN lines, EPD, CSV, PGN, JSON or a log, plain or gzip, up to 100 MB.",
    working: "Working…",
    downloadFixed: "Download fixed",
    respell: "Also name only legal en-passant captures",
    downloadDeduped: "Download without duplicates",
    ignoreCounters: "Ignore the two counters",
    convention: "En-passant convention",
  },
  examples: {
    e4: "After 1. e4",
    start: "Start",
    capture: "A real capture",
    pinned: "Only looks possible",
    errors: "Several errors",
  } satisfies Record<Example, string>,
  fieldNames: {
    placement: "Placement",
    side: "Side to move",
    castling: "Castling rights",
    en_passant: "En passant",
    halfmove: "Half-move clock",
    fullmove: "Move number",
  } satisfies Record<FieldName, string>,
  verdicts: {
    standard: "PGN standard",
    either: "Either convention",
    unknown: "Unknown",
    neither: "Neither convention",
  } satisfies Record<Verdict, string>,
  relations: {
    identical: "Identical",
    "same-record": "The same record, spelled differently",
    "same-position": "The same position, with other counters",
    different: "Different positions",
  } satisfies Record<Relation, string>,
  conventions: {
    standard: [
      "PGN standard",
      "The file names a square that no pawn stands ready to capture on, which only the PGN standard does.",
    ],
    "standard-or-xfen": [
      "Standard or X-FEN",
      "The file names squares on which no capture is legal, each with an enemy pawn beside the pushed one. Both conventions write that.",
    ],
    unknown: [
      "Unknown",
      "No sound record names a square without a legal capture. In a large file that suggests a legal-only writer, but it is no proof.",
    ],
  } satisfies Record<Summary["convention"], [string, string]>,
  failures: {
    "no-records": "No FEN was found in this file.",
    "not-text": "This is not a text file. Unpack it or export it as text; the command line also reads zstd.",
    "line-too-long": "A line is longer than 64 MiB. Break it into lines.",
    unreadable: "The file could not be read. It may be damaged.",
    "too-large": "This is over 100 MB. The command line reads any size: `fenlint check FILE`",
  } satisfies Record<Failure, string>,
  summaries: {
    survey: (s: Summary): string =>
      `${count(s.records, "record")} read as ${SHAPES[s.shape]}, ${count(s.skipped, "line")} skipped: ${number(s.errors)} with errors, ${number(s.warnings)} with warnings.`,
    fix: (s: Summary): string => `Changed ${number(s.changed)} of ${count(s.records, "record")}.${leftOver(s)}`,
    dedupe: (s: Summary): string =>
      `Dropped ${count(s.duplicates, "duplicate")} among ${count(s.records, "record")}, ${number(s.hidden)} hidden only by the en-passant convention.${leftOver(s)}`,
  },
  about: [
    [
      "Six fields",
      "A FEN lists the men on the board, the side to move, the castling rights, the en-passant square, the half-moves since a capture or pawn move, and the move number.",
      "The board starts at rank 8 because it is read like a printed diagram, from the top left. Capitals are White, and a digit counts empty squares.",
    ],
    [
      "Two conventions",
      "The PGN standard names the square behind a pawn after every two-square move: `e3` after 1.\u00a0e4. Most programs name it only when a capture there is legal, and otherwise write `-`.",
      "Neither is wrong, but equal positions end up as unequal strings, so searches miss and duplicates hide.",
    ],
    [
      "What this cannot tell",
      "A `-` does not show its convention, since a FEN holds no last move. A warning proves that no game reaches a position, but having none does not prove that one does.",
      "Castling rights are not legal moves: a king in check keeps them. The counters are only held against the other fields, since the game itself is unknown.",
    ],
  ] as [string, ...string[]][],

  column: (column: number): string => `column ${column}`,
  occurrence: (line: number, nth: number, total: number): string => `line ${number(line)} (${nth} of ${number(total)})`,
  witness: (line: number): string => `Proved by line ${number(line)}`,
  verdictCounts: ({ verdicts: v }: Summary): string =>
    `Named with no legal capture: ${number(v.standard)}. Named with one: ${number(v.either)}. Not named: ${number(v.unknown)}. Impossible: ${number(v.neither)}.`,
  tally: (errors: number, warnings: number): string =>
    `${[errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ") || "No problems found"}.`,
  meaning: (field: Field): string | undefined => (field.args ? field.meaning : undefined),
  difference: ({ message }: Difference): string => sentence(message),

  /** The message and the help. */
  diagnostic({ rule, args, message, help }: Diagnostic): [string, string] {
    const plain = HELP_WITHOUT_FLAGS[`${rule}/${args.case}`] ?? help.replace(/; if this is Chess960.*/, "");
    return [sentence(message), `${sentence(plain)}.`];
  },

  describeBoard(cells: Cell[]): string {
    const men = cells.flatMap(({ man, square }) => (man ? [`${man.color} ${man.role} ${square}`] : []));
    return `Chess board: ${men.join(", ") || "no men"}`;
  },

  attempt({ from, outcome, attacker, king }: Attempt, square: string, role: Role): string {
    const why = {
      legal: "",
      "in-check": `the king on ${king} is in check from the ${role} on ${attacker}, and still would be`,
      pinned: `it is pinned to the king on ${king} by the ${role} on ${attacker}`,
      discovered: `with both pawns gone, the ${role} on ${attacker} would attack the king on ${king}`,
    }[outcome];
    return why
      ? `The pawn on ${from} cannot capture on ${square}: ${why}.`
      : `The pawn on ${from} can capture on ${square}.`;
  },

  verdict(verdict: Verdict, square: string, adjacent: boolean, candidates: string[]): string {
    const writer =
      "The writer follows the PGN standard, which names the square after every double push. A legal-only writer would have put `-`.";
    const hidden =
      candidates.length > 0
        ? ` If a pawn has just moved two squares, the PGN standard would name ${candidates.join(" or ")}.`
        : "";
    return {
      standard: adjacent
        ? `${writer} An X-FEN writer names the square too.`
        : `No pawn stands ready to capture on ${square}. ${writer}`,
      either: "Both conventions name the square, so it tells nothing about the writer.",
      unknown: `Either no pawn moved two squares, or the writer left the square out. A FEN holds no last move, so this cannot be settled.${hidden}`,
      neither: `No pawn can just have passed over ${square}, so no correct writer produces this.`,
    }[verdict];
  },
};

export type Words = typeof english;
