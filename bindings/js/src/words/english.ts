// The engine words its findings in English. This passes them on, and adds the rest.

import type { Diagnostic } from "../documents.js";
import type * as wire from "../wire.js";
import { code, FIVEFOLD, number, type Reading, sentences, THREEFOLD, type Words } from "./words.js";

const SIDES: Record<wire.Color, string> = { white: "White", black: "Black" };

export function count(value: number, noun: string): string {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function list(items: string[], conjunction: "and" | "or"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");
}

function asOption(advice: wire.Advice, reading: Reading): string {
  switch (advice.kind) {
    case "read-as-epd":
      return `if this is EPD, pass ${code(reading === "file" ? 'shape: "epd"' : "epd: true")}`;
    case "read-as-text":
      return `to search the text for FENs, pass \`shape: "text"\`${reading === "file" ? "" : " to `checkFile`"}`;
    case "read-as-chess960":
      return 'if this is Chess960, pass `variant: "chess960"`';
    case "allow-fewer-fields": {
      const purpose = advice.minFields === 1 ? "to check a board alone" : "to accept it as it is";
      return `${purpose}, pass ${code(`minFields: ${advice.minFields}`)}`;
    }
  }
}

/** A few cases give a fact only in the label under the command line's caret. Here it joins the message. */
function factOfLabel({ rule, args }: Diagnostic): string {
  if (rule === "adjacent-digits") {
    return ` (together ${count(args.squares, "empty square")})`;
  }
  if (rule === "opponent-in-check" && args.case === "check") {
    return ` and could capture the king on ${args.king}`;
  }
  return rule === "impossible-en-passant" && args.case === "no-pawn" ? `, on ${args.pawn}` : "";
}

function repetition({ occurrences, occurrencesAsText }: wire.AfterMoves): string {
  const times = `This position has now occurred ${occurrences} times`;
  return sentences(
    occurrences === 2 && "This position has occurred once before.",
    occurrences >= THREEFOLD && occurrences < FIVEFOLD && `${times}, so a draw by repetition can be claimed.`,
    occurrences >= FIVEFOLD && `${times}, so the game is drawn by fivefold repetition.`,
    occurrencesAsText < occurrences &&
      `Comparing FEN strings would count only ${occurrencesAsText}: the first time, the PGN standard names an en-passant square, though no pawn could capture there.`,
  );
}

export const english: Words = {
  diagnostic: (found) => [`${found.message}${factOfLabel(found as Diagnostic)}`, found.plainHelp],
  withAdvice: (help, advice, reading) => `${help}; ${asOption(advice, reading)}`,
  related: ({ message }) => message,
  hint: ({ message, descriptions }) => ({ message, descriptions }),
  ruleSummary: ({ summary }) => summary,
  meaning: ({ meaning }) => meaning,
  difference: ({ message }) => message,

  verdicts: {
    standard: "PGN standard",
    either: "Either convention",
    unknown: "Unknown",
    neither: "Neither convention",
  },
  relations: {
    identical: "Identical",
    "same-record": "The same record, spelled differently",
    "same-position": "The same position, with other counters",
    different: "Different positions",
  },

  verdict({ verdict, square, attempts, candidates }) {
    const writer =
      "The writer follows the PGN standard, which names the square after every double push. A legal-only writer would have put `-`.";
    switch (verdict) {
      case "standard":
        return attempts.length > 0
          ? `${writer} An X-FEN writer names the square too.`
          : `No pawn stands ready to capture on ${square}. ${writer}`;
      case "either":
        return "Every convention names the square, so it tells nothing about the writer.";
      case "unknown":
        return candidates.length > 0
          ? `A FEN holds no last move, so this \`-\` does not show which convention wrote it. If a pawn has just moved two squares, the PGN standard would name ${list(candidates, "or")}.`
          : "Every convention writes `-` here, so it tells nothing about the writer.";
      case "neither":
        return `No pawn can just have passed over ${square}, so no correct writer produces this.`;
    }
  },

  attempt({ from, outcome, attacker, king }, square, role) {
    if (outcome === "legal") {
      return `The pawn on ${from} can capture on ${square}.`;
    }
    const why = {
      "in-check": `the king on ${king} is in check from the ${role} on ${attacker}, and still would be`,
      pinned: `it is pinned to the king on ${king} by the ${role} on ${attacker}`,
      discovered: `with both pawns gone, the ${role} on ${attacker} would attack the king on ${king}`,
    }[outcome];
    return `The pawn on ${from} cannot capture on ${square}: ${why}.`;
  },

  state: (state, side) =>
    ({
      check: `${SIDES[side]} is in check.`,
      checkmate: `Checkmate: ${SIDES[side]} is in check and has no legal move.`,
      stalemate: `Stalemate: ${SIDES[side]} is not in check and has no legal move.`,
    })[state],

  afterMoves: (after, wasStopped) =>
    sentences(
      `${wasStopped ? "Before the illegal move, after" : "After"} ${count(after.played, "half-move")}, ${SIDES[after.side]} is to move.`,
      after.state && english.state(after.state, after.side),
      repetition(after),
      after.stoppedEarly && "What follows a null move or the end of the first game was not played.",
    ),
};
