// Pieces that several panels show.

import type { Diagnostic, Status } from "fenlint/files";
import { button, type Child, fill, html, prose, quoting, verbatim } from "../dom";
import type { Label, Words } from "../words/english";

const SIGNS = { error: "✕", warning: "▲", hint: "◆", unread: "?" };
/** How long a button says that it has copied, in milliseconds. */
const COPIED_FOR = 2000;

/** Gives each element with `data-words` the text of that name. */
export function label(within: HTMLElement, words: Words): void {
  for (const element of within.querySelectorAll<HTMLElement>("[data-words]")) {
    fill(element, ...prose(words.page[element.dataset.words as Label]));
  }
}

/** The engine's messages start in lower case. A square or a move at the start stays as it is. */
export function capitalized(text: string): string {
  return text.replace(/^(?![a-h]\d)[a-z]/, (letter) => letter.toUpperCase());
}

/** The first line of a card: what kind of thing it is, its name, and where it is. */
export function kind(of: keyof typeof SIGNS, name: string, place: string, words: Words): HTMLElement {
  const title = html("strong", {}, html("span", { "aria-hidden": "true" }, `${SIGNS[of]} `), words.page[of]);
  return html("span", { class: "kind" }, title, place && html("span", {}, place), name && html("code", {}, name));
}

/** What to do about a finding. Where Chess960 would clear it that comes first, since any other way changes the FEN. */
export function helpOf({ plainHelp, advice }: Diagnostic, words: Words): string {
  return `${advice?.kind === "read-as-chess960" ? words.unlessChess960(plainHelp) : capitalized(plainHelp)}.`;
}

/** The card of one diagnostic. `place` says where it is. */
export function finding(diagnostic: Diagnostic, place: string, words: Words, ...more: Child[]): HTMLElement {
  const { severity, rule, message } = diagnostic;
  return html(
    "li",
    { class: `card finding ${severity}`, "data-rule": rule },
    kind(severity, rule, place, words),
    html("p", { class: "message" }, ...quoting(capitalized(message))),
    html("div", { class: "advice" }, html("p", { class: "help" }, ...quoting(helpOf(diagnostic, words))), ...more),
  );
}

/** Where `index` is in `text`, counted in characters as the command line does. */
export function placeIn(text: string, index: number, words: Words): string {
  const lines = text.slice(0, index).split("\n");
  const column = 1 + [...(lines.at(-1) ?? "")].length;
  return text.trimEnd().includes("\n") ? words.lineAndColumn(lines.length, column) : words.column(column);
}

export function banner(target: HTMLElement, tone: Status | "neutral", title: string, text: string): HTMLElement {
  target.className = `banner ${tone}`;
  return fill(target, title && html("strong", {}, title), " ", ...prose(text));
}

/** A whole FEN with a button that copies it, and any `more` buttons. The field of the index `marked` stands out. */
export function spelling(title: string, fen: string, words: Words, marked?: number, ...more: Child[]): HTMLElement {
  const fields = fen
    .split(" ")
    .flatMap((field, index) => [index > 0 && " ", ...(index === marked ? [html("mark", {}, field)] : verbatim(field))]);
  const text = html("code", { class: "fen", translate: "no" }, ...(marked === undefined ? verbatim(fen) : fields));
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
      setTimeout(() => fill(copy, words.page.copy), COPIED_FOR);
    },
    { "aria-live": "polite" },
  );
  return html(
    "div",
    { class: "spelling", role: "group", "aria-label": title },
    html("div", {}, html("span", { class: "caption" }, title), text),
    html("div", { class: "actions" }, copy, ...more),
  );
}

/** A card's title, with a badge or with buttons beside it. */
export function heading(title: string, ...beside: Child[]): HTMLElement {
  return html("div", { class: "heading" }, html("h2", {}, title), ...beside);
}
