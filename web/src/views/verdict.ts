import { type Child, html, paragraph } from "../dom";
import type { Cell, EnPassant } from "../engine";
import type { Words } from "../words/english";
import { spelling } from "./parts";

const EN_PASSANT_FIELD = 3;

export function verdict(
  { verdict, square, attempts, candidates, spellings }: EnPassant,
  cells: Cell[],
  words: Words,
): Child[] {
  const tries = attempts.map((attempt) => {
    const attacker = cells.find((cell) => cell.square === attempt.attacker)?.man?.role ?? "pawn";
    return words.attempt(attempt, square ?? "", attacker);
  });
  const { standard, legal } = spellings;
  const marked = standard === legal ? [] : [EN_PASSANT_FIELD];
  const both = standard !== null && legal !== null && square !== null;
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", {}, words.page.enPassant),
      html("span", { class: "badge", "data-verdict": verdict }, words.verdicts[verdict]),
    ),
    tries.length > 0 && paragraph(tries.join(" ")),
    paragraph(words.verdict(verdict, square ?? "", attempts.length > 0, candidates)),
    both && spelling(words.page.standardSpelling, standard, marked, words),
    both && spelling(words.page.legalSpelling, legal, marked, words),
  ];
}
