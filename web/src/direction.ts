// Pasted text reads left to right, in the order of its characters, except that Arabic and Hebrew words keep their own.

const LETTER = String.raw`(?=\p{L})[\p{scx=Arabic}\p{scx=Hebrew}]\p{M}*`;
const WORD = `(?:${LETTER})+`;

/** Words that read right to left, with the spaces between them. */
export const RIGHT_TO_LEFT = new RegExp(`(${WORD}(?: +${WORD})*)`, "u");
