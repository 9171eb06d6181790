// The card of a file's duplicates.

import type { Duplicate, Shape } from "fenlint/files";
import { checkbox, code, fill, html, paragraph } from "../dom";
import { SamenessChooser } from "../views/sameness";
import { Download, renamed } from "./download";
import type { Done, Job } from "./jobs";
import { Pages } from "./pages";
import { type Source, summaryOf, troubleOf } from "./source";

/** The shapes in which a FEN has no row of its own, so that the FENs may be wanted without the rest. */
const WRAPPED: Shape[] = ["pgn", "json", "text"];

function duplicateCard({ line, fen, firstLine, firstFen }: Duplicate, { settings: { words } }: Source): HTMLElement {
  return html(
    "li",
    { class: "duplicate" },
    html("strong", {}, words.repeats(line, firstLine)),
    code(fen, "fen"),
    firstFen !== fen && html("span", { class: "note" }, words.spelledAt(firstLine)),
    firstFen !== fen && code(firstFen, "fen"),
  );
}

export class DuplicatesCard {
  readonly element: HTMLElement;
  private readonly pages: Pages<Duplicate>;
  private readonly download: Download;
  private readonly status = html("div", { class: "tally", role: "status" });
  private readonly sameness = new SamenessChooser(() => this.start());
  private readonly onlyFens = checkbox("onlyFens", () => this.start());
  private readonly droppedWith = html("p", { class: "note" });
  private done: Done | undefined;

  constructor(
    private readonly source: Source,
    shape: Shape,
  ) {
    this.pages = new Pages(source, "duplicates", duplicateCard);
    this.download = new Download(source, "downloadDeduped", () => ({
      task: "dedupe",
      options: this.options(),
      name: renamed(source.file, "deduplicated", this.onlyFens.input.checked ? ".fen" : undefined),
    }));
    const isWrapped = WRAPPED.includes(shape);
    this.droppedWith.dataset.words = shape === "pgn" ? "dropsGames" : "dropsLines";
    this.element = html(
      "section",
      { class: "card duplicates" },
      html("div", { class: "heading" }, html("h2", { "data-words": "duplicates" }), this.download.button),
      this.status,
      shape !== "fen" && this.droppedWith,
      html("div", {}, this.sameness.element, isWrapped && this.onlyFens.element),
      this.download.result,
      this.pages.element,
    );
  }

  async start(): Promise<void> {
    this.done = undefined;
    this.draw();
    this.done = await this.pages.start(this.options());
    this.draw();
  }

  draw(): void {
    const { words } = this.source.settings;
    const summary = this.done && summaryOf(this.done, words);
    const notes = summary?.notes.filter(({ kind }) => ["recounted", "not-compared", "unread-columns"].includes(kind));
    const said = [
      summary && words.duplicateTally(summary),
      ...(notes ?? []).map(({ message }) => message),
      this.done ? troubleOf(this.done, words) : words.page.working,
    ];
    fill(this.status, paragraph(said.filter(Boolean).join(" ")));
    this.droppedWith.hidden = this.onlyFens.input.checked;
    this.pages.draw();
    this.download.draw();
  }

  private options(): Job["options"] {
    return { ...this.sameness.options, whole: !this.onlyFens.input.checked };
  }
}
