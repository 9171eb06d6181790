// What is shown of two files that are compared: the totals, and each pair that differs.

import { type By, type DiffNote, type DiffPair, type DiffSummary, type SamenessOptions, wordDiff } from "fenlint/files";
import { isolated } from "../direction";
import { button, type Child, code, fill, html, paragraph, prose } from "../dom";
import { findingCard } from "../file/findings";
import type { Done } from "../file/jobs";
import { isUnread, unreadCard } from "../file/notes";
import { Pages } from "../file/pages";
import { type Source, troubleOf } from "../file/source";
import { banner, heading, label } from "../views/parts";
import type { Label } from "../words/english";
import { Pair, SIDES, type Side } from "./pair";

/** The looser comparison that a note points to. */
const LOOSER: Partial<Record<DiffNote["kind"], [Label, By]>> = {
  "only-counters": ["leaveOutCounters", "position"],
  "short-pairs": ["compareBoards", "board"],
};

/** That note takes back what the totals seem to say, so it stands beside them. */
function isUneven({ kind }: DiffNote): boolean {
  return kind === "uneven";
}

/** What a comparison may ask its panel for. */
interface Owner {
  /** To compare by less. */
  loosen(by: By): void;
  /** To take the final positions of games for the records. */
  playGames(): void;
}

export class ComparedFiles {
  readonly element: HTMLElement;
  private readonly status = html("p", { id: "diff-status", role: "status" });
  private readonly totals = html("div", { id: "diff-totals", class: "card" });
  private readonly inputs = html("div", { id: "diff-inputs", class: "pair" });
  private readonly pages: Pages<DiffPair>;
  private done: Done | undefined;

  constructor(
    private readonly source: Required<Source>,
    private readonly sameness: SamenessOptions,
    private readonly owner: Owner,
  ) {
    this.pages = new Pages(source, "diff", (row) => this.rowCard(row));
    this.element = html("div", { class: "stack" }, this.status, this.totals, this.inputs, this.pages.element);
    void this.pages.start(sameness).then((done) => {
      this.done = done;
      this.draw();
    });
  }

  draw(): void {
    const { words } = this.source.settings;
    const diff = this.done?.diff && wordDiff(this.done.diff, words.locale);
    if (diff) {
      const isWhole = diff.records[0] === diff.records[1] && diff.inputs.every(({ unread }) => unread.length === 0);
      const said = [diff.message, ...diff.notes.filter(isUneven).map(({ message }) => message)].join(" ");
      banner(this.status, !isWhole ? "error" : diff.same < diff.pairs ? "warning" : "ok", "", said);
    } else if (this.done) {
      const name = [this.source.file, this.source.other][this.done.input ?? -1]?.name;
      banner(this.status, "error", name ? isolated(name) : "", troubleOf(this.done, words));
    } else {
      banner(this.status, "neutral", "", words.page.working);
    }
    fill(this.totals, ...(diff ? this.totalsOf(diff) : [this.nextStep()]));
    fill(this.inputs, ...(diff ? SIDES.map((side) => this.inputCard(side, diff)) : []));
    label(this.element, words);
    this.pages.draw();
  }

  private nameOf(side: Side): string {
    return isolated((side === "a" ? this.source.file : this.source.other).name);
  }

  private totalsOf({ notes, details, confusionMessages }: DiffSummary): Child[] {
    const { page } = this.source.settings.words;
    const noteRow = ({ kind, message }: DiffNote): HTMLElement => {
      const looser = LOOSER[kind];
      const offer = looser && button(page[looser[0]], () => this.owner.loosen(looser[1]));
      return html("div", { class: "heading" }, paragraph(message), offer);
    };
    const list = (sentences: string[]): Child =>
      sentences.length > 0 && html("ul", { class: "points" }, ...sentences.map((it) => html("li", {}, ...prose(it))));
    const confusions = list(confusionMessages);
    return [
      ...notes.filter((note) => !isUneven(note)).map(noteRow),
      list(details),
      confusions && html("details", {}, html("summary", {}, page.confusions), confusions),
    ];
  }

  private nextStep(): Child {
    const { failure } = this.done ?? {};
    const hasOnlyGames = failure?.kind === "no-records" && failure.hasMoves && !this.source.reading.replay;
    return hasOnlyGames && button(this.source.settings.words.page.compareEndings, this.owner.playGames);
  }

  /** How one file was read, and what was not. */
  private inputCard(side: Side, { inputs }: DiffSummary): HTMLElement {
    const { words } = this.source.settings;
    const { message, notes } = inputs[side === "a" ? 0 : 1];
    const unread = notes.filter(isUnread).map((note) => unreadCard(note, words));
    const list = unread.length > 0 && html("ul", { class: "findings" }, ...unread);
    return html("section", { class: "card" }, heading(this.nameOf(side)), paragraph(message), list);
  }

  private rowCard(row: DiffPair): HTMLElement {
    const { settings, reading } = this.source;
    const { words } = settings;
    const textOf = (side: Side): string => row[side].fen ?? row[side].finding?.text ?? "";
    const pair = new Pair({ a: textOf("a"), b: textOf("b") }, { ...this.sameness, variant: reading.variant }, words);
    const comparison = row.relation === "unreadable" ? null : pair.comparison;
    const half = (side: Side): HTMLElement => {
      const { line, fen, finding } = row[side];
      const place = html("span", { class: "caption" }, words.lineOf(line, this.nameOf(side)));
      return html(
        "div",
        {},
        place,
        pair.board(side),
        fen ? code(fen, "fen") : !finding && paragraph(words.page.noPosition, "note"),
      );
    };
    const findings = SIDES.flatMap((side) => row[side].finding ?? []).map((found) => findingCard(found, this.source));
    return html(
      "li",
      { class: "card row" },
      heading(comparison?.title ?? words.page.unreadablePair),
      comparison && pair.reasons(),
      findings.length > 0 && html("ul", { class: "findings" }, ...findings),
      html("div", { class: "halves" }, ...SIDES.map(half)),
    );
  }
}
