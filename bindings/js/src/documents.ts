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

/** What went wrong or is worth knowing, and what to do. */
export interface Worded {
  /** Sentences that name no option. */
  message: string;
  /** A sentence that names the option that helps, if one does. */
  advice: string | null;
}

export type Note = wire.Note & Worded;

export interface FileSummary extends Omit<wire.FileSummary, "notes"> {
  /** What was read and how, and what the task came to, in sentences. */
  message: string;
  /** What was recognised, and what was not read or not done. */
  notes: Note[];
  /** The `convention` in a word or two. */
  conventionTitle: string;
  /** Why, in sentences. */
  conventionMessage: string;
}
