// How a pasted text is read.

import { type CheckOptions, check, type Report } from "fenlint/files";

export interface Read {
  report: Report;
  /** Those that gave the report. */
  options: CheckOptions;
}

/** Checks `text` as a FEN or a game, or as EPD where the engine advises that. An empty box is no mistake. */
export function read(text: string, given: CheckOptions): Read {
  const report = check(text, given);
  if (text.trim() === "") {
    return { report: { ...report, diagnostics: [] }, options: given };
  }
  if (report.diagnostics.some(({ advice }) => advice?.kind === "read-as-epd")) {
    const options = { ...given, epd: true };
    const asEpd = check(text, options);
    if (asEpd.diagnostics.every(({ rule }) => rule !== "trailing-text")) {
      return { report: asEpd, options };
    }
  }
  return { report, options: given };
}
