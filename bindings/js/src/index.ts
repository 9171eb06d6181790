// The entry point `fenlint`: one FEN at a time.

import type { Comparison, Report } from "./documents.js";
import { withEngine } from "./engine.js";
import { type CheckOptions, checked, expectString, type FixOptions, type LocaleOptions } from "./options.js";
import type * as wire from "./wire.js";
import { wordComparison, wordReport, wordsOf } from "./wording.js";

export type { AfterMoves, Comparison, Diagnostic, EnPassant, Report } from "./documents.js";
export type { CheckOptions, FixOptions, Locale, LocaleOptions, RuleOptions, RuleSelection } from "./options.js";
export type {
  Advice,
  Attempt,
  BoardSquare,
  ChangedSquare,
  Color,
  Convention,
  Difference,
  DifferenceArgs,
  Facts,
  Field,
  FieldArgs,
  FieldName,
  Fix,
  Group,
  Hint,
  HintKind,
  Outcome,
  Piece,
  Place,
  Related,
  Relation,
  Role,
  Rule,
  RuleInfo,
  Severity,
  Spellings,
  Square,
  State,
  Status,
  Variant,
  Verdict,
} from "./wire.js";

/**
 * Checks one FEN with every rule. Packaging is removed first: quotes, a PGN tag or game, a UCI command, a web address.
 * Any moves that come with the position are played. No string makes it throw.
 */
export function check(text: string, options: CheckOptions = {}): Report {
  expectString(text, "text");
  const given = checked(options);
  return wordReport(JSON.parse(withEngine((engine) => engine.check(text, given))), wordsOf(given.locale));
}

/** `text` with its fixes made, or `null` if they leave it unreadable. Packaging stays, and four fields stay four. */
export function fix(text: string, options: FixOptions = {}): string | null {
  expectString(text, "text");
  const given = checked(options);
  return withEngine((engine) => engine.fix(text, given)) ?? null;
}

/** `text` with the safe fixes of its `check` made, even if other errors remain. This is a "Fix all" button. */
export function applySafeFixes(text: string, options: CheckOptions = {}): string {
  expectString(text, "text");
  const given = checked(options);
  return withEngine((engine) => engine.applySafeFixes(text, given));
}

/** The position of four fields or six, as text that is equal for equal positions. `null` after a syntax error. */
export function key(text: string): string | null {
  expectString(text, "text");
  return withEngine((engine) => engine.key(text)) ?? null;
}

/** How two FENs or EPD lines differ, or `null` if one is not certain. A game stands for where its moves lead. */
export function compare(a: string, b: string, options: LocaleOptions = {}): Comparison | null {
  expectString(a, "a");
  expectString(b, "b");
  const words = wordsOf(checked(options).locale);
  const comparison: wire.Comparison | null = JSON.parse(withEngine((engine) => engine.compare(a, b)));
  return comparison && wordComparison(comparison, words);
}

/** Every rule, with its summary. */
export function rules(options: LocaleOptions = {}): wire.RuleInfo[] {
  const words = wordsOf(checked(options).locale);
  const all: wire.RuleInfo[] = JSON.parse(withEngine((engine) => engine.rules()));
  return all.map((info) => ({ ...info, summary: words.ruleSummary(info) }));
}
