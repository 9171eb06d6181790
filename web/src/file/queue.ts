// Jobs run one after another in a worker, so the page stays alive. When none is left it ends, and frees its memory.

import type { Done, Job, LoadedFile, LoadedJob } from "./jobs";
import type { Progress } from "./progress";

interface Waiting {
  job: Job;
  signal: AbortSignal;
  resolve: (done: Done) => void;
}

/** Nothing if the file was edited after it was chosen. Firefox then gives the new bytes, and other browsers refuse. */
async function load(file: File): Promise<LoadedFile | undefined> {
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes?.byteLength === file.size ? { name: file.name, bytes } : undefined;
}

export class Queue {
  private readonly address: string;
  /** The first is running. */
  private waiting: Waiting[] = [];
  private worker: Worker | undefined;

  /** `progressed` hears how far a long job has got, and that it has ended. */
  constructor(
    script: string,
    private readonly progressed: (progress?: Progress) => void,
  ) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  /** If `signal` is aborted the job is dropped, and the promise never settles. */
  perform(job: Job, signal: AbortSignal): Promise<Done> {
    return new Promise((resolve) => {
      signal.addEventListener("abort", this.dropAborted);
      if (!signal.aborted && this.waiting.push({ job, signal, resolve }) === 1) {
        void this.startNext();
      }
    });
  }

  private readonly dropAborted = (): void => {
    const wasRunning = this.waiting[0]?.signal.aborted;
    this.waiting = this.waiting.filter(({ signal }) => !signal.aborted);
    if (wasRunning) {
      this.endWorker();
      void this.startNext();
    }
  };

  private async startNext(): Promise<void> {
    this.progressed();
    const [next] = this.waiting;
    if (!next) {
      this.endWorker();
      return;
    }
    const { task, file, other, options } = next.job;
    const loaded = await Promise.all((other ? [file, other] : [file]).map(load));
    if (next.signal.aborted) {
      return;
    }
    if (loaded.includes(undefined)) {
      this.finish({ obstacle: "changed", input: loaded.indexOf(undefined) });
      return;
    }
    const files = loaded as LoadedFile[];
    this.worker ??= new Worker(this.address);
    this.worker.onmessage = ({ data }: MessageEvent<Done | Progress>): void =>
      "percent" in data ? this.progressed(data) : this.finish(data);
    this.worker.onerror = (): void => this.finish({ obstacle: "crashed" });
    this.worker.postMessage(
      { task, options, files } satisfies LoadedJob,
      files.map(({ bytes }) => bytes),
    );
  }

  private finish(done: Done): void {
    if (done.obstacle === "crashed") {
      this.endWorker();
    }
    this.waiting.shift()?.resolve(done);
    void this.startNext();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
