// The cards of a file's findings and of its repair.

import { type FileSummary, type Finding, type Rule, wordFinding } from "fenlint/files";
import { button, checkbox, fill, html, prose, verbatim } from "../dom";
import { pieces } from "../editor/marks";
import { capitalized, finding, kind, label } from "../views/parts";
import { Download, renamed } from "./download";
import type { Done } from "./jobs";
import { Pages } from "./pages";
import { described } from "./rules";
import type { Source } from "./source";

export function findingCard(found: Finding, { settings: { words }, examine }: Source): HTMLElement {
  const { line, column, text, diagnostic } = wordFinding(found, words.locale);
  const marked = pieces(text, [diagnostic]).map(({ start, end, classes }) =>
    html("span", { class: classes }, ...verbatim(text.slice(start, end))),
  );
  const record = html("code", { class: "fen marked record", translate: "no" }, ...marked);
  const hint = diagnostic.likelyCause && button(words.page.seeHint, () => examine(text));
  return finding(diagnostic, words.lineAndColumn(line, column), words, record, hint);
}

/** Every finding of a file. */
export class FindingsCard {
  readonly element: HTMLElement;
  private readonly pages: Pages<Finding>;
  private readonly report: Download;
  private readonly title = html("h2");
  private readonly counts = html("ul", { class: "counts" });
  private readonly onlyErrors = checkbox("onlyErrors", () => this.list(undefined));
  /** The one rule whose findings are listed, if the reader has chosen one. */
  private rule: Rule | undefined;
  private summary: FileSummary | undefined;

  /** `isRepaired` says that the file is the page's own output. */
  constructor(
    private readonly source: Source,
    private readonly isRepaired = false,
  ) {
    this.pages = new Pages(source, "check", findingCard);
    this.report = new Download(source, "downloadReport", () => ({
      task: "report",
      options: { locale: source.settings.words.locale },
      name: renamed(source.file, "report", ".txt"),
    }));
    this.element = html(
      "section",
      { class: `card ${isRepaired ? "remaining" : "found"}`, hidden: "" },
      html("div", { class: "heading" }, this.title, this.report.button),
      this.report.result,
      html("p", { class: "note", "data-words": "chooseRule" }),
      this.counts,
      this.onlyErrors.element,
      this.pages.element,
    );
  }

  async start(): Promise<Done> {
    const done = await this.pages.start();
    this.summary = done.summary;
    this.draw();
    return done;
  }

  draw(): void {
    const { words } = this.source.settings;
    const { rules = [], withErrors = 0, withOnlyWarnings = 0 } = this.summary ?? {};
    this.element.hidden = rules.length === 0;
    this.onlyErrors.element.hidden = withErrors === 0 || withOnlyWarnings === 0;
    fill(this.title, ...prose(this.isRepaired ? words.remaining(this.source.file.name) : words.page.findings));
    const counts = described(rules, words).map(({ rule, severity, summary, count }) => {
      const choose = button("", () => this.list(rule === this.rule ? undefined : rule), {
        class: severity,
        value: rule,
      });
      const what = html("span", {}, ...prose(capitalized(summary)), kind(severity, rule, "", words));
      return html("li", {}, fill(choose, html("strong", {}, words.number(count)), what));
    });
    fill(this.counts, ...counts);
    this.drawChoice();
    this.pages.draw();
    this.report.draw();
  }

  private drawChoice(): void {
    for (const choose of this.counts.querySelectorAll("button")) {
      choose.setAttribute("aria-pressed", String(choose.value === this.rule));
    }
  }

  private list(rule: Rule | undefined): void {
    this.rule = rule;
    this.onlyErrors.input.checked &&= !rule;
    this.drawChoice();
    void this.pages.start(this.onlyErrors.input.checked ? { allow: ["warnings"] } : { rule });
  }
}

/** The download of the repaired file, and then the findings that remain in it. */
export class RepairCard {
  readonly element: HTMLElement;
  /** Holds the card of what remains, once there has been a repair. */
  readonly aftermath = html("div");
  private readonly download: Download;
  private remaining: FindingsCard | undefined;

  constructor(private readonly source: Source) {
    const respell = checkbox("respell");
    this.download = new Download(
      source,
      "downloadFixed",
      () => ({
        task: "fix",
        options: { enPassant: respell.input.checked ? "legal" : undefined },
        name: renamed(source.file, "fixed"),
      }),
      (file, { summary }) => this.listRemaining(file, summary),
    );
    this.download.button.classList.add("primary");
    this.element = html(
      "section",
      { class: "card repair" },
      html("div", { class: "heading" }, html("h2", { "data-words": "repair" }), this.download.button),
      html("p", { class: "note", "data-words": "repairNote" }),
      source.reading.moves && html("p", { class: "note", "data-words": "repairsNoMoves" }),
      respell.element,
      this.download.result,
    );
  }

  draw(): void {
    this.download.draw();
    this.remaining?.draw();
  }

  private listRemaining(file: File, summary: FileSummary | undefined): void {
    // A repair plays no moves, so its summary does not count their faults.
    const mayHaveFindings = summary?.rules.length || this.source.reading.moves;
    this.remaining = mayHaveFindings ? new FindingsCard({ ...this.source, file }, true) : undefined;
    label(fill(this.aftermath, this.remaining?.element), this.source.settings.words);
    void this.remaining?.start();
  }
}
