// What the page asks of its worker, and what it gets back. All of it is plain data, worded in English.

import type {
  CheckFileOptions,
  DiffPair,
  DiffSummary,
  Duplicate,
  Failure,
  FileSummary,
  Finding,
  FixOptions,
  IdentityOptions,
} from "fenlint/files";

/** The largest file that the page opens, in bytes. */
export const LARGEST_FILE = 100_000_000;
/** The largest that it writes. A small gzip can hold more than a browser can. */
export const LARGEST_DOWNLOAD = 500_000_000;

export interface Job {
  /** `rehearse` is `dedupe` without its output. */
  task: "check" | "report" | "fix" | "duplicates" | "rehearse" | "dedupe" | "diff";
  file: File;
  /** The second file of a `diff`. */
  other?: File | undefined;
  options: Omit<CheckFileOptions, "onFinding"> & FixOptions & IdentityOptions;
}

/** WebKit lets no worker read a file while the page is opened from disk. */
export interface LoadedFile {
  name: string;
  bytes: ArrayBuffer;
}

/** A job as the worker gets it. */
export interface LoadedJob extends Omit<Job, "file" | "other"> {
  files: LoadedFile[];
}

export type Item = Finding | Duplicate | DiffPair;

/** Why the browser could not give the engine a file, or take its output. */
export type Obstacle = "folder" | "too-large" | "too-large-to-write" | "changed" | "crashed";

export interface Done {
  /** For as much as was read. */
  summary?: FileSummary;
  diff?: DiffSummary;
  /** Those that the options `skip` and `limit` ask for. */
  items?: Item[];
  total?: number;
  /** The new file, if all of it was written. */
  output?: Blob;
  failure?: Failure;
  obstacle?: Obstacle;
  /** The index of the file that the failure or the obstacle concerns, if it concerns one. */
  input?: number;
}
