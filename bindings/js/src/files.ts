// The entry point `fenlint/files`: whole files. It also has all of `fenlint`, so a program needs only one engine.

import type { DiffPair, DiffSummary, FileSummary, Finding } from "./documents.js";
import { withEngine } from "./engine.js";
import { wordDiff, wordFailure, wordFinding, wordSummary } from "./file-wording.js";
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

export type { DiffNote, DiffPair, DiffSummary, FileSummary, Finding, Note, PairedRecord } from "./documents.js";
export { wordDiff, wordFailure, wordFinding, wordSummary } from "./file-wording.js";
export * from "./index.js";
export type { FileInput, Page } from "./job.js";
export type {
  Column,
  Confusion,
  Counted,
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

export interface FindingOptions extends FileOptions {
  /** Lists and counts only the findings of this rule. The summary still covers all. */
  rule?: wire.Rule | undefined;
  /** Sees every finding as it is made, on the page or not. */
  onFinding?: ((finding: Finding) => void) | undefined;
}

export interface ReplayOptions {
  /** Plays games, commands and move columns, and takes all their positions, or the final one, for the records. */
  replay?: "all" | "final" | undefined;
  /** Has `replay` take in the positions of variations too. Without `replay`, it implies `moves`. */
  variations?: boolean | undefined;
  /** Plays the moves of only this column or key. Without `replay`, it implies `moves`. */
  movesColumn?: string | number | undefined;
}

export interface CheckFileOptions extends FindingOptions, ReplayOptions {
  /** Also checks the moves of games with their variations, of EPD operations, and of a column or key beside a FEN. */
  moves?: boolean | undefined;
}

export interface WriteOptions extends FindingOptions {
  /** Gets the new file chunk by chunk, in place of `output`. */
  write?: ((chunk: Uint8Array<ArrayBuffer>) => void) | undefined;
}

export interface IdentityOptions extends SamenessOptions, ReplayOptions {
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

export interface DiffFilesOptions extends Omit<FileOptions, "name">, SamenessOptions, ReplayOptions {
  /** The names of the two files. The default is `a` and `b`. */
  names?: readonly [string, string] | undefined;
  /** Sees every pair that differs as it is found, on the page or not. */
  onPair?: ((pair: DiffPair) => void) | undefined;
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

export interface Diff {
  summary: DiffSummary;
  /** One page of the pairs that are not the same, in the order of the files. */
  pairs: DiffPair[];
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
  /** Which file failed: 1 for the second of `diffFiles`, and otherwise 0. */
  readonly input: number;

  constructor(failure: wire.Failure, partial: FileResult | null, locale?: Locale, input = 0) {
    const { message, advice } = wordFailure(failure, locale);
    super(advice ? `${message} ${advice}` : message);
    this.failure = failure;
    this.partial = partial;
    this.input = input;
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
  const job = new Job<wire.Duplicate>(input, given, { parse: JSON.parse, each: given.onDuplicate });
  return run("duplicates", job, given, (summary) => ({ summary, duplicates: job.items, total: job.total }));
}

/** Pairs the records of two files in order, and lists the pairs that are not the same or cannot be read. */
export function diffFiles(a: FileInput, b: FileInput, options: DiffFilesOptions = {}): Diff {
  const given = checked(options);
  const { locale, names: [name, otherName] = ["a", "b"] } = given;
  const worded = ({ finding, ...record }: wire.PairedRecord): DiffPair["a"] => ({
    ...record,
    finding: finding && wordFinding(finding, locale),
  });
  const parse = (document: string): DiffPair => {
    const pair: wire.DiffPair = JSON.parse(document);
    return { ...pair, a: worded(pair.a), b: worded(pair.b) };
  };
  const [job, other] = [new Job(a, given, { parse, each: given.onPair }), new Job(b, given, { parse })];
  const outcome = withEngine((engine) => engine.diffFiles(job, name, other, otherName, forEngine(given)));
  try {
    job.finish();
  } finally {
    other.finish();
  }
  const { summary, failure, input } = JSON.parse(outcome);
  if (failure) {
    throw new FileError(failure, null, locale, input);
  }
  return { summary: wordDiff(summary, locale), pairs: job.items, total: job.total };
}

function forEngine(options: CheckFileOptions): object {
  return { whole: true, ...options, column: options.column?.toString(), movesColumn: options.movesColumn?.toString() };
}

function findingsJob(
  input: FileInput,
  options: FindingOptions,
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
  const outcome = withEngine((engine) => engine.runFile(task, job, forEngine(options)));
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
