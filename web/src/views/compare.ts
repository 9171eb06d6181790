// The panel for two FENs.

import { byId, fill, html, paragraph, prose } from "../dom";
import { compare, examine } from "../engine";
import { EXAMPLES } from "../examples";
import { board } from "./board";
import { Editor } from "./editor";
import { finding } from "./parts";
import type { Settings } from "./settings";

/** Gives the function that draws the panel. */
export function comparePanel(settings: Settings): () => void {
  const legal = examine(EXAMPLES.e4, false).record.en_passant?.spellings.legal ?? "";
  const editors = {
    first: new Editor(byId("first-editor"), "first", EXAMPLES.e4, draw),
    second: new Editor(byId("second-editor"), "second", legal, draw),
  };

  function draw(): void {
    const { words } = settings;
    const comparison = compare(editors.first.text, editors.second.text);
    const differences = comparison?.differences ?? [];
    const reasons = differences.map((difference) => html("li", {}, ...prose(words.difference(difference))));
    fill(
      byId("comparison"),
      comparison ? html("h2", {}, words.relations[comparison.relation]) : paragraph(words.page.notCompared),
      reasons.length > 0 && html("ul", {}, ...reasons),
    );

    const flagged = differences.flatMap(({ squares }) => squares);
    const sides = (["first", "second"] as const).map((side) => {
      const { record, cells } = examine(editors[side].text, settings.chess960.checked);
      const differing = record.fields.filter(({ name }) => differences.some(({ field }) => field === name));
      editors[side].underline(record.diagnostics);
      editors[side].light(differing.map(({ column, value }) => ({ column, end_column: column + [...value].length })));
      const findings = record.diagnostics.map((found) => finding(found, words.column(found.column), words));
      return html(
        "section",
        { class: "card" },
        html("h2", {}, words.page[side]),
        board({ cells, flagged, enPassant: record.en_passant, flipped: false }, words),
        findings.length > 0 && html("ul", { class: "findings" }, ...findings),
      );
    });
    fill(byId("boards"), ...sides);
  }
  return draw;
}
