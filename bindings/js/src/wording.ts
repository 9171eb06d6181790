// Puts the engine's documents about one FEN into a language.

import type { Comparison, Diagnostic, EnPassant, Report } from "./documents.js";
import type { Locale } from "./options.js";
import type * as wire from "./wire.js";
import { arabic } from "./words/arabic.js";
import { english } from "./words/english.js";
import type { Reading, Words } from "./words/words.js";

export function wordsOf(locale: Locale | undefined): Words {
  return locale === "ar" ? arabic : english;
}

export function wordDiagnostic(found: wire.Diagnostic, reading: Reading, words: Words): Diagnostic {
  const [message, plainHelp] = words.diagnostic(found);
  const help = found.advice ? words.withAdvice(plainHelp, found.advice, reading) : plainHelp;
  const related = found.related.map((place) => ({ ...place, message: words.related(place, found) }));
  return { ...found, message, plainHelp, help, related } as Diagnostic;
}

export function wordReport(report: wire.Report, words: Words): Report {
  const { state, side, afterMoves, diagnostics } = report;
  const wasStopped = diagnostics.some(({ rule }) => rule === "illegal-move");
  return {
    ...report,
    fields: report.fields.map((field) => ({ ...field, meaning: words.meaning(field, report.variant) })),
    diagnostics: diagnostics.map((found) => wordDiagnostic(found, "text", words)),
    hints: report.hints.map((hint) => ({ ...hint, ...words.hint(hint) })),
    enPassant: report.enPassant && wordEnPassant(report.enPassant, report, words),
    stateMessage: state && side && words.state(state, side),
    afterMoves: afterMoves && { ...afterMoves, message: words.afterMoves(afterMoves, wasStopped) },
  };
}

function wordEnPassant(enPassant: wire.EnPassant, { squares, fields }: wire.Report, words: Words): EnPassant {
  const title = words.verdicts[enPassant.verdict];
  const square = enPassant.square ?? "";
  // The verdict looks only at the board, so it may find no fault where the position before the push is impossible.
  if (fields.some(({ impossible }) => impossible)) {
    return { ...enPassant, title, message: words.verdict({ ...enPassant, verdict: "neither" }) };
  }
  const attempts = enPassant.attempts.map((attempt) => {
    const attacker = squares.find((other) => other.square === attempt.attacker)?.piece?.role ?? "pawn";
    return words.attempt(attempt, square, attacker);
  });
  return { ...enPassant, title, message: [...attempts, words.verdict(enPassant)].join(" ") };
}

export function wordComparison(comparison: wire.Comparison, words: Words): Comparison {
  const differences = comparison.differences.map((found) => ({ ...found, message: words.difference(found) }));
  return { ...comparison, title: words.relations[comparison.relation], differences };
}
