// Comparing two pasted texts.

import { type CompareOptions, check } from "fenlint/files";
import { byId, code, fill, html, paragraph } from "../dom";
import { Editor } from "../editor/editor";
import { EXAMPLES } from "../examples";
import type { EditorPanel, Settings } from "../panel";
import { finding, heading, placeIn } from "../views/parts";
import { Pair, SIDES, type Side } from "./pair";

const TITLES = { a: "first", b: "second" } as const;

export function textsPanel(settings: Settings, options: () => CompareOptions): EditorPanel {
  const legal = check(EXAMPLES.e4).enPassant?.spellings.legal ?? "";
  const editors = {
    a: new Editor(byId("first-editor"), TITLES.a, [EXAMPLES.e4], byId("comparison"), draw),
    b: new Editor(byId("second-editor"), TITLES.b, [legal], byId("comparison"), draw),
  };
  let lastUsed = editors.a;
  for (const side of SIDES) {
    for (const event of ["focusin", "click"]) {
      byId(`${TITLES[side]}-editor`).addEventListener(event, () => {
        lastUsed = editors[side];
      });
    }
  }

  /** Marks one box, and gives the card with its board and its findings. */
  function drawSide(side: Side, pair: Pair): HTMLElement {
    const { words } = settings;
    const [editor, report] = [editors[side], pair.reports[side]];
    editor.underline(report);
    editor.light(pair.comparison?.differences.map((difference) => difference[side]) ?? []);
    const findings = report.diagnostics.map((found) => finding(found, placeIn(editor.text, found.start, words), words));
    // The box does not show the FEN that a game stands for.
    const unwritten = (report.afterMoves || report.fields.length === 0) && pair.comparison?.[side];
    return html(
      "section",
      { class: "card" },
      heading(words.page[TITLES[side]], report.afterMoves && html("span", { class: "badge" }, words.page.boardAfter)),
      unwritten && code(unwritten, "fen"),
      pair.board(side),
      findings.length > 0 && html("ul", { class: "findings" }, ...findings),
    );
  }

  function draw(): void {
    const { page } = settings.words;
    const pair = new Pair({ a: editors.a.text, b: editors.b.text }, options(), settings.words);
    const isBlank = SIDES.some((side) => editors[side].text.trim() === "");
    const verdict = pair.title ? heading(pair.title) : paragraph(isBlank ? page.blankPair : page.notCompared);
    fill(byId("comparison"), verdict, pair.reasons());
    fill(byId("boards"), ...SIDES.map((side) => drawSide(side, pair)));
  }

  return {
    draw,
    get editor(): Editor {
      return lastUsed;
    },
    forget(): void {
      editors.a.forget();
      editors.b.forget();
    },
  };
}
