// The crate, as WebAssembly. Everything that the page knows of chess or FEN comes through here.

import * as wasm from "../generated/engine.js";

export type Color = "white" | "black";
export type Role = "pawn" | "knight" | "bishop" | "rook" | "queen" | "king";
export type FieldName = "placement" | "side" | "castling" | "en_passant" | "halfmove" | "fullmove";
export type Verdict = "standard" | "either" | "unknown" | "neither";
export type Relation = "identical" | "same-record" | "same-position" | "different";

/** Characters from 1, and the end is exclusive. */
export interface Columns {
  column: number;
  end_column: number;
}

export interface Diagnostic extends Columns {
  rule: string;
  group: string;
  severity: "error" | "warning";
  message: string;
  help: string;
  squares: string[];
  args: { case: string; fine_in_chess960?: true };
  related: Columns[];
  fix: (Columns & { safe: boolean; replacement: string }) | null;
}

export type Field = { value: string; column: number; meaning: string } & (
  | { name: "placement"; args: Record<Color, number> | null }
  | { name: "side"; args: { color: Color } | null }
  | { name: "castling"; args: Record<Color, string[]> | null }
  | { name: "en_passant"; args: { square: string | null } | null }
  | { name: "halfmove" | "fullmove"; args: { number: number } | null }
);

export interface Attempt {
  from: string;
  outcome: "legal" | "in-check" | "pinned" | "discovered";
  attacker: string | null;
  king: string | null;
}

export interface EnPassant {
  verdict: Verdict;
  square: string | null;
  candidates: string[];
  attempts: Attempt[];
  spellings: Record<"standard" | "xfen" | "legal", string | null>;
}

/** What `fenlint check --format json` prints. */
export interface Checked {
  valid: boolean;
  variant: "standard" | "chess960";
  fen: string | null;
  fields: Field[];
  diagnostics: Diagnostic[];
  en_passant: EnPassant | null;
}

/** A square that could be read, and the column of its character. */
export interface Cell {
  square: string;
  man: { color: Color; role: Role } | null;
  column: number;
}

export interface Examined {
  record: Checked;
  cells: Cell[];
}

export interface Difference {
  field: FieldName;
  relation: Relation;
  squares: string[];
  message: string;
}

export interface Comparison {
  relation: Relation;
  differences: Difference[];
}

export interface Summary {
  shape: "fen" | "epd" | "csv" | "pgn" | "text";
  records: number;
  skipped: number;
  errors: number;
  warnings: number;
  changed: number;
  duplicates: number;
  hidden: number;
  rules: { rule: string; count: number; examples: { line: number; input: string; diagnostic: Diagnostic }[] }[];
  verdicts: Record<Verdict, number>;
  convention: "standard" | "standard-or-xfen" | "unknown";
  witness: { line: number; input: string } | null;
}

export type Failure = "no-records" | "not-text" | "line-too-long" | "unreadable" | "too-large";
export type Outcome = { summary: Summary } | { failure: Failure };

export async function start(module: ArrayBuffer): Promise<void> {
  await wasm.default({ module_or_path: module });
}

export function examine(text: string, chess960: boolean): Examined {
  return JSON.parse(wasm.examine(text, chess960));
}

export function compare(a: string, b: string): Comparison | null {
  return JSON.parse(wasm.compare(a, b));
}

export function survey(file: Uint8Array, chess960: boolean): Outcome {
  return JSON.parse(wasm.survey(file, chess960));
}

/** `option` is respelling towards the legal convention for `fix`, and ignoring the counters for `dedupe`. */
export function rewrite(task: "fix" | "dedupe", file: Uint8Array, chess960: boolean, option: boolean): [Outcome, Blob] {
  const rewritten = (task === "fix" ? wasm.fix : wasm.dedupe)(file, chess960, option);
  return [JSON.parse(rewritten.outcome), new Blob([rewritten.bytes as Uint8Array<ArrayBuffer>])];
}
