// The card of a file's duplicates.

import { type Duplicate, type FileSummary, type Shape, wordSummary } from "fenlint/files";
import { checkbox, code, fill, html, paragraph } from "../dom";
import { SamenessChooser } from "../views/sameness";
import { Download, renamed } from "./download";
import type { Done, Job } from "./jobs";
import { Pages } from "./pages";
import { perform, type Source, summaryOf, troubleOf } from "./source";

/** The shapes in which a FEN has no row of its own, so that the FENs may be wanted without the rest. */
const WRAPPED: Shape[] = ["pgn", "json", "text"];

function duplicateCard(
  { line, fen, firstLine, firstFen, isMirror }: Duplicate,
  { settings: { words } }: Source,
): HTMLElement {
  return html(
    "li",
    { class: "duplicate" },
    html(
      "strong",
      {},
      (isMirror ? words.mirrors : line === firstLine ? words.twiceOn : words.repeats)(line, firstLine),
    ),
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
  private readonly sameness = new SamenessChooser(() => this.search());
  private readonly onlyFens = checkbox("onlyFens", () => this.search());
  private readonly droppedWith = html("p", { class: "note" });
  private readonly refusal = html("div", { class: "refusal banner neutral", role: "status" });
  private done: Done | undefined;
  /** What came of making the download without keeping it. It is offered only if that worked. */
  private rehearsed: Done | undefined;

  /** `checked` is the summary that stands above. */
  constructor(
    private readonly source: Source,
    private readonly checked: FileSummary,
  ) {
    const { shape } = checked;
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
      this.refusal,
      this.download.result,
      this.pages.element,
    );
  }

  /** Gives what the search found. One that is overtaken by another never settles. */
  async search(): Promise<Done> {
    [this.done, this.rehearsed] = [undefined, undefined];
    this.draw();
    const done = await this.pages.start(this.options());
    this.done = done;
    if (this.changesTheFile) {
      void perform(this.source, "rehearse", this.options(), this.source.closed).then((rehearsed) => {
        this.rehearsed = this.done === done ? rehearsed : this.rehearsed;
        this.draw();
      });
    }
    this.draw();
    return done;
  }

  draw(): void {
    const { words } = this.source.settings;
    const summary = this.done && summaryOf(this.done, words);
    const above = wordSummary(this.checked, words.locale).notes.map(({ message }) => message);
    const isWorking = !this.done || (this.changesTheFile && !this.rehearsed);
    const said = [
      summary && words.duplicateTally(summary),
      ...(summary?.notes ?? []).map(({ message }) => message).filter((message) => !above.includes(message)),
      this.done && troubleOf(this.done, words),
      isWorking && words.page.working,
    ];
    fill(this.status, paragraph(said.filter(Boolean).join(" ")));
    const refusal = this.rehearsed && troubleOf(this.rehearsed, words);
    const isBareListPossible = this.onlyFens.element.isConnected && !this.onlyFens.input.checked;
    const way = isBareListPossible ? words.page.orOnlyFens : "";
    fill(this.refusal, refusal && paragraph(`${words.page.noDownload} ${refusal} ${way}`)).hidden = !refusal;
    this.download.button.hidden = refusal !== "";
    this.droppedWith.hidden = this.download.button.hidden || this.onlyFens.input.checked;
    this.pages.draw();
    this.download.draw();
  }

  private get changesTheFile(): boolean {
    const { total = 0, failure } = this.done ?? {};
    return this.done !== undefined && !failure && (total > 0 || this.onlyFens.input.checked);
  }

  private options(): Job["options"] {
    return { ...this.sameness.options, whole: !this.onlyFens.input.checked };
  }
}
