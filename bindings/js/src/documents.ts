// What the functions give: the engine's documents, with the facts of each finding typed by its case.

import type * as wire from "./wire.js";

/** Each rule with each of its cases, so that a test of `rule` and `args.case` shows the facts. */
type Cases = {
  [R in wire.Rule]: {
    rule: R;
    /** The way in which the rule fired, and the facts that its message is worded from. */
    args: { [C in keyof wire.Facts[R]]: { case: C } & wire.Facts[R][C] }[keyof wire.Facts[R]];
  };
}[wire.Rule];

/** One finding. `text.slice(start, end)` is the narrowest text at fault. */
export type Diagnostic = Omit<wire.Diagnostic, "rule" | "args"> & Cases;

export interface Report extends Omit<wire.Report, "diagnostics"> {
  /** The findings from left to right, at most 32. */
  diagnostics: Diagnostic[];
}

export interface Finding extends Omit<wire.Finding, "diagnostic"> {
  diagnostic: Diagnostic;
}

export type Note = wire.Note & wire.Worded;

export interface FileSummary extends Omit<wire.FileSummary, "notes">, Omit<wire.SummarySentences, "notes"> {
  /** What was recognised, and what was not read or not done. */
  notes: Note[];
}

export interface PairedRecord extends Omit<wire.PairedRecord, "finding"> {
  /** Why it has no `fen`. */
  finding: Finding | null;
}

export interface DiffPair extends Omit<wire.DiffPair, "a" | "b"> {
  a: PairedRecord;
  b: PairedRecord;
}

export type DiffNote = wire.DiffNote & wire.Worded;

export interface DiffSummary extends Omit<wire.DiffSummary, "inputs" | "notes">, Omit<wire.DiffSentences, "notes"> {
  /** How each file was read. */
  inputs: [FileSummary, FileSummary];
  /** Whether the files are of unequal length, and what a looser comparison would change. */
  notes: DiffNote[];
}
