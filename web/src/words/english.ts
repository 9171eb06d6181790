// The page's own English. Its shape is the type that every other language must fill. The package words the findings.

import type { FieldName, FileSummary, Locale, Piece, Verdicts } from "fenlint/files";
import type { Example } from "../examples";
import type { Obstacle } from "../file/jobs";

const number = (n: number): string => n.toLocaleString("en");
const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

export const english = {
  locale: "en" as Locale,
  direction: "ltr",
  name: "English",
  page: {
    tagline: "See exactly what is wrong with a FEN, and which convention wrote it.",
    privacy: "Everything runs in this page. Nothing is uploaded or stored, and leaving or reloading forgets it all.",
    noEngine:
      "This browser could not start the checker. It needs WebAssembly, and Chrome 115, Firefox 117, Safari 16.5 or later.",
    tabCheck: "Check",
    tabCompare: "Compare",
    tabFile: "File",
    chess960: "Chess960",

    fen: "Paste a FEN, an EPD line, a game or a link",
    undo: "Undo",
    clear: "Clear",
    blank: "Paste a FEN into the box, or try an example.",
    noProof: "That does not prove the position reachable.",
    allLegal: "Every move is legal.",
    notAllPlayed: "Some moves were not played, so they were not checked.",
    inVariation: "The board shows the main line. The move that cannot be played is in a variation.",
    readAsEpd: "Read as EPD, which needs no counters.",
    usualStart: "The text gives no FEN and no moves, so this is the usual starting position.",
    unreachable: "No legal game reaches this position.",
    readAs960Note: "Read as Chess960.",

    error: "Error",
    warning: "Warning",
    hint: "Hint",
    unread: "Not checked",
    notProved: "likely, but not certain",
    showCandidate: "Show this position",
    repaired: "Repaired FEN",
    partlyRepaired: "After the safe fixes; errors remain",
    stillWarned: "After the safe fixes; warnings remain",
    fixAll: "Fix all",
    applyFix: "Apply fix",
    applyUnsafeFix: "Apply fix (may change the position)",
    remove: "Remove it",
    readAs960: "Read as Chess960",
    checkAsFile: "Check the text as a file",

    board: "Board",
    boardAfter: "After the moves",
    boardBefore: "Before the moves",
    showBefore: "Show the start",
    showAfter: "Show the end",
    flip: "Flip",
    afterMoves: "Where the moves lead",
    operations: "The moves of this line",
    enPassant: "En passant",
    noVerdict: "There is no verdict until the board, the side to move and the en-passant field can be read.",
    noSpelling: "There is no FEN to copy until the findings above are mended.",
    openSpelling: "The PGN standard's spelling depends on the last move, so it cannot be given.",
    commonSpelling: "In every convention",
    standardSpelling: "PGN standard spelling",
    legalSpelling: "Legal-only spelling",
    copy: "Copy",
    copied: "Copied",
    selected: "Selected",
    fields: "The six fields",
    absentField: "not written",

    first: "First text",
    second: "Second text",
    by: "Compare",
    byRecord: "All six fields",
    byPosition: "All but the two counters",
    byBoardAndSide: "Board and side to move",
    byBoard: "The board alone",
    mirrors: "Count colour mirrors as the same",
    twoTexts: "Two texts",
    twoFiles: "Two files",
    chooseFirst: "Open the first file",
    chooseSecond: "Open the second file",
    dropOne: "Or drop it here.",
    pairedInOrder:
      "The records are paired in order. Only their FENs are compared, and no best move or other text beside them.",
    unreadablePair: "Not compared",
    noPosition: "This gives no position. The File tab, with moves checked, says why.",
    confusions: "Which men stand where the boards differ",
    otherOperations: "Same position, with other operations",
    leaveOutCounters: "Leave out the counters",
    compareBoards: "Compare the boards alone",
    compareEndings: "Compare where the games end",
    blankPair: "Paste a FEN, a board, an EPD line or a game into each box.",
    notCompared:
      "Not compared, since one of the texts does not give a position for certain. Its mistakes are listed below.",

    choose: "Open files",
    dropHint: "Or drop them here: FEN lines, EPD, CSV, PGN, JSON or any text, plain or gzip, up to 100 MB each.",
    working: "Working…",
    notChecked: "Not checked",
    soFar: "Up to that place:",
    unreadHelp: "The result says nothing of it, so it may hide errors.",
    afterEmpty: "If it was being saved or downloaded, wait for that and open it again. Or open another.",
    afterNoFen:
      "A FEN looks like `4k3/8/8/8/8/8/4P3/4K3 w - - 0 1`. Open another file, or paste a FEN to see what it lacks.",
    pasteOne: "Paste a FEN",
    afterOnlyMoves: "It has moves, and those can be checked.",
    movesToo: "Check moves too: games, puzzles, best moves",
    checkMoves: "Check the moves",
    checkAnyway: "Check them anyway",
    readAsStandard: "Read as standard chess",
    readThatWay: "Read it that way",
    readEveryBoard: "Read every board",
    readAsAtFirst: "Read it as at first",
    findings: "Findings",
    chooseRule: "Choose a kind to list only its findings.",
    onlyErrors: "List only the errors",
    previous: "Previous",
    next: "Next",
    nextPage: "Next page",
    pageNumber: "Page",
    pageSize: "Per page",
    seeHint: "See the hint",
    downloadReport: "Download report",
    repair: "Repair",
    repairNote: "Makes the safe fixes in a copy. All else stays as it is.",
    repairsNoMoves: "A repair changes no moves.",
    respell: "Also write `-` where no en-passant capture is legal",
    downloadFixed: "Download fixed",
    duplicates: "Duplicates",
    dropsGames: "The download drops each whole game whose `FEN` tag repeats an earlier one, even if its moves differ.",
    dropsLines: "The download drops each whole line whose FEN repeats an earlier one, even if the rest differs.",
    onlyFens: "Keep only the FENs, one a line",
    orOnlyFens: "Or choose “Keep only the FENs” above.",
    downloadDeduped: "Download without duplicates",
    notSaved: "Nothing was downloaded.",
    noDownload: "There is no download.",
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
  obstacles: {
    folder: "This is a folder. Drop the files that are in it, or use the command line: `fenlint check FOLDER`",
    "too-large": "This is over 100 MB. The command line reads any size: `fenlint check FILE`",
    "too-large-to-write": "The result is over 500 MB. The command line writes any size.",
    changed: "The file was changed, moved or deleted after it was opened, or may not be read. Open it again.",
    crashed: "The browser stopped the work, perhaps for lack of memory. Try the command line: `fenlint check FILE`",
  } satisfies Record<Obstacle, string>,
  about: [
    [
      "Six fields",
      "A FEN lists the men on the board, the side to move, the castling rights, the en-passant square, the half-moves since a capture or pawn move, and the move number.",
      "The board starts at rank 8 because it is read like a printed diagram, from the top left. Capitals are White, and a digit counts empty squares.",
    ],
    [
      "En-passant conventions",
      "The PGN standard names the square behind a pawn after every two-square move: `e3` after 1.\u00a0e4. Most programs name it only when a capture there is legal, and otherwise write `-`. A third, X-FEN, names it when an enemy pawn stands beside the one that moved.",
      "None is wrong, but equal positions end up as unequal strings, so searches miss and duplicates hide.",
    ],
    [
      "What this can tell",
      "An error means that the text cannot be read, or a move cannot be played. A warning about the position proves that no game reaches it; other warnings concern only the spelling or the counters. A hint is a likely cause, and no proof.",
      "Having no warning does not prove that a game reaches a position. Castling rights are not legal moves: a king in check keeps them. The counters are only held against the other fields.",
    ],
  ] as [string, ...string[]][],

  number,
  column: (column: number): string => `column ${number(column)}`,
  line: (line: number): string => `line ${number(line)}`,
  lineOf: (line: number, name: string): string => `Line ${number(line)} of ${name}`,
  lineAndColumn: (line: number, column: number): string => `line ${number(line)}, column ${number(column)}`,
  write: (text: string): string => `Write \`${text}\``,
  unlessChess960: (help: string): string => `If this is Chess960, read it as that. Otherwise ${help}`,
  tally: (errors: number, warnings: number): string =>
    `${[errors && count(errors, "error"), warnings && count(warnings, "warning")].filter(Boolean).join(", ") || "No problems found"}.`,
  describeBoard: (men: (Piece & { square: string })[]): string =>
    `Chess board: ${men.map(({ color, role, square }) => `${color} ${role} ${square}`).join(", ") || "no men"}`,

  fileTally: ({ records, withErrors, withOnlyWarnings, unread }: FileSummary): string =>
    [
      count(records, "record"),
      withErrors > 0 && `${number(withErrors)} with errors`,
      withOnlyWarnings > 0 && `${number(withOnlyWarnings)} ${withErrors > 0 ? "more " : ""}with warnings`,
      unread.length > 0 && "not all read",
    ]
      .filter(Boolean)
      .join(", "),
  reading: (name: string, percent: number): string => `Reading \`${name}\`: ${percent}%`,
  range: (first: number, last: number, total: number): string => `${number(first)}–${number(last)} of ${number(total)}`,
  saved: (name: string): string => `Downloaded \`${name}\`.`,
  remaining: (name: string): string => `Still wrong in \`${name}\``,
  repeats: (line: number, first: number): string => `Line ${number(line)} repeats line ${number(first)}`,
  twiceOn: (line: number): string => `Line ${number(line)} has this more than once`,
  mirrors: (line: number, first: number): string =>
    `Line ${number(line)} is the colour mirror of line ${number(first)}`,
  spelledAt: (line: number): string => `Line ${number(line)} has:`,
  duplicateTally({ records, uncompared, duplicates, hiddenDuplicates, keptRepeats }: FileSummary): string {
    if (uncompared === records) {
      return "Nothing could be compared.";
    }
    const found =
      duplicates > 0 ? count(duplicates, "duplicate") : keptRepeats > 0 ? "No whole row repeats" : "No duplicates";
    const among =
      uncompared > 0 ? ` in the ${number(records - uncompared)} of ${count(records, "record")} compared` : "";
    const hidden = hiddenDuplicates > 0 ? `, ${number(hiddenDuplicates)} hidden only by the en-passant convention` : "";
    return `${found}${among}${hidden}.`;
  },
  witness: (line: number): string => `Proved by line ${number(line)}`,
  verdictCounts: ({ standard, either, unknown, neither }: Verdicts): string =>
    `Records that name a square with no legal capture: ${number(standard)}. With a legal capture: ${number(either)}. An impossible square: ${number(neither)}. No square: ${number(unknown)}.`,
};

export type Words = typeof english;
/** The name of one of the page's fixed texts. */
export type Label = keyof Words["page"];
