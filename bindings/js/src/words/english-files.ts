// Summaries and failures of files, in English.

import type { Worded } from "../documents.js";
import type * as wire from "../wire.js";
import { count, list } from "./english.js";
import { code, columnNames, type FileWords, number, sentences, worded } from "./words.js";

const SHAPES: Record<wire.Shape, string> = {
  fen: "FEN lines",
  epd: "EPD",
  csv: "a table",
  pgn: "PGN",
  text: "text",
  json: "JSON",
};

const HINTS: Record<wire.HintKind, string> = {
  "upside-down": "may have the board upside down",
  "king-and-queen-swapped": "may have a king and queen on each other's squares",
  "other-side-to-move": "may name the wrong side to move",
};

const records = (value: number): string => count(value, "record");
const where = (times: number, line: number): string => `${times > 1 ? "first " : ""}on line ${number(line)}`;
const asSentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

function columns(summary: wire.FileSummary, read: boolean): string {
  const { names, more } = columnNames(summary.columns, read);
  const noun = `${summary.shape === "json" ? "key" : "column"}${names.length > 1 ? "s" : ""}`;
  return names.length > 0 ? `${noun} ${list(more > 0 ? [...names, `${more} more`] : names, "and")}` : "";
}

function reading(summary: wire.FileSummary): string {
  const from = columns(summary, true);
  const were = summary.skippedLines === 1 ? "was" : "were";
  const skipped = summary.skippedLines > 0 ? `; ${count(summary.skippedLines, "line")} ${were} skipped` : "";
  return `${records(summary.records)} read as ${SHAPES[summary.shape]}${from && `, from ${from}`}${skipped}.`;
}

function findings({ withErrors, withOnlyWarnings, task }: wire.FileSummary): string {
  const [has, have] = task === "fix" ? ["still has", "still have"] : ["has", "have"];
  const verb = (value: number): string => (value === 1 ? has : have);
  const warned = count(withOnlyWarnings, withErrors > 0 ? "other record" : "record");
  return (
    sentences(
      withErrors > 0 && `${records(withErrors)} ${verb(withErrors)} errors.`,
      withOnlyWarnings > 0 && `${warned} ${verb(withOnlyWarnings)} warnings.`,
    ) || "No errors and no warnings."
  );
}

function duplicates({ duplicates, hiddenDuplicates }: wire.FileSummary, verb: string): string {
  const hidden = hiddenDuplicates > 0 ? `, ${number(hiddenDuplicates)} hidden only by the en-passant convention` : "";
  return duplicates > 0 ? `${verb} ${count(duplicates, "duplicate")}${hidden}.` : "No duplicates.";
}

function summary(of: wire.FileSummary): string {
  return sentences(
    reading(of),
    of.task === "fix" && (of.changed > 0 ? `Changed ${records(of.changed)}.` : "Nothing was changed."),
    of.task === "dedupe" && duplicates(of, "Dropped"),
    of.task === "duplicates" ? duplicates(of, "Found") : findings(of),
  );
}

function note(it: wire.Note, of: wire.FileSummary): Worded {
  switch (it.kind) {
    case "chess960":
      return worded(
        `Read as Chess960: at the start of the file, ${number(it.onlyChess960)} of ${records(it.withRights)} with castling rights make sense only so.`,
        'To turn this off, pass `variant: "standard"`.',
      );
    case "better-shape":
      return worded(
        `Many records fail, and the file would read better as ${SHAPES[it.shape]}.`,
        `Pass ${code(`shape: "${it.shape}"`)}.`,
      );
    case "unread-lines":
      return worded(
        `Not read: ${count(it.count, "line")} with a board where this kind of file has none, ${where(it.count, it.firstLine)}.`,
        'To read every board, pass `shape: "text"`.',
      );
    case "swallowed-rows":
      return worded(
        `Not read: the rows inside ${count(it.count, "quoted cell")}, ${where(it.count, it.firstLine)}. Remove or double the stray \`"\`.`,
      );
    case "cut-off-lines":
      return worded(`Cut off: ${count(it.count, "line")} of JSON, ${where(it.count, it.firstLine)}.`);
    case "unplayed-moves":
      return worded(`Not played: the moves of ${count(it.count, "game")}, ${where(it.count, it.firstLine)}.`);
    case "unread-columns":
      return worded(`Not read: the FENs in ${columns(of, false)}.`, "To choose one, pass `column`.");
    case "fens-only":
      return worded(
        "Only the FENs were written, one a line, without what stood around them.",
        `To keep whole ${of.shape === "pgn" ? "games" : "lines"}, pass \`whole: true\`.`,
      );
    case "passed-through":
      return worded(
        `${records(it.count)} could not be read, and ${it.count === 1 ? "was" : "were"} written unchanged.`,
      );
    case "not-compared":
      return worded(`${records(it.count)} could not be read, and so not compared.`);
    case "left-unsafe":
      return worded(
        `Left as written: ${records(it.count)} whose fix may change the position.`,
        "To make those fixes too, pass `unsafeFixes: true`.",
      );
    case "left-en-passant":
      return worded(
        `Left as spelled: ${records(it.count)} whose en-passant field the FEN cannot settle under that convention.`,
      );
    case "dropped-rights":
      return worded(`Dropped ${count(it.count, "castling right")}.`);
    case "recounted":
      return worded(
        `${count(it.count, "more record")} ${it.count === 1 ? "differs" : "differ"} from an earlier one only in the counters.`,
        "To take those for duplicates too, pass `ignoreCounters: true`.",
      );
    case "hint":
      return worded(`${records(it.count)} ${HINTS[it.hint]}, ${where(it.count, it.firstLine)}.`);
  }
}

function failure(it: wire.Failure): Worded {
  switch (it.kind) {
    case "empty":
      return worded("The file is empty.");
    case "no-records":
      return it.shape === "pgn"
        ? worded(
            "No FEN was found: this is PGN with no `FEN` tag, so its games start from the usual position. Check one game by itself to see where its moves lead.",
          )
        : worded(`No FEN was found in the file, which was read as ${SHAPES[it.shape]}.`);
    case "not-text":
    case "other":
      return worded(asSentence(it.english));
    case "line-too-long":
      return worded(`Line ${number(it.line)} is longer than 64 MiB. Break it into lines; for JSON, \`jq .\` does.`);
    case "no-column":
      return it.name === null
        ? worded("No column holds FENs.", "To name one, pass `column`.")
        : worded(`No column is called ${code(it.name)}. Give a name from the header, or a number from 1.`);
    case "swallowed-rows":
      return worded(
        `A stray \`"\` on line ${number(it.line)} makes one cell of several rows, so it is not certain where rows end. Remove or double it.`,
      );
    case "json-document":
      return worded(
        "This is one JSON document, which dropping lines would break. Make JSON Lines of it, as `jq -c '.[]'` does.",
        "To list its FENs alone, pass `whole: false`.",
      );
    case "cut-off":
      return worded("The compressed data is cut off. Download or copy the file again.");
    case "damaged":
      return worded("The compressed data is damaged. Download or copy the file again.");
    case "damaged-utf16":
      return worded("The UTF-16 text is damaged or cut off. Save the file again, as UTF-8.");
  }
}

export const englishFiles: FileWords = {
  summary,
  note,
  failure,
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
  },
};
