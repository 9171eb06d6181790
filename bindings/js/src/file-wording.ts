// Puts the engine's documents about a file into a language. A result can be worded again without reading the file.

import type { FileSummary, Finding, Worded } from "./documents.js";
import { checked, type Locale } from "./options.js";
import type * as wire from "./wire.js";
import { arabicFiles } from "./words/arabic-files.js";
import { englishFiles } from "./words/english-files.js";
import type { FileWords } from "./words/words.js";

function fileWordsOf(locale: Locale | undefined): FileWords {
  return checked({ locale }).locale === "ar" ? arabicFiles : englishFiles;
}

/** `summary`, in the language of `locale`. */
export function wordSummary(summary: wire.FileSummary, locale?: Locale): FileSummary {
  const words = fileWordsOf(locale);
  const [conventionTitle, conventionMessage] = words.conventions[summary.convention];
  const notes = summary.notes.map((note) => ({ ...note, ...words.note(note, summary) }));
  return { ...summary, message: words.summary(summary), notes, conventionTitle, conventionMessage };
}

/** `finding`, in the language of `locale`. */
export function wordFinding(finding: wire.Finding, locale?: Locale): Finding {
  const { related: messages, ...sentences } = finding.diagnostic.translations[checked({ locale }).locale ?? "en"];
  const related = finding.diagnostic.related.map((place, index) => ({ ...place, message: messages[index] }));
  return { ...finding, diagnostic: { ...finding.diagnostic, ...sentences, related } } as Finding;
}

/** The `failure` of a `FileError`, in the language of `locale`. */
export function wordFailure(failure: wire.Failure, locale?: Locale): Worded {
  return fileWordsOf(locale).failure(failure);
}
