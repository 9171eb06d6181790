// Puts the engine's documents about a file into a language. A result can be worded again without reading the file.

import type { DiffSummary, FileSummary, Finding } from "./documents.js";
import { withEngine } from "./engine.js";
import { checked, type Locale } from "./options.js";
import type * as wire from "./wire.js";

interface Translated {
  notes: object[];
  translations: Record<Locale, { notes: wire.Worded[] }>;
}

function withSentences(summary: Translated, locale: Locale | undefined): object {
  const sentences = summary.translations[checked({ locale }).locale ?? "en"];
  const notes = summary.notes.map((note, index) => ({ ...note, ...sentences.notes[index] }));
  return { ...summary, ...sentences, notes };
}

/** `summary`, in the language of `locale`. */
export function wordSummary(summary: wire.FileSummary, locale?: Locale): FileSummary {
  return withSentences(summary, locale) as FileSummary;
}

/** The `summary` of `diffFiles`, in the language of `locale`. */
export function wordDiff(summary: wire.DiffSummary, locale?: Locale): DiffSummary {
  const inputs = summary.inputs.map((input) => wordSummary(input, locale));
  return { ...withSentences(summary, locale), inputs } as DiffSummary;
}

/** `finding`, in the language of `locale`. */
export function wordFinding(finding: wire.Finding, locale?: Locale): Finding {
  const { related: messages, ...sentences } = finding.diagnostic.translations[checked({ locale }).locale ?? "en"];
  const related = finding.diagnostic.related.map((place, index) => ({ ...place, message: messages[index] }));
  return { ...finding, diagnostic: { ...finding.diagnostic, ...sentences, related } } as Finding;
}

/** The `failure` of a `FileError`, in the language of `locale`. */
export function wordFailure(failure: wire.Failure, locale?: Locale): wire.Worded {
  const known = Object.entries(failure).filter(([, value]) => value !== null);
  const facts = Object.fromEntries(known.map(([key, value]) => [key, String(value)]));
  const given = checked({ locale });
  return JSON.parse(withEngine((engine) => engine.wordFailure(facts, given)));
}
