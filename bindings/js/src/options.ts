// The options, and the checks that give a wrong argument a clear error.

import type { By, Convention, Group, Rule, Shape, Variant } from "./wire.js";

export type Locale = "en" | "ar";

/** A rule, a group of rules, or all that give warnings. A rule overrides its group, and a group `warnings`. */
export type RuleSelection = Rule | Group | "warnings";

export interface LocaleOptions {
  /** The language of every message. The default is `en`. */
  locale?: Locale | undefined;
}

export interface RuleOptions {
  /** Without it, a file letter among the castling rights selects Chess960, and a file's variant is recognised. */
  variant?: Variant | undefined;
  /** Drops these warnings. */
  allow?: readonly RuleSelection[] | undefined;
  /** Makes these warnings errors. */
  deny?: readonly RuleSelection[] | undefined;
  /** Lets the fields after this many be absent: 1 takes a board alone, and 4 a FEN without its counters. */
  minFields?: number | undefined;
}

export interface CheckOptions extends RuleOptions, LocaleOptions {
  /** Also accepts four fields, alone or before EPD operations. */
  epd?: boolean | undefined;
  /** Also checks the moves of EPD operations such as `bm` and `pv`. Those of a game or a command always are. */
  moves?: boolean | undefined;
}

export interface SamenessOptions {
  /** What two records must agree in. The default is `record`. The fields that it leaves out may be absent. */
  by?: By | undefined;
  /** Also takes a position for the same as its colour mirror. */
  mirrors?: boolean | undefined;
}

export interface CompareOptions extends SamenessOptions, Pick<RuleOptions, "variant" | "minFields">, LocaleOptions {}

export interface FixOptions extends RuleOptions {
  /** Respells the en-passant field under this convention, where the FEN settles that. */
  enPassant?: Convention | undefined;
  /** Also makes the fixes that may change the position. */
  unsafeFixes?: boolean | undefined;
}

/** Throws unless `value` will do for the option or argument called `name`. */
type Test = (value: unknown, name: string) => void;

export function kindOf(value: unknown): string {
  return value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;
}

const ofType =
  (type: "string" | "boolean" | "number" | "function"): Test =>
  (value, name) => {
    if (typeof value !== type) {
      throw new TypeError(`\`${name}\` must be a ${type}, not ${kindOf(value)}`);
    }
  };

export const expectString: Test = ofType("string");

const oneOf =
  <T extends string>(...choices: T[]): Test =>
  (value, name) => {
    expectString(value, name);
    if (!choices.includes(value as T)) {
      throw new RangeError(`\`${name}\` must be one of ${choices.join(", ")}, not ${JSON.stringify(value)}`);
    }
  };

const wholeNumber =
  (least: number, most?: number): Test =>
  (value, name) => {
    ofType("number")(value, name);
    const number = value as number;
    if (Math.floor(number) !== number || number < least || number > (most ?? number)) {
      const range = most === undefined ? `${least} up` : `${least} to ${most}`;
      throw new RangeError(`\`${name}\` must be a whole number from ${range}, not ${number}`);
    }
  };

const names: Test = (value, name) => {
  if (!Array.isArray(value) || [...value].some((item) => typeof item !== "string")) {
    throw new TypeError(`\`${name}\` must be an array of rule names`);
  }
};

const twoNames: Test = (value, name) => {
  if (!Array.isArray(value) || value.length !== 2 || [...value].some((item) => typeof item !== "string")) {
    throw new TypeError(`\`${name}\` must be an array of two strings`);
  }
};

const column: Test = (value, name) => (typeof value === "number" ? wholeNumber(1) : expectString)(value, name);

/** The options of all functions together, so that one object can serve several. */
const TESTS: Record<string, Test> = {
  locale: oneOf<Locale>("en", "ar"),
  variant: oneOf<Variant>("standard", "chess960"),
  allow: names,
  deny: names,
  minFields: wholeNumber(1, 6),
  epd: ofType("boolean"),
  moves: ofType("boolean"),
  enPassant: oneOf<Convention>("standard", "xfen", "legal"),
  unsafeFixes: ofType("boolean"),
  by: oneOf<By>("record", "position", "board-and-side", "board"),
  mirrors: ofType("boolean"),
  name: expectString,
  shape: oneOf<Shape>("fen", "epd", "csv", "pgn", "text", "json"),
  names: twoNames,
  column,
  movesColumn: column,
  replay: oneOf("all", "final"),
  variations: ofType("boolean"),
  rule: expectString,
  ignoreCounters: ofType("boolean"),
  whole: ofType("boolean"),
  skip: wholeNumber(0),
  limit: wholeNumber(0),
  onFinding: ofType("function"),
  onDuplicate: ofType("function"),
  onPair: ofType("function"),
  write: ofType("function"),
};

/** A checked copy of `options`, without those that are `undefined` or `null`. */
export function checked<T extends object>(options: T): T {
  if (kindOf(options) !== "object") {
    throw new TypeError(`\`options\` must be an object, not ${kindOf(options)}`);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  for (const [name, value] of given) {
    if (!Object.hasOwn(TESTS, name)) {
      throw new TypeError(`\`${name}\` is no option`);
    }
    TESTS[name]?.(value, name);
  }
  return Object.fromEntries(given) as T;
}
