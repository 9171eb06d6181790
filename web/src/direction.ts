// Pasted text reads left to right, in the order of its characters, except that Arabic and Hebrew words keep their own.

const LETTER = String.raw`(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}]\p{M}*`;
const WORD = `(?:${LETTER})+`;

/** Words that read right to left, with the spaces between them. */
export const RIGHT_TO_LEFT = new RegExp(`(${WORD}(?: +${WORD})*)`, "u");

/** A letter or a digit that makes a browser move the text beside it. */
export const REORDERING = /[\p{scx=Arabic}\p{scx=Hebrew}]/u;

const STARTS_RIGHT_TO_LEFT = new RegExp(String.raw`^\P{L}*${LETTER}`, "u");

/** The direction of a name, which is that of its first letter. */
export function directionOf(name: string): "ltr" | "rtl" {
  return STARTS_RIGHT_TO_LEFT.test(name) ? "rtl" : "ltr";
}

/** A name in plain text, which keeps its own order and cannot reorder the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
