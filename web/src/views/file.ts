// The panel for a whole file.

import { byId, type Child, fill, html, paragraph } from "../dom";
import type { Outcome, Summary } from "../engine";
import { type Job, perform } from "../jobs";
import type { Words } from "../words/english";
import { banner, finding } from "./parts";
import type { Settings } from "./settings";

/** Gives the function that draws the panel. `reveal` shows it when a file is dropped anywhere on the page. */
export function filePanel(settings: Settings, module: ArrayBuffer, reveal: () => void): () => void {
  let file: File | undefined;
  let surveyed: { chess960: boolean; summary?: Summary } = { chess960: false };
  /** The last job, and its outcome once it has one. */
  let latest: { task: Job["task"]; outcome?: Outcome } | undefined;

  async function run(task: Job["task"], option: boolean): Promise<void> {
    if (!file) {
      return;
    }
    const job = { module, file, task, chess960: settings.chess960.checked, option };
    latest = { task };
    surveyed = task === "survey" ? { chess960: job.chess960 } : surveyed;
    draw();
    const { outcome, rewritten } = await perform(job);
    latest = { task, outcome };
    if ("summary" in outcome && rewritten) {
      const listed = task === "dedupe" && ["pgn", "text"].includes(outcome.summary.shape);
      save(rewritten, job.file.name, task === "fix" ? "fixed" : "deduplicated", listed);
    } else if ("summary" in outcome) {
      surveyed.summary = outcome.summary;
    }
    draw();
  }

  function open(chosen: File | undefined): void {
    if (chosen) {
      file = chosen;
      reveal();
      void run("survey", false);
    }
  }

  function draw(): void {
    const { words, chess960 } = settings;
    if (file && surveyed.chess960 !== chess960.checked) {
      void run("survey", false);
      return;
    }
    fill(byId("file-status"), file && latest && status(file.name, latest.task, latest.outcome, words));
    byId("downloads").hidden = !surveyed.summary;
    fill(byId("survey"), ...(surveyed.summary ? survey(surveyed.summary, words) : []));
  }

  const chooser = byId<HTMLInputElement>("chooser");
  byId("choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  });
  for (const [task, option] of [
    ["fix", "legal"],
    ["dedupe", "ignore-counters"],
  ] as const) {
    byId(`download-${task}`).addEventListener("click", () => run(task, byId<HTMLInputElement>(option).checked));
  }
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        byId("drop").classList.toggle("over", name === "dragover");
        open(name === "drop" ? event.dataTransfer.files[0] : undefined);
      }
    });
  }
  return draw;
}

/** Downloads `book.epd.gz` as `book.fixed.epd`. A `listed` file is FEN lines, whatever it came from. */
function save(bytes: Blob, original: string, suffix: string, listed: boolean): void {
  const [, stem, extension = ""] = /^(.*?)(\.[^.]*)?$/s.exec(original.replace(/\.gz$/i, "")) ?? [];
  const href = URL.createObjectURL(bytes);
  html("a", { href, download: `${stem}.${suffix}${listed ? ".fen" : extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function status(name: string, task: Job["task"], outcome: Outcome | undefined, words: Words): HTMLElement {
  // The name is isolated, so that its own direction cannot reorder the sentence.
  const say = (errors: number, warnings: number, text: string): HTMLElement =>
    banner(html("p"), errors, warnings, `\u2068${name}\u2069`, text);
  if (!outcome) {
    return say(0, 0, words.page.working);
  }
  if ("failure" in outcome) {
    return say(1, 0, words.failures[outcome.failure]);
  }
  return say(outcome.summary.errors, outcome.summary.warnings, words.summaries[task](outcome.summary));
}

function survey(summary: Summary, words: Words): Child[] {
  const { convention, witness, rules } = summary;
  const findings = rules.flatMap(({ count, examples }) =>
    examples.map(({ line, input, diagnostic }, index) =>
      finding(diagnostic, words.occurrence(line, index + 1, count), words, html("code", { class: "fen" }, input)),
    ),
  );
  return [
    html(
      "section",
      { class: "card" },
      html(
        "div",
        { class: "heading" },
        html("h2", {}, words.page.convention),
        html("span", { class: "badge" }, words.conventions[convention][0]),
      ),
      paragraph(words.conventions[convention][1]),
      witness &&
        html(
          "div",
          {},
          html("span", { class: "caption" }, words.witness(witness.line)),
          html("code", { class: "fen" }, witness.input),
        ),
      paragraph(words.verdictCounts(summary), "note"),
    ),
    html("ul", { class: "findings" }, ...findings),
  ];
}
