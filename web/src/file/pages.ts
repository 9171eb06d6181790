// A long list in pages. Only a part of it is held, and the file is read again for any other.

import { button, fill, html } from "../dom";
import { holdStill } from "../views/steady";
import type { Done, Item, Job } from "./jobs";
import { Pager } from "./pager";
import { perform, type Source, troubleOf } from "./source";

/** How many items one reading keeps. Each size of page divides it, so a page never spans two readings. */
const HELD = 1000;

export class Pages<Listed extends Item> {
  readonly element: HTMLElement;
  private readonly list = html("ul", { class: "findings", tabindex: -1 });
  private readonly pager = new Pager(() => this.turn());
  private readonly onward = button("", () => this.readOn(), { "data-words": "nextPage", class: "onward" });
  private options: Job["options"] = {};
  private held: { skip: number; done: Done } = { skip: 0, done: {} };
  private reading = new AbortController();

  constructor(
    private readonly source: Source,
    private readonly task: "check" | "duplicates" | "diff",
    private readonly card: (item: Listed, source: Source) => HTMLElement,
  ) {
    // The pager stands above the list, where it does not move as the pages change.
    this.element = html("div", { class: "pages" }, this.pager.element, this.list, this.onward);
    source.closed.addEventListener("abort", () => this.reading.abort());
  }

  /** Reads the file, and shows the first page. A reading that is overtaken by another never settles. */
  async start(options: Job["options"] = {}): Promise<Done> {
    this.options = options;
    const done = await this.read(0);
    this.pager.first = 0;
    this.pager.total = done.total ?? 0;
    this.draw();
    return done;
  }

  draw(): void {
    const { words } = this.source.settings;
    const { skip, done } = this.held;
    const { first, size, total, isAtEnd } = this.pager;
    const isHeld = this.isHeld();
    const items = isHeld ? ((done.items ?? []) as Listed[]).slice(first - skip, first - skip + size) : [];
    const range = words.range(first + 1, first + items.length, total);
    this.element.hidden = total === 0;
    this.pager.draw(items.length > 0 ? range : isHeld ? troubleOf(done, words) : words.page.working);
    this.onward.hidden = isAtEnd;
    if (isHeld) {
      fill(this.list, ...items.map((item) => this.card(item, this.source)));
    }
  }

  private isHeld(): boolean {
    return this.held.skip <= this.pager.first && this.pager.first < this.held.skip + HELD;
  }

  /** From the end of one page to the start of the next. */
  private readOn(): void {
    holdStill();
    this.pager.turnTo(this.pager.page + 1);
    this.pager.element.scrollIntoView();
    this.list.focus({ preventScroll: true });
  }

  private async turn(): Promise<void> {
    this.draw();
    if (!this.isHeld()) {
      await this.read(this.pager.first - (this.pager.first % HELD));
      await this.turn();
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
