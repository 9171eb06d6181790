// Jobs run one after another in a worker, so the page stays alive. When none is left it ends, and frees its memory.

import type { Done, Job, LoadedJob } from "./jobs";
import type { Progress } from "./progress";

interface Waiting {
  job: Job;
  signal: AbortSignal;
  resolve: (done: Done) => void;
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
    const { task, file, options } = next.job;
    // Of a file that was edited after it was chosen, Firefox gives the new bytes. Other browsers refuse to read it.
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (next.signal.aborted) {
      return;
    }
    if (bytes?.byteLength !== file.size) {
      this.finish({ obstacle: "changed" });
      return;
    }
    this.worker ??= new Worker(this.address);
    this.worker.onmessage = ({ data }: MessageEvent<Done | Progress>): void =>
      "percent" in data ? this.progressed(data) : this.finish(data);
    this.worker.onerror = (): void => this.finish({ obstacle: "crashed" });
    this.worker.postMessage({ task, options, name: file.name, bytes } satisfies LoadedJob, [bytes]);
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
