// The cards beside the board.

import type { AfterMoves, FieldName, Report, Spellings } from "fenlint/files";
import { type Child, code, html, paragraph, quoting, whileOn } from "../dom";
import { heading, spelling } from "../views/parts";
import type { Words } from "../words/english";

export const FIELDS: FieldName[] = ["placement", "side", "castling", "en_passant", "halfmove", "fullmove"];
const EN_PASSANT_FIELD = FIELDS.indexOf("en_passant");

/** X-FEN always agrees with one of the two, so it gets no row. */
function spellings({ standard, legal }: Spellings, words: Words): Child[] {
  const { page } = words;
  if (legal === null) {
    return [paragraph(page.noSpelling, "note")];
  }
  if (standard === legal) {
    return [spelling(page.commonSpelling, legal, words)];
  }
  return [
    standard !== null && spelling(page.standardSpelling, standard, words, EN_PASSANT_FIELD),
    spelling(page.legalSpelling, legal, words, EN_PASSANT_FIELD),
    standard === null && paragraph(page.openSpelling, "note"),
  ];
}

export function enPassantCard({ enPassant }: Report, words: Words): Child[] {
  if (!enPassant) {
    return [heading(words.page.enPassant), paragraph(words.page.noVerdict)];
  }
  return [
    heading(words.page.enPassant, html("span", { class: "badge", "data-verdict": enPassant.verdict }, enPassant.title)),
    paragraph(enPassant.message),
    ...spellings(enPassant.spellings, words),
  ];
}

export function movesCard(after: AfterMoves, words: Words): Child[] {
  return [heading(words.page.afterMoves), paragraph(after.message), ...spellings(after.spellings, words)];
}

/** What the legal moves of an EPD line do. `light` marks the squares of one on the board. */
export function operationsCard({ operations }: Report, words: Words, light: (squares: string[]) => void): Child[] {
  const items = operations.map(({ message, squares }) => {
    const item = html("li", {}, ...quoting(message));
    whileOn(
      item,
      () => light(squares),
      () => light([]),
    );
    return item;
  });
  return items.length > 0 ? [heading(words.page.operations), html("ul", { class: "points" }, ...items)] : [];
}

export function fieldsCard({ fields }: Report, words: Words): Child[] {
  const { page, fieldNames } = words;
  const rows = FIELDS.map((name) => {
    const field = fields.find((other) => other.name === name);
    return html(
      "div",
      {},
      html("dt", {}, fieldNames[name]),
      html("dd", { class: "value" }, field && code(field.value)),
      html("dd", { class: "meaning" }, ...quoting(field?.meaning ?? page.absentField)),
    );
  });
  return [heading(page.fields), html("dl", { class: "fields" }, ...rows)];
}
