// The panel for one FEN.

import { button, byId, type Child, fill, html, prose, whileOn } from "../dom";
import { type Checked, type Columns, type Diagnostic, type Examined, examine, type FieldName } from "../engine";
import { EXAMPLES, type Example } from "../examples";
import type { Words } from "../words/english";
import { board, lightSquares } from "./board";
import { Editor } from "./editor";
import { banner, finding, spelling } from "./parts";
import type { Settings } from "./settings";
import { verdict } from "./verdict";

/** Gives the function that draws the panel. */
export function checkPanel(settings: Settings): () => void {
  const editor = new Editor(byId("fen-editor"), "fen", EXAMPLES.e4, draw);
  let examined: Examined = examine(editor.text, false);
  let flipped = false;

  const examples = (Object.keys(EXAMPLES) as Example[]).map((name) => {
    const choose = (): void => {
      editor.text = EXAMPLES[name];
    };
    return { name, element: button("", choose, { "data-example": name }) };
  });
  fill(byId("examples"), ...examples.map(({ element }) => element));

  function light(squares: string[], places: Columns[]): void {
    lightSquares(byId("board"), squares);
    editor.light(places);
  }

  function card(diagnostic: Diagnostic): HTMLElement {
    const { words, chess960 } = settings;
    const { fix, args } = diagnostic;
    const actions = [
      fix &&
        button(fix.safe ? words.page.applyFix : words.page.applyUnsafeFix, () => editor.replace(fix, fix.replacement), {
          class: fix.safe ? "primary" : "",
        }),
      args.fine_in_chess960 &&
        button(words.page.readAs960, () => {
          chess960.click();
          chess960.focus();
        }),
    ];
    const element = finding(
      diagnostic,
      words.column(diagnostic.column),
      words,
      actions.some(Boolean) && html("div", { class: "actions" }, ...actions),
    );
    element.tabIndex = 0;
    whileOn(
      element,
      () => light(diagnostic.squares, [diagnostic, ...diagnostic.related]),
      () => light([], []),
    );
    return element;
  }

  function draw(): void {
    const { words } = settings;
    examined = examine(editor.text, settings.chess960.checked);
    const { record, cells } = examined;
    editor.underline(record.diagnostics);
    for (const { name, element } of examples) {
      fill(element, ...prose(words.examples[name])).setAttribute(
        "aria-pressed",
        String(editor.text === EXAMPLES[name]),
      );
    }
    status(record, words);
    fill(byId("findings"), ...record.diagnostics.map(card));
    const repairable = record.diagnostics.some(({ fix }) => fix?.safe);
    fill(
      byId("repaired"),
      repairable && record.fen && html("div", { class: "card" }, spelling(words.page.repaired, record.fen, [], words)),
    );
    fill(byId("verdict"), ...(record.en_passant ? verdict(record.en_passant, cells, words) : []));
    const flagged = record.diagnostics.flatMap(({ squares }) => squares);
    fill(byId("board"), board({ cells, flagged, enPassant: record.en_passant, flipped }, words));
    fill(byId("fields"), ...fields(record, words));
  }

  editor.follow((column) => light(squaresAt(column, examined), [{ column, end_column: column + 1 }]));
  byId("flip").addEventListener("click", () => {
    flipped = !flipped;
    draw();
  });
  return draw;
}

/** The squares of the character at `column`: its own, the en-passant square, or those of a finding about it. */
function squaresAt(column: number, { record, cells }: Examined): string[] {
  const own = cells.filter((cell) => cell.column === column).map(({ square }) => square);
  const field = record.fields.findLast((other) => other.column <= column);
  if (field?.name === "en_passant" && field.args?.square && column < field.column + field.value.length) {
    own.push(field.args.square);
  }
  const about = record.diagnostics.filter((found) => found.column <= column && column < found.end_column);
  return own.length > 0 ? own : about.flatMap(({ squares }) => squares);
}

function status({ diagnostics, variant }: Checked, words: Words): void {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  const warnings = diagnostics.length - errors;
  const impossible = diagnostics.some(({ group }) => group === "position" || group === "history");
  const notes = [
    diagnostics.length === 0 && words.page.noProof,
    impossible && words.page.unreachable,
    variant === "chess960" && words.page.readAs960Note,
  ];
  banner(byId("status"), errors, warnings, words.tally(errors, warnings), notes.filter(Boolean).join(" "));
}

function fields(record: Checked, words: Words): Child[] {
  const { page, fieldNames } = words;
  const rows = (Object.keys(fieldNames) as FieldName[]).map((name) => {
    const field = record.fields.find((other) => other.name === name);
    const meaning = field ? (words.meaning(field) ?? page.unreadField) : page.absentField;
    const value = field && html("code", {}, field.value);
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, fieldNames[name]),
      html("td", {}, value),
      html("td", {}, ...prose(meaning)),
    );
  });
  const titles = [page.field, page.value, page.meaning].map((title) => html("th", { scope: "col" }, title));
  return [html("thead", {}, html("tr", {}, ...titles)), html("tbody", {}, ...rows)];
}
