// What a language must supply. Code stands between backticks, and must be drawn left to right.

import type { Worded } from "../documents.js";
import type * as wire from "../wire.js";

export interface FileWords {
  summary(summary: wire.FileSummary): string;
  note(note: wire.Note, summary: wire.FileSummary): Worded;
  conventions: Record<wire.FileVerdict, [title: string, why: string]>;
  failure(failure: wire.Failure): Worded;
}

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
