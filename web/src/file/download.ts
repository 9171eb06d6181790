// A button that writes a new file, and says what came of it.

import { button, fill, html, paragraph, prose } from "../dom";
import type { Label } from "../words/english";
import type { Done, Job } from "./jobs";
import { perform, type Source, summaryOf, troubleOf } from "./source";

/** How long a browser may take to start saving, in milliseconds. */
const TIME_TO_SAVE = 60_000;

export interface Order {
  task: "fix" | "dedupe" | "report";
  options: Job["options"];
  name: string;
}

/** `book.epd.gz` becomes `book.fixed.epd`, unless another `extension` is given. */
export function renamed({ name }: File, suffix: string, extension?: string): string {
  const [, stem, own = ""] = /^(.*?)(\.[^.]*)?$/s.exec(name.replace(/\.gz$/i, "")) ?? [];
  return `${stem}.${suffix}${extension ?? own}`;
}

function save(file: File, left: AbortSignal): void {
  const href = URL.createObjectURL(file);
  html("a", { href, download: file.name }).click();
  const release = (): void => URL.revokeObjectURL(href);
  setTimeout(release, TIME_TO_SAVE);
  left.addEventListener("abort", release);
}

export class Download {
  readonly button: HTMLButtonElement;
  readonly result = html("div", { class: "result", role: "status" });
  private latest: { order: Order; done?: Done } | undefined;

  constructor(
    private readonly source: Source,
    label: Label,
    order: () => Order,
    private readonly saved?: (file: File, done: Done) => void,
  ) {
    this.button = button("", () => this.run(order()), { "data-words": label });
  }

  draw(): void {
    const { words } = this.source.settings;
    if (!this.latest) {
      return;
    }
    const { order, done } = this.latest;
    this.button.setAttribute("aria-disabled", String(!done));
    this.result.className = `result banner ${done && !done.output ? "error" : "neutral"}`;
    if (!done) {
      fill(this.result, words.page.working);
    } else if (!done.output) {
      fill(this.result, paragraph(`${words.page.notSaved} ${troubleOf(done, words)}`));
    } else {
      const summary = order.task === "report" ? undefined : summaryOf(done, words);
      // What concerns the reading of the file has been said above.
      const notes = summary?.notes.filter(({ kind }) => kind !== "chess960" && kind !== "better-shape") ?? [];
      const title = html("strong", {}, ...prose(words.saved(order.name)));
      // Writing plays no moves, so its count of errors would deny those that were found in them.
      const totals = this.source.reading.moves ? undefined : summary?.message;
      const message = html("p", {}, title, " ", ...prose(totals ?? ""));
      fill(this.result, message, ...notes.map((note) => paragraph(note.message)));
    }
  }

  private async run(order: Order): Promise<void> {
    if (this.latest && !this.latest.done) {
      return;
    }
    this.latest = { order };
    this.draw();
    const done = await perform(this.source, order.task, order.options, this.source.left);
    this.latest = { order, done };
    if (done.output) {
      const file = new File([done.output], order.name, { type: "application/octet-stream" });
      save(file, this.source.left);
      this.saved?.(file, done);
    }
    this.draw();
  }
}
