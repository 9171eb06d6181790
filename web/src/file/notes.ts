// What is said of a file beside its findings, each with the button that acts on it.

import type { Failure, Note } from "fenlint/files";
import { button, type Child, html, paragraph } from "../dom";
import { kind } from "../views/parts";
import type { Label, Words } from "../words/english";
import type { Reading } from "./source";

/** Reads the file again, with this change. */
type Reread = (change: Reading) => void;

const UNREAD: Note["kind"][] = ["unread-lines", "unread-columns", "swallowed-rows", "cut-off-lines"];

export function isUnread(note: Note): boolean {
  return note.kind === "move-column" ? note.unread : UNREAD.includes(note.kind);
}

/** The other way to read the file that a note points to. */
function remedy(note: Note): [Label, Reading] | undefined {
  switch (note.kind) {
    case "chess960":
      return ["readAsStandard", { variant: "standard" }];
    case "better-shape":
      return ["readThatWay", { shape: note.shape }];
    case "unread-lines":
      return note.advice ? ["readEveryBoard", { shape: "text" }] : undefined;
    case "unplayed-moves":
    case "unchecked-moves":
      return note.advice ? ["checkMoves", { moves: true }] : undefined;
    case "move-column":
      return note.unread ? ["checkAnyway", { movesColumn: note.number ?? note.name ?? undefined }] : undefined;
    default:
      return undefined;
  }
}

function offer(note: Note, words: Words, reread?: Reread): Child {
  const [name, change = {}] = remedy(note) ?? [];
  return name && reread && button(words.page[name], () => reread(change));
}

export function noteRow(note: Note, words: Words, reread: Reread): HTMLElement {
  return html("div", { class: "heading" }, paragraph(note.message), offer(note, words, reread));
}

/** What was not read may hide any number of errors, so its card is like an error's. */
export function unreadCard(note: Note, words: Words, reread?: Reread): HTMLElement {
  return html(
    "li",
    { class: "card finding unread" },
    kind("unread", "", "firstLine" in note ? words.line(note.firstLine) : "", words),
    paragraph(note.message, "message"),
    html("div", { class: "advice" }, paragraph(words.page.unreadHelp, "help"), offer(note, words, reread)),
  );
}

/** What to try with a file that gave nothing to check. */
export function nextStep(failure: Failure, words: Words, reread: Reread, paste: () => void): Child {
  const step = (advice: Label, name: Label, press: () => void): HTMLElement =>
    html("div", { class: "heading" }, paragraph(words.page[advice]), button(words.page[name], press));
  switch (failure.kind) {
    case "empty":
      return step("afterEmpty", "pasteOne", paste);
    case "no-records":
      return failure.hasMoves
        ? step("afterOnlyMoves", "checkMoves", () => reread({ moves: true }))
        : step("afterNoFen", "pasteOne", paste);
    default:
      return undefined;
  }
}
