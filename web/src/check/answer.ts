// What stands above the findings: whether the FEN is fine, what it should be, and what may have been meant.

import { applySafeFixes, check, type Hint, type Report } from "fenlint/files";
import { button, html, paragraph } from "../dom";
import { board } from "../views/board";
import { banner, capitalized, kind, spelling } from "../views/parts";
import type { Words } from "../words/english";
import { FIELDS } from "./details";
import { type Context, replaced } from "./offers";

/** What it means that nothing was found. */
function allClear({ allMovesLegal, afterMoves, fen, fields }: Report, { page }: Words): string {
  if (allMovesLegal || afterMoves) {
    return allMovesLegal ? page.allLegal : page.notAllPlayed;
  }
  return fen !== null && fields.length === 0 ? page.usualStart : page.noProof;
}

export function showStatus(target: HTMLElement, { text, report, options, settings: { words } }: Context): void {
  const { page } = words;
  if (text.trim() === "") {
    banner(target, "neutral", "", page.blank);
    return;
  }
  const { diagnostics, afterMoves } = report;
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const notes = [
    (afterMoves ? check(afterMoves.fen, { variant: report.variant, locale: words.locale }) : report).stateMessage,
    afterMoves?.mainLineIsLegal && diagnostics.some(({ group }) => group === "moves") && page.inVariation,
    options.epd && page.readAsEpd,
    diagnostics.length === 0 && allClear(report, words),
    diagnostics.some(({ group }) => group === "position" || group === "history") && page.unreachable,
    report.variant === "chess960" && page.readAs960Note,
  ];
  banner(target, report.status, words.tally(errors, diagnostics.length - errors), notes.filter(Boolean).join(" "));
}

/** By what is still wrong after the safe fixes. */
const TITLES = { ok: "repaired", warning: "stillWarned", error: "partlyRepaired" } as const;

/** The FEN after its safe fixes, if it has any, with the button that makes them all. */
export function repaired({ text, report, options, settings, edit }: Context): HTMLElement | undefined {
  if (!report.diagnostics.some(({ fix }) => fix?.safe)) {
    return undefined;
  }
  const { words } = settings;
  const fixed = applySafeFixes(text, options);
  const { fen, status, start, end } = check(fixed, options);
  const fixAll = button(words.page.fixAll, (press) => edit(fixed, press), { class: "primary", id: "fix-all" });
  const title = words.page[TITLES[status]];
  return spelling(title, fen ?? fixed.slice(start, end), words, undefined, fixAll);
}

/** `text` with the fields of `fen` for its own. Its tags, moves and operations stay. */
function withFields(text: string, { fields }: Report, fen: string): string {
  const values = fen.split(" ");
  const fromTheEnd = fields.toSorted((a, b) => b.start - a.start);
  return fromTheEnd.reduce((edited, field) => replaced(edited, field, values[FIELDS.indexOf(field.name)] ?? ""), text);
}

export function hintCard(hint: Hint, { text, report, settings: { words }, edit }: Context): HTMLElement {
  const candidates = hint.candidates.map((fen, index) => {
    const id = `${hint.hint}-${index}`;
    const { squares } = check(fen, { variant: report.variant });
    return html(
      "li",
      {},
      board({ squares }, words),
      html("span", { class: "note", id }, capitalized(hint.descriptions[index] ?? "")),
      button(words.page.showCandidate, (press) => edit(withFields(text, report, fen), press), {
        "aria-describedby": id,
      }),
    );
  });
  return html(
    "li",
    { class: "card finding hint", "data-hint": hint.hint },
    kind("hint", hint.hint, words.page.notProved, words),
    paragraph(capitalized(hint.message), "message"),
    html("ul", { class: "candidates" }, ...candidates),
  );
}
