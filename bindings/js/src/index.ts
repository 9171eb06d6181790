// The entry point `fenlint`: one FEN at a time.

import type { Report } from "./documents.js";
import { withEngine } from "./engine.js";
import {
  type CheckOptions,
  type CompareOptions,
  checked,
  expectString,
  type FixOptions,
  type LocaleOptions,
} from "./options.js";
import type * as wire from "./wire.js";

export type { Diagnostic, Report } from "./documents.js";
export type {
  CheckOptions,
  CompareOptions,
  FixOptions,
  Locale,
  LocaleOptions,
  RuleOptions,
  RuleSelection,
  SamenessOptions,
} from "./options.js";
export type {
  Advice,
  AfterMoves,
  Attempt,
  BoardSquare,
  By,
  Cause,
  ChangedSquare,
  Color,
  Comparison,
  Convention,
  Difference,
  DifferenceArgs,
  EnPassant,
  Facts,
  Field,
  FieldArgs,
  FieldName,
  Fix,
  Group,
  Hint,
  HintKind,
  Operation,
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
  return JSON.parse(withEngine((engine) => engine.check(text, given)));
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

/** How two FENs, boards or EPD lines differ, or `null` if one is not certain. A game stands for where its moves lead. */
export function compare(a: string, b: string, options: CompareOptions = {}): wire.Comparison | null {
  expectString(a, "a");
  expectString(b, "b");
  const given = checked(options);
  return JSON.parse(withEngine((engine) => engine.compare(a, b, given)));
}

/** Every rule, with its summary. */
export function rules(options: LocaleOptions = {}): wire.RuleInfo[] {
  const given = checked(options);
  return JSON.parse(withEngine((engine) => engine.rules(given)));
}
