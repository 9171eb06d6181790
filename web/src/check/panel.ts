// The panel for one FEN.

import { check, type Diagnostic, type Place, type Report } from "fenlint/files";
import { button, byId, fill, html, prose, whileOn } from "../dom";
import { Editor } from "../editor/editor";
import { EXAMPLES, type Example } from "../examples";
import { type EditorPanel, type Settings, variantOf } from "../panel";
import { read } from "../reading";
import { board, EMPTY_BOARD, lightSquares } from "../views/board";
import { finding, placeIn } from "../views/parts";
import { hintCard, repaired, showStatus } from "./answer";
import { enPassantCard, fieldsCard, movesCard, operationsCard } from "./details";
import { type Context, offers } from "./offers";

/** `openAsFile` takes a text that holds more than this panel can check. */
export function checkPanel(settings: Settings, openAsFile: (text: string) => void): EditorPanel {
  const editor = new Editor(
    byId("fen-editor"),
    "fen",
    [EXAMPLES.e4, ...Object.values(EXAMPLES)],
    byId("status"),
    () => {
      showsStart = false;
      draw();
    },
  );
  let report = check(editor.text);
  let flipped = false;
  /** Whether the board shows where a game starts, and not where its moves lead. */
  let showsStart = false;

  const examples = (Object.keys(EXAMPLES) as Example[]).map((name) => {
    const choose = (): void => {
      editor.text = EXAMPLES[name];
    };
    return { name, element: button("", choose, { "data-example": name }) };
  });
  fill(byId("examples"), ...examples.map(({ element }) => element));

  function light(squares: string[], places: Place[]): void {
    lightSquares(byId("board"), squares);
    editor.light(places);
  }

  /** Whether the squares of a finding are those of the position that is shown. That of a variation never is. */
  function isOnBoard({ group }: Diagnostic): boolean {
    const { afterMoves } = report;
    return !afterMoves || (group === "moves" ? !showsStart && !afterMoves.mainLineIsLegal : showsStart);
  }

  /** Makes an edit, which takes away the button that was pressed, and hands the focus on. */
  function edit(text: string, press: MouseEvent): void {
    const position = [...byId("findings").children].findIndex((card) => card.contains(press.target as Node));
    editor.text = text;
    const cards = [...byId("findings").children] as HTMLElement[];
    const next = cards[position] ?? cards[0];
    // Never a fix that is a guess: one Enter too many must not apply it.
    const target = next?.querySelector<HTMLElement>("[data-safe]") ?? next ?? byId("status");
    const isByKey = press.detail === 0;
    target.focus({ preventScroll: !isByKey });
  }

  function drawFindings(context: Context): void {
    const { text, settings } = context;
    const cards = context.report.diagnostics.map((diagnostic) => {
      const buttons = offers(diagnostic, context);
      const actions = buttons.length > 0 && html("div", { class: "actions" }, ...buttons);
      const card = finding(diagnostic, placeIn(text, diagnostic.start, settings.words), settings.words, actions);
      // A card with a button is reached by that, so each finding is one stop for the Tab key.
      card.tabIndex = actions ? -1 : 0;
      whileOn(
        card,
        () => {
          light(isOnBoard(diagnostic) ? diagnostic.squares : [], [diagnostic, ...diagnostic.related]);
          editor.reveal(diagnostic.start);
        },
        () => light([], []),
      );
      return card;
    });
    fill(byId("findings"), ...cards);
  }

  /** The board and the cards that describe one position: that after the moves, if there are any. */
  function drawPosition(isBlank: boolean): void {
    const { words } = settings;
    const after = showsStart ? null : report.afterMoves;
    // A game from the usual start has no fields of its own.
    const unwritten = after?.fen ?? (report.fields.length === 0 ? report.fen : null);
    const shown = unwritten ? check(unwritten, { variant: report.variant, locale: words.locale }) : report;
    const about = report.diagnostics.filter(isOnBoard);
    const scene = {
      squares: isBlank ? EMPTY_BOARD : shown.squares,
      flagged: about.flatMap(({ squares }) => squares),
      enPassant: shown.enPassant,
      flipped,
    };
    fill(byId("board"), board(scene, words));
    fill(byId("board-title"), words.page[after ? "boardAfter" : report.afterMoves ? "boardBefore" : "board"]);
    fill(byId("before-or-after"), words.page[after ? "showBefore" : "showAfter"]).hidden = !report.afterMoves;
    fill(byId("operations"), ...operationsCard(report, words, (squares) => light(squares, [])));
    fill(byId("verdict"), ...(isBlank ? [] : after ? movesCard(after, words) : enPassantCard(shown, words)));
    fill(byId("fields"), ...(shown.fields.length > 0 ? fieldsCard(shown, words) : []));
  }

  function draw(): void {
    const { words } = settings;
    const { text } = editor;
    const isBlank = text.trim() === "";
    const reading = read(text, { variant: variantOf(settings), moves: true, locale: words.locale });
    report = reading.report;
    const context = { text, ...reading, settings, edit, openAsFile };

    editor.underline(report);
    for (const { name, element } of examples) {
      fill(element, ...prose(words.examples[name])).setAttribute("aria-pressed", String(text === EXAMPLES[name]));
    }
    showStatus(byId("status"), context);
    fill(byId("repaired"), repaired(context));
    fill(byId("hints"), ...report.hints.map((hint) => hintCard(hint, context)));
    drawFindings(context);
    drawPosition(isBlank);
  }

  editor.follow((index) => {
    if (index === undefined) {
      light([], []);
    } else {
      light(report.afterMoves && !showsStart ? [] : squaresAt(index, report), [{ start: index, end: index + 1 }]);
    }
  });
  byId("flip").addEventListener("click", () => {
    flipped = !flipped;
    draw();
  });
  byId("before-or-after").addEventListener("click", () => {
    showsStart = !showsStart;
    draw();
  });
  return { draw, editor, forget: () => editor.forget() };
}

/** The squares of the character at `index`: its own, the en-passant square, or those of a finding about it. */
function squaresAt(index: number, { squares, fields, enPassant, diagnostics }: Report): string[] {
  const holds = ({ start, end }: Place): boolean => start <= index && index < end;
  const own = squares.filter(holds).map(({ square }) => square);
  if (enPassant?.square && fields.find(holds)?.name === "en_passant") {
    own.push(enPassant.square);
  }
  return own.length > 0 ? own : diagnostics.filter(holds).flatMap((found) => found.squares);
}
