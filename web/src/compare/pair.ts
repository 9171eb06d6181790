// What is shown of two texts that were compared, whether they were pasted or come from files.

import { type CompareOptions, type Comparison, check, compare, type Report } from "fenlint/files";
import { type Child, html, quoting } from "../dom";
import { read } from "../reading";
import { board, EMPTY_BOARD } from "../views/board";
import { capitalized } from "../views/parts";
import type { Words } from "../words/english";

export const SIDES = ["a", "b"] as const;
export type Side = (typeof SIDES)[number];

export class Pair {
  readonly comparison: Comparison | null;
  readonly reports: Record<Side, Report>;

  constructor(
    readonly texts: Record<Side, string>,
    given: CompareOptions,
    private readonly words: Words,
  ) {
    // A bare board is welcome, and is compared as far as it goes.
    const options = { ...given, minFields: 1, locale: words.locale };
    this.comparison = compare(texts.a, texts.b, options);
    this.reports = { a: read(texts.a, options).report, b: read(texts.b, options).report };
  }

  /** The verdict. The engine takes operations for a spelling of the record, but to a reader another best move is not. */
  get title(): string | undefined {
    const { title, differences = [] } = this.comparison ?? {};
    return differences.some(({ args }) => args.case === "operations") ? this.words.page.otherOperations : title;
  }

  /** The cause, and then each field that differs. */
  reasons(): Child {
    const { causeMessage, differences = [] } = this.comparison ?? {};
    const item = (message: string): HTMLElement => html("li", {}, ...quoting(`${capitalized(message)}.`));
    const items = [causeMessage ?? [], differences.map(({ message }) => message)].flat().map(item);
    return items.length > 0 && html("ul", { class: "points" }, ...items);
  }

  /** The board that was compared, which for a game is the one after its moves. */
  board(side: Side): SVGElement {
    const report = this.reports[side];
    const fen = this.comparison?.[side] ?? report.afterMoves?.fen;
    const { squares, enPassant } = fen ? check(fen, { minFields: 1, variant: report.variant }) : report;
    const flagged = this.comparison?.differences.flatMap((difference) => difference.squares) ?? [];
    return board({ squares: this.texts[side].trim() ? squares : EMPTY_BOARD, flagged, enPassant }, this.words);
  }
}
