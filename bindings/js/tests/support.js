import assert from "node:assert/strict";
import { check } from "fenlint";
import { checkFile } from "fenlint/files";

export const KINGS = "4k3/8/8/8/8/8/4P3/4K3";
export const CLEAN = `${KINGS} w - - 0 1`;
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
export const PUSHED = "4k3/8/8/8/4P3/8/8/4K3";

export const lines = (...all) => `${all.join("\n")}\n`;

export const slice = (text, { start, end }) => text.slice(start, end);

/** Outside its code, `text` has Arabic, no gap, and no English but the names of formats. */
export function assertArabic(text) {
  const prose = text.replace(/`[^`]+`/g, "").replace(/X-FEN|FEN|PGN|EPD|UCI|CSV|JSON|ASCII|UTF-/g, "");
  assert.match(prose, /\p{Script=Arabic}/u, text);
  assert.doesNotMatch(prose, /[A-Za-z`]/, text);
  assert.doesNotMatch(text, /`(undefined|null|NaN)`/, text);
}

/** What is found in an example of `rule`. Those of one rule are rows of a table, which no single text can be. */
export function diagnosticsOf(text, rule, options) {
  if (rule !== "moves-disagree") {
    return check(text, options).diagnostics;
  }
  return checkFile(lines("fen,moves", text), { moves: true }).findings.map(({ diagnostic }) => diagnostic);
}
