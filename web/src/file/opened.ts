// All that is shown of one file.

import type { FileSummary, Note, Status } from "fenlint/files";
import { isolated } from "../direction";
import { button, type Child, code, fill, html, paragraph } from "../dom";
import { banner, heading, label } from "../views/parts";
import type { Words } from "../words/english";
import { DuplicatesCard } from "./duplicates";
import { FindingsCard, RepairCard } from "./findings";
import type { Done, Obstacle } from "./jobs";
import { isUnread, nextStep, noteRow, unreadCard } from "./notes";
import { type Reading, type Source, summaryOf, troubleOf } from "./source";

/** What an opened file tells its panel. */
export interface Owner {
  changed(): void;
  /** Asks for the file to be read again: with this change, or without one as it was at first. */
  reread(change?: Reading): void;
}

export class OpenedFile {
  readonly element: HTMLElement;
  private readonly status = html("p", { id: "file-status", role: "status" });
  private readonly unread = html("ul", { id: "unread", class: "findings" });
  private readonly notes = html("div", { id: "file-notes", class: "card" });
  private readonly convention = html("section", { class: "card convention" });
  private readonly findings: FindingsCard;
  private tools: { repair: RepairCard; duplicates: DuplicatesCard } | undefined;
  private done: Done | undefined;

  /** `isRereading` says that the reader has overruled how the file was read at first. */
  constructor(
    readonly source: Source,
    private readonly owner: Owner,
    private readonly isRereading: boolean,
    obstacle?: Obstacle,
  ) {
    this.findings = new FindingsCard(source);
    this.element = html(
      "div",
      { class: "stack" },
      this.status,
      this.unread,
      this.notes,
      this.findings.element,
      this.convention,
    );
    if (obstacle) {
      this.done = { obstacle };
    } else {
      void this.findings.start().then((done) => {
        this.done = done;
        owner.changed();
      });
    }
  }

  /** How the file stands, in a tone and a few sentences. */
  private get verdict(): [Status | "neutral", string] {
    const { words } = this.source.settings;
    if (!this.done) {
      return ["neutral", words.page.working];
    }
    const [summary, trouble] = [summaryOf(this.done, words), troubleOf(this.done, words)];
    if (trouble || !summary) {
      return ["error", summary ? `${trouble} ${words.page.soFar} ${summary.message}` : trouble];
    }
    const isFaulty = summary.withErrors > 0 || summary.unread.length > 0;
    return [isFaulty ? "error" : summary.withOnlyWarnings > 0 ? "warning" : "ok", summary.message];
  }

  /** Fills the button that chooses this file among several. */
  drawChooser(chooser: HTMLElement): void {
    const { words } = this.source.settings;
    const summary = this.done?.failure ? undefined : this.done?.summary;
    const brief = summary ? words.fileTally(summary) : this.done ? words.page.notChecked : words.page.working;
    banner(chooser, this.verdict[0], isolated(this.source.file.name), brief);
  }

  /** Only a file that is shown is drawn, so only that is searched for duplicates. */
  draw(): void {
    const { words } = this.source.settings;
    const summary = this.done && summaryOf(this.done, words);
    const [tone, message] = this.verdict;
    banner(this.status, tone, isolated(this.source.file.name), message);
    this.drawNotes(summary?.notes ?? [], words);
    fill(this.convention, ...(summary ? convention(summary, words) : []));
    if (summary && !this.done?.failure) {
      this.tools ??= this.addTools(summary);
    }
    label(this.element, words);
    this.findings.draw();
    this.tools?.repair.draw();
    this.tools?.duplicates.draw();
  }

  private addTools(checked: FileSummary): NonNullable<OpenedFile["tools"]> {
    const [repair, duplicates] = [new RepairCard(this.source), new DuplicatesCard(this.source, checked)];
    this.notes.after(repair.element, repair.aftermath);
    this.convention.before(duplicates.element);
    // Only a second reading shows whether a file with checked moves has any FEN beside them.
    const showTools = (hasFens: boolean): void => {
      for (const card of [repair.element, duplicates.element, this.convention]) {
        card.hidden = !hasFens;
      }
    };
    showTools(!this.source.reading.moves);
    void duplicates.search().then(({ failure }) => showTools(failure?.kind !== "no-records"));
    return { repair, duplicates };
  }

  private drawNotes(notes: Note[], words: Words): void {
    const { source, owner, done } = this;
    const { reread } = owner;
    fill(this.unread, ...notes.filter(isUnread).map((note) => unreadCard(note, words, reread)));
    fill(
      this.notes,
      ...notes.filter((note) => !isUnread(note)).map((note) => noteRow(note, words, reread)),
      done?.failure && nextStep(done.failure, words, reread, () => source.examine("")),
      this.isRereading && done && button(words.page.readAsAtFirst, () => reread()),
    );
  }
}

function convention(summary: FileSummary, words: Words): Child[] {
  const { convention: verdict, conventionTitle, conventionMessage, witness, verdicts } = summary;
  return [
    heading(words.page.convention, html("span", { class: "badge", "data-verdict": verdict }, conventionTitle)),
    paragraph(conventionMessage),
    witness &&
      html("div", {}, html("span", { class: "caption" }, words.witness(witness.line)), code(witness.input, "fen")),
    paragraph(words.verdictCounts(verdicts), "note"),
  ];
}
