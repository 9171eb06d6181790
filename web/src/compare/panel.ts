// The panel for two FENs.

import { check, compare, type Difference } from "fenlint/files";
import { byId, fill, html, paragraph, prose } from "../dom";
import { Editor } from "../editor/editor";
import { EXAMPLES } from "../examples";
import { type Panel, type Settings, variantOf } from "../panel";
import { board, EMPTY_BOARD } from "../views/board";
import { capitalized, finding, heading, placeIn } from "../views/parts";

const TITLES = { a: "first", b: "second" } as const;
type Side = keyof typeof TITLES;

export function comparePanel(settings: Settings): Panel {
  const legal = check(EXAMPLES.e4).enPassant?.spellings.legal ?? "";
  const editors = {
    a: new Editor(byId("first-editor"), TITLES.a, [EXAMPLES.e4], byId("comparison"), draw),
    b: new Editor(byId("second-editor"), TITLES.b, [legal], byId("comparison"), draw),
  };
  let lastUsed = editors.a;
  for (const side of ["a", "b"] as const) {
    for (const event of ["focusin", "click"]) {
      byId(`${TITLES[side]}-editor`).addEventListener(event, () => {
        lastUsed = editors[side];
      });
    }
  }

  /** Marks one box, and gives the card with its board and its findings. */
  function drawSide(side: Side, differences: Difference[]): HTMLElement {
    const { words } = settings;
    const editor = editors[side];
    const isBlank = editor.text.trim() === "";
    const report = check(editor.text, { variant: variantOf(settings), locale: words.locale, epd: true });
    const diagnostics = isBlank ? [] : report.diagnostics;
    editor.underline({ ...report, diagnostics });
    editor.light(differences.map((difference) => difference[side]));
    const findings = diagnostics.map((found) => finding(found, placeIn(editor.text, found.start, words), words));
    const scene = {
      squares: isBlank ? EMPTY_BOARD : report.squares,
      flagged: differences.flatMap(({ squares }) => squares),
      enPassant: report.enPassant,
    };
    return html(
      "section",
      { class: "card" },
      heading(words.page[TITLES[side]]),
      board(scene, words),
      findings.length > 0 && html("ul", { class: "findings" }, ...findings),
    );
  }

  function draw(): void {
    const { page, locale } = settings.words;
    const comparison = compare(editors.a.text, editors.b.text, { locale });
    const differences = comparison?.differences ?? [];
    const reasons = differences.map(({ message }) => html("li", {}, ...prose(`${capitalized(message)}.`)));
    const isBlank = Object.values(editors).some(({ text }) => text.trim() === "");
    fill(
      byId("comparison"),
      comparison ? heading(comparison.title) : paragraph(isBlank ? page.blankPair : page.notCompared),
      reasons.length > 0 && html("ul", { class: "points" }, ...reasons),
    );
    fill(byId("boards"), drawSide("a", differences), drawSide("b", differences));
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
