// The entry point `fenlint/files`: whole files. It also has all of `fenlint`, so a program needs only one engine.

import type { FileSummary, Finding } from "./documents.js";
import { withEngine } from "./engine.js";
import { wordFailure, wordFinding, wordSummary } from "./file-wording.js";
import { type FileInput, Job, type Page } from "./job.js";
import {
  checked,
  type FixOptions,
  type Locale,
  type LocaleOptions,
  type RuleOptions,
  type SamenessOptions,
} from "./options.js";
import type * as wire from "./wire.js";

export type { FileSummary, Finding, Note } from "./documents.js";
export { wordFailure, wordFinding, wordSummary } from "./file-wording.js";
export * from "./index.js";
export type { FileInput, Page } from "./job.js";
export type {
  Column,
  Duplicate,
  Failure,
  FileTask,
  FileVerdict,
  Format,
  LeftOut,
  PassedOver,
  RuleCount,
  Shape,
  Unread,
  Verdicts,
  Witness,
  Worded,
} from "./wire.js";

export interface FileOptions extends RuleOptions, LocaleOptions, Page {
  /** The file's name, whose extension may help to tell its shape. */
  name?: string | undefined;
  /** Reads the file as this shape, whatever it looks like. */
  shape?: wire.Shape | undefined;
  /** Reads only the column of this name or of this number from 1, or only the JSON key of this name. */
  column?: string | number | undefined;
}

export interface CheckFileOptions extends FileOptions {
  /** Lists and counts only the findings of this rule. The summary still covers all. */
  rule?: wire.Rule | undefined;
  /** Sees every finding as it is made, on the page or not. */
  onFinding?: ((finding: Finding) => void) | undefined;
}

export interface WriteOptions extends CheckFileOptions {
  /** Gets the new file chunk by chunk, in place of `output`. */
  write?: ((chunk: Uint8Array<ArrayBuffer>) => void) | undefined;
}

export interface IdentityOptions extends SamenessOptions {
  /** Takes equal positions with other counters for duplicates. */
  ignoreCounters?: boolean | undefined;
  /** Keeps or drops whole JSON lines, games and lines of text, which is the default. `false` lists bare FENs. */
  whole?: boolean | undefined;
}

export interface FixFileOptions extends WriteOptions, FixOptions {}

export interface DedupeFileOptions extends WriteOptions, IdentityOptions {}

export interface FindDuplicatesOptions extends FileOptions, IdentityOptions {
  /** Sees every duplicate as it is found, on the page or not. */
  onDuplicate?: ((duplicate: wire.Duplicate) => void) | undefined;
}

export interface CheckedFile {
  summary: FileSummary;
  /** One page of the findings, in the order of the file. */
  findings: Finding[];
  /** How many there are in all. */
  total: number;
}

export interface WrittenFile extends CheckedFile {
  /** The new file, in the encoding of the old one and not compressed. It is empty if `write` was given. */
  output: Uint8Array<ArrayBuffer>;
}

export interface Duplicates {
  summary: FileSummary;
  /** One page of the duplicates, in the order of the file. */
  duplicates: wire.Duplicate[];
  /** How many there are in all. */
  total: number;
}

export type FileResult = CheckedFile | WrittenFile | Duplicates;

/** A file could not be worked through. A broken FEN is no such reason: it is a finding. */
export class FileError extends Error {
  override readonly name = "FileError";
  /** The cause, as plain data. */
  readonly failure: wire.Failure;
  /** The result for the records before the failure, if there were any. */
  readonly partial: FileResult | null;

  constructor(failure: wire.Failure, partial: FileResult | null, locale?: Locale) {
    const { message, advice } = wordFailure(failure, locale);
    super(advice ? `${message} ${advice}` : message);
    this.failure = failure;
    this.partial = partial;
  }
}

/** Checks every FEN of a file: FEN lines, EPD, a table, PGN, JSON or any text. */
export function checkFile(input: FileInput, options: CheckFileOptions = {}): CheckedFile {
  const given = checked(options);
  const job = findingsJob(input, given, () => {});
  return run("check", job, given, (summary) => ({ summary, findings: job.items, total: job.total }));
}

/** Copies a file with its FENs fixed, and no other byte changed. The findings are those that remain. */
export function fixFile(input: FileInput, options: FixFileOptions = {}): WrittenFile {
  return rewrite("fix", input, checked(options));
}

/** Copies a file without the rows that repeat an earlier record. A row with an error is never dropped. */
export function dedupeFile(input: FileInput, options: DedupeFileOptions = {}): WrittenFile {
  return rewrite("dedupe", input, checked(options));
}

/** Lists what `dedupeFile` would drop. */
export function findDuplicates(input: FileInput, options: FindDuplicatesOptions = {}): Duplicates {
  const given = checked(options);
  const job = new Job<wire.Duplicate>(input, given, { parse: JSON.parse, each: given.onDuplicate, write: () => {} });
  return run("duplicates", job, given, (summary) => ({ summary, duplicates: job.items, total: job.total }));
}

function findingsJob(
  input: FileInput,
  options: CheckFileOptions,
  write: (chunk: Uint8Array<ArrayBuffer>) => void,
): Job<Finding> {
  const parse = (document: string): Finding => wordFinding(JSON.parse(document), options.locale);
  return new Job(input, options, { parse, each: options.onFinding, write });
}

function rewrite(task: "fix" | "dedupe", input: FileInput, options: WriteOptions): WrittenFile {
  const chunks: Uint8Array[] = [];
  const job = findingsJob(input, options, options.write ?? ((chunk) => chunks.push(chunk)));
  return run(task, job, options, (summary) => ({
    summary,
    findings: job.items,
    total: job.total,
    output: joined(chunks),
  }));
}

function run<Result extends FileResult>(
  task: wire.FileTask,
  job: Job<Finding> | Job<wire.Duplicate>,
  options: FileOptions,
  resultOf: (summary: FileSummary) => Result,
): Result {
  const given = { whole: true, ...options, column: options.column?.toString() };
  const outcome = withEngine((engine) => engine.runFile(task, job, given));
  job.finish();
  const { summary, failure }: { summary: wire.FileSummary; failure: wire.Failure | null } = JSON.parse(outcome);
  const result = resultOf(wordSummary(summary, options.locale));
  if (failure) {
    throw new FileError(failure, summary.records > 0 ? result : null, options.locale);
  }
  return result;
}

function joined(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    all.set(chunk, offset);
    offset += chunk.length;
  }
  return all;
}
