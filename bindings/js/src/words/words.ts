// What a language must supply. Code stands between backticks, and must be drawn left to right.

import type { Worded } from "../documents.js";
import type * as wire from "../wire.js";

/** Whether a finding is about one text or about a file, since the two have other options. */
export type Reading = "text" | "file";

/** A message and its help. Neither ends with a full stop. */
export type Phrase = [message: string, help: string];

export interface Words {
  diagnostic(found: wire.Diagnostic): Phrase;
  withAdvice(help: string, advice: wire.Advice, reading: Reading): string;
  related(place: wire.Related, found: wire.Diagnostic): string;
  hint(hint: wire.Hint): Pick<wire.Hint, "message" | "descriptions">;
  ruleSummary(info: wire.RuleInfo): string;
  meaning(field: wire.Field, variant: wire.Variant): string;
  verdicts: Record<wire.Verdict, string>;
  verdict(enPassant: wire.EnPassant): string;
  attempt(attempt: wire.Attempt, square: wire.Square, attacker: wire.Role): string;
  state(state: wire.State, side: wire.Color): string;
  /** `wasStopped` is true if an illegal move follows. */
  afterMoves(after: wire.AfterMoves, wasStopped: boolean): string;
  relations: Record<wire.Relation, string>;
  difference(difference: wire.Difference): string;
}

export interface FileWords {
  summary(summary: wire.FileSummary): string;
  note(note: wire.Note, summary: wire.FileSummary): Worded;
  conventions: Record<wire.FileVerdict, [title: string, why: string]>;
  failure(failure: wire.Failure): Worded;
}

/** A player may claim a draw when a position occurs this often. */
export const THREEFOLD = 3;
/** The game is drawn when it occurs this often. */
export const FIVEFOLD = 5;

/** Western digits in every language, as in the FEN beside them. */
export function number(value: number): string {
  return value.toLocaleString("en");
}

export function code(text: string | number | null): string {
  return `\`${text}\``;
}

/** The parts that apply, as one text. */
export function sentences(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" ");
}

export function worded(message: string, advice: string | null = null): Worded {
  return { message, advice };
}

/** More names than this would hide the rest of a summary. */
const MOST_COLUMNS_NAMED = 8;
const LONGEST_COLUMN_NAME = 24;

/** The first few columns that were `read`, or that were not, by number and name; and how many more there are. */
export function columnNames(columns: wire.Column[], read: boolean): { names: string[]; more: number } {
  const chosen = columns.filter((column) => column.read === read);
  const names = chosen.slice(0, MOST_COLUMNS_NAMED).map(({ number, name }) => {
    const characters = [...(name ?? "")];
    const short =
      characters.length > LONGEST_COLUMN_NAME ? `${characters.slice(0, LONGEST_COLUMN_NAME).join("")}...` : name;
    return sentences(number !== null && String(number), !!short && code(short));
  });
  return { names, more: chosen.length - names.length };
}
