// What the functions give: the engine's documents, with the words that the package adds.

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
export type Diagnostic = Omit<wire.Diagnostic, "rule" | "args"> &
  Cases & {
    /** `plainHelp`, and then the option that follows the `advice`, if there is any. */
    help: string;
  };

export interface EnPassant extends wire.EnPassant {
  /** The verdict in a word or two. */
  title: string;
  /** Each attempt, and what the field shows of its writer, in sentences. */
  message: string;
}

export interface AfterMoves extends wire.AfterMoves {
  /** How far the game was played, and any check, mate or repetition, in sentences. */
  message: string;
}

export interface Report extends Omit<wire.Report, "diagnostics" | "enPassant" | "afterMoves"> {
  /** The findings from left to right, at most 32. */
  diagnostics: Diagnostic[];
  /** The en-passant verdict, if the board, the side and the square are certain. */
  enPassant: EnPassant | null;
  /** The `state`, in a sentence. */
  stateMessage: string | null;
  /** Where the moves of a UCI command or of a pasted game lead. */
  afterMoves: AfterMoves | null;
}

export interface Comparison extends wire.Comparison {
  /** The `relation`, in words. */
  title: string;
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
