// Pieces that several panels show.

import { button, type Child, fill, html, paragraph } from "../dom";
import type { Diagnostic } from "../engine";
import type { Words } from "../words/english";

const SIGNS = { error: "✕", warning: "▲" };

/** The card of one diagnostic. `place` says where it is. */
export function finding(diagnostic: Diagnostic, place: string, words: Words, ...more: Child[]): HTMLElement {
  const { severity, rule } = diagnostic;
  const [message, help] = words.diagnostic(diagnostic);
  const kind = html("strong", {}, html("span", { "aria-hidden": "true" }, `${SIGNS[severity]} `), words.page[severity]);
  return html(
    "li",
    { class: `card finding ${severity}`, "data-rule": rule, "data-column": diagnostic.column },
    html("div", { class: "kind" }, kind, html("code", {}, rule), html("span", {}, place)),
    paragraph(message, "message"),
    html("div", { class: "advice" }, paragraph(help, "help"), ...more),
  );
}

export function banner(
  target: HTMLElement,
  errors: number,
  warnings: number,
  title: string,
  text: string,
): HTMLElement {
  target.className = `banner ${errors ? "error" : warnings ? "warning" : ""}`;
  return fill(target, html("strong", {}, title), " ", ...paragraph(text).childNodes);
}

/** A whole FEN with a button that copies it. The fields of the `marked` indices stand out. */
export function spelling(label: string, fen: string, marked: number[], words: Words): HTMLElement {
  const fields = fen
    .split(" ")
    .flatMap((field, index) => [index > 0 && " ", marked.includes(index) ? html("mark", {}, field) : field]);
  const text = html("code", { class: "fen" }, ...fields);
  const copy = button(
    words.page.copy,
    async () => {
      try {
        await navigator.clipboard.writeText(fen);
        copy.textContent = words.page.copied;
      } catch {
        // A page served without HTTPS has no clipboard, so the text is selected for the reader to copy.
        getSelection()?.selectAllChildren(text);
        copy.textContent = words.page.selected;
      }
      setTimeout(() => fill(copy, words.page.copy), 2000);
    },
    { "aria-live": "polite", title: label },
  );
  return html(
    "div",
    { class: "spelling", role: "group", "aria-label": label },
    html("span", { class: "caption" }, label),
    text,
    copy,
  );
}
