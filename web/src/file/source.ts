import { type FileSummary, wordFailure, wordSummary } from "fenlint/files";
import type { Settings } from "../panel";
import type { Words } from "../words/english";
import type { Done, Job } from "./jobs";
import type { Queue } from "./queue";

export type Reading = Pick<Job["options"], "variant" | "shape" | "moves" | "movesColumn" | "replay">;

/** A file, how it is read, and the means to work on it. */
export interface Source {
  file: File;
  /** The file that it is compared with. */
  other?: File;
  reading: Reading;
  settings: Settings;
  queue: Queue;
  /** Shows one record by itself, with its board and its hints. */
  examine(text: string): void;
  /** Aborted when the file is no longer shown. */
  closed: AbortSignal;
  /** Aborted when the page is left. Only that stops a download. */
  left: AbortSignal;
}

export function perform(
  source: Source,
  task: Job["task"],
  options: Job["options"],
  signal: AbortSignal,
): Promise<Done> {
  const { queue, file, other, reading } = source;
  return queue.perform({ task, file, other, options: { ...reading, ...options } }, signal);
}

export function summaryOf({ summary }: Done, words: Words): FileSummary | undefined {
  return summary && wordSummary(summary, words.locale);
}

/** Why a job did not finish and what to do, or nothing if it did. */
export function troubleOf({ failure, obstacle }: Done, words: Words): string {
  return failure ? wordFailure(failure, words.locale).message : obstacle ? words.obstacles[obstacle] : "";
}
