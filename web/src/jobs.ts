// Work on a file. Each job has a worker to itself, so the page stays alive and the memory is given back.

import type { Outcome } from "./engine";

/** The most that the page reads, before and after decompression. */
export const LARGEST_FILE = 100_000_000;

export interface Job {
  module: ArrayBuffer;
  file: File;
  task: "survey" | "fix" | "dedupe";
  chess960: boolean;
  option: boolean;
}

export interface Done {
  outcome: Outcome;
  rewritten?: Blob;
}

/** The text of `worker.ts`, which `bundle.ts` puts here. */
declare const WORKER: string;

let running: Worker | undefined;

/** Starts `job` and drops any earlier one, whose promise then never settles. */
export function perform(job: Job): Promise<Done> {
  running?.terminate();
  const address = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  const worker = new Worker(address);
  running = worker;
  worker.postMessage(job);
  return new Promise<Done>((resolve) => {
    worker.onmessage = (event: MessageEvent<Done>): void => resolve(event.data);
    worker.onerror = (): void => resolve({ outcome: { failure: "unreadable" } });
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
}
