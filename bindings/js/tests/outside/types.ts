// What a user of the installed package can rely on. It only has to pass the type checker.

import { check, compare, type Diagnostic, fix, type Verdict } from "fenlint";
import { checkFile, FileError, type Shape } from "fenlint/files";

const report = check("", { variant: "chess960", allow: ["history"], minFields: 4, locale: "ar" });
export const verdict: Verdict | undefined = report.enPassant?.verdict;
export const same: boolean | undefined = compare("", "")?.same;
export const shape: Shape = checkFile(new Uint8Array()).summary.shape;
export const isCutOff = (error: unknown): boolean => error instanceof FileError && error.failure.kind === "cut-off";

/** The rule and the case tell which facts there are. */
export function checkers({ rule, args }: Diagnostic): string[] {
  return rule === "opponent-in-check" && args.case === "both" ? args.checkers : [];
}

// @ts-expect-error: there is no such rule.
check("", { deny: ["back-rank"] });

// @ts-expect-error: it may be null.
export const fixed: string = fix("");
