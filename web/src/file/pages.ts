// A long list in pages. Only a part of it is held, and the file is read again for any other.

import type { Duplicate, Finding } from "fenlint/files";
import { button, fill, html, prose } from "../dom";
import { holdStill } from "../views/steady";
import type { Done, Job } from "./jobs";
import { perform, type Source, troubleOf } from "./source";

const PAGE = 10;
/** How many items one reading keeps. A page never spans two readings. */
const HELD = 100 * PAGE;

export class Pages<Item extends Finding | Duplicate> {
  readonly element: HTMLElement;
  private readonly list = html("ul", { class: "findings", tabindex: -1 });
  private readonly position = html("span", { class: "note", role: "status" });
  private readonly previous = button("", () => this.turn(-PAGE), { "data-words": "previous" });
  private readonly next = button("", () => this.turn(PAGE), { "data-words": "next" });
  private readonly pager = html("div", { class: "pager" }, this.previous, this.position, this.next);
  private readonly onward = button("", () => this.readOn(), { "data-words": "nextPage", class: "onward" });
  private options: Job["options"] = {};
  private held: { skip: number; done: Done } = { skip: 0, done: {} };
  private total = 0;
  /** The index of the first item of the page. */
  private first = 0;
  private reading = new AbortController();

  constructor(
    private readonly source: Source,
    private readonly task: "check" | "duplicates",
    private readonly card: (item: Item, source: Source) => HTMLElement,
  ) {
    // The pager stands above the list, where it does not move as the pages change.
    this.element = html("div", { class: "pages" }, this.pager, this.list, this.onward);
    source.closed.addEventListener("abort", () => this.reading.abort());
  }

  /** Reads the file, and shows the first page. A reading that is overtaken by another never settles. */
  async start(options: Job["options"] = {}): Promise<Done> {
    this.options = options;
    const done = await this.read(0);
    this.first = 0;
    this.total = done.total ?? 0;
    this.draw();
    return done;
  }

  draw(): void {
    const { words } = this.source.settings;
    const { skip, done } = this.held;
    const isHeld = this.isHeld();
    const items = isHeld ? ((done.items ?? []) as Item[]).slice(this.first - skip, this.first - skip + PAGE) : [];
    const range = words.range(this.first + 1, this.first + items.length, this.total);
    this.element.hidden = this.total === 0;
    this.pager.hidden = this.total <= PAGE;
    fill(this.position, ...prose(items.length > 0 ? range : isHeld ? troubleOf(done, words) : words.page.working));
    this.previous.setAttribute("aria-disabled", String(this.first === 0));
    this.next.setAttribute("aria-disabled", String(this.first + PAGE >= this.total));
    this.onward.hidden = this.first + PAGE >= this.total;
    if (isHeld) {
      fill(this.list, ...items.map((item) => this.card(item, this.source)));
    }
  }

  private isHeld(): boolean {
    return this.held.skip <= this.first && this.first < this.held.skip + HELD;
  }

  /** From the end of one page to the start of the next. */
  private readOn(): void {
    holdStill();
    void this.turn(PAGE);
    this.pager.scrollIntoView();
    this.list.focus({ preventScroll: true });
  }

  private async turn(step: number): Promise<void> {
    if (this.first + step < 0 || this.first + step >= this.total) {
      return;
    }
    this.first += step;
    this.draw();
    if (!this.isHeld()) {
      await this.read(this.first - (this.first % HELD));
      await this.turn(0);
    }
  }

  private async read(skip: number): Promise<Done> {
    this.reading.abort();
    this.reading = new AbortController();
    const signal = this.source.closed.aborted ? this.source.closed : this.reading.signal;
    const done = await perform(this.source, this.task, { ...this.options, skip, limit: HELD }, signal);
    this.held = { skip, done };
    return done;
  }
}
