// Cutting a text into pieces that can be underlined.

import { RIGHT_TO_LEFT } from "../direction";

/** `text.slice(start, end)`. */
export interface Place {
  start: number;
  end: number;
}

export interface Mark extends Place {
  severity: "error" | "warning";
}

export interface Piece extends Place {
  /** The classes that draw its underline. */
  classes: string;
}

const INVISIBLE = /^\p{Default_Ignorable_Code_Point}+$/u;
/** A browser may join the letters of an Arabic word only if they are in one element. */
const WORD_OR_CHARACTER = new RegExp(`${RIGHT_TO_LEFT.source}|.`, "gsu");

export function overlaps(a: Place, b: Place): boolean {
  return a.start < b.end && b.start < a.end;
}

/**
 * `text` cut wherever a mark starts or ends, and into characters as far as `finely`. The last piece is empty, and
 * stands for the end of the text.
 */
export function pieces(text: string, marks: Mark[], finely = 0): Piece[] {
  const characters = [...text.slice(0, finely).matchAll(WORD_OR_CHARACTER)].map(({ index }) => index);
  const edges = marks.flatMap(({ start, end }) => [start, end]).filter((edge) => edge < text.length);
  const cuts = [...new Set([0, ...characters, ...edges, text.length])].sort((a, b) => a - b);
  return cuts.map((start, index) => {
    const place = { start, end: cuts[index + 1] ?? start };
    const severities = marks.filter((mark) => overlaps(mark, place)).map(({ severity }) => severity);
    // What is missing or invisible has no width to underline, so a caret points at it.
    const isPointedAt = marks.some(
      (mark) => mark.start === start && (mark.end === start || INVISIBLE.test(text.slice(start, mark.end))),
    );
    return { ...place, classes: [...new Set(severities), ...(isPointedAt ? ["point"] : [])].join(" ") };
  });
}
