// Arabic chess terms, and counted nouns. A model wrote all of the Arabic.

import type { Color, Facts, FieldName, Role, Rule } from "../wire.js";
import { code, number, type Phrase } from "./words.js";

/** A phrase for each case of each rule. `replacement` is the text of the fix, if there is one. */
export type Phrases = {
  [Name in Rule]: { [Case in keyof Facts[Name]]: (facts: Facts[Name][Case], replacement?: string) => Phrase };
};

export const COLORS: Record<Color, string> = { white: "الأبيض", black: "الأسود" };
export const OPPONENTS: Record<Color, string> = { white: COLORS.black, black: COLORS.white };
/** "To White", as in "it is White's move". */
export const TO_COLORS: Record<Color, string> = { white: "للأبيض", black: "للأسود" };

/** Without the article. */
export const ROLES: Record<Role, string> = {
  pawn: "بيدق",
  knight: "حصان",
  bishop: "فيل",
  rook: "رخ",
  queen: "وزير",
  king: "ملك",
};

export const FIELDS: Record<FieldName, string> = {
  placement: "توزيع القطع",
  side: "صاحب الدور",
  castling: "حقوق التبييت",
  en_passant: "مربع الأخذ بالتجاوز",
  halfmove: "عدّاد أنصاف النقلات",
  fullmove: "رقم النقلة",
};

const RANKS = ["الأول", "الثاني", "الثالث", "الرابع", "الخامس", "السادس", "السابع", "الثامن"];

/** "The rook", or "the white rook". */
export function the(role: Role, color?: Color): string {
  return `ال${ROLES[role]}${color ? ` ${COLORS[color]}` : ""}`;
}

/** "The third rank". */
export function rank(ordinal: number): string {
  return `الصف ${RANKS[ordinal - 1]}`;
}

export function codes(items: string[], conjunction = " و"): string {
  return items.map(code).join(conjunction);
}

/** "File a", "files a and b", after a preposition. */
export function files(letters: string[]): string {
  return `${["العمود", "العمودين"][letters.length - 1] ?? "الأعمدة"} ${codes(letters)}`;
}

/** One, one as an object, two, two as an object or after a preposition, 3 to 10, 11 to 99, and the rest. */
const NOUNS = {
  square: ["مربع واحد", "مربعًا واحدًا", "مربعان", "مربعين", "مربعات", "مربعًا", "مربع"],
  rank: ["صف واحد", "صفًا واحدًا", "صفان", "صفين", "صفوف", "صفًا", "صف"],
  pawn: ["بيدق واحد", "بيدقًا واحدًا", "بيدقان", "بيدقين", "بيادق", "بيدقًا", "بيدق"],
  king: ["ملك واحد", "ملكًا واحدًا", "ملكان", "ملكين", "ملوك", "ملكًا", "ملك"],
  man: ["قطعة واحدة", "قطعة واحدة", "قطعتان", "قطعتين", "قطع", "قطعة", "قطعة"],
  promoted: [
    "قطعة مرقّاة واحدة",
    "قطعة مرقّاة واحدة",
    "قطعتان مرقّاتان",
    "قطعتين مرقّاتين",
    "قطع مرقّاة",
    "قطعة مرقّاة",
    "قطعة مرقّاة",
  ],
  promotion: ["ترقية واحدة", "ترقية واحدة", "ترقيتان", "ترقيتين", "ترقيات", "ترقية", "ترقية"],
  capture: ["عملية أسر واحدة", "عملية أسر واحدة", "عمليتا أسر", "عمليتي أسر", "عمليات أسر", "عملية أسر", "عملية أسر"],
  halfmove: ["نصف نقلة", "نصف نقلة", "نصفا نقلة", "نصفي نقلة", "أنصاف نقلات", "نصف نقلة", "نصف نقلة"],
  time: ["مرة واحدة", "مرة واحدة", "مرتان", "مرتين", "مرات", "مرة", "مرة"],
  game: ["مباراة واحدة", "مباراة واحدة", "مباراتان", "مباراتين", "مباريات", "مباراة", "مباراة"],
  position: ["وضعية واحدة", "وضعية واحدة", "وضعيتان", "وضعيتين", "وضعيات", "وضعية", "وضعية"],
  record: ["سجل واحد", "سجلًا واحدًا", "سجلان", "سجلين", "سجلات", "سجلًا", "سجل"],
  line: ["سطر واحد", "سطرًا واحدًا", "سطران", "سطرين", "أسطر", "سطرًا", "سطر"],
  byte: ["بايت واحد", "بايتًا واحدًا", "بايتان", "بايتين", "بايتات", "بايتًا", "بايت"],
  level: ["مستوى واحد", "مستوى واحدًا", "مستويان", "مستويين", "مستويات", "مستوى", "مستوى"],
} as const;

const PLURALS = /* @__PURE__ */ new Intl.PluralRules("ar");

export function count(
  value: number,
  noun: keyof typeof NOUNS,
  role: "subject" | "object" | "genitive" = "subject",
): string {
  const [one, oneAsObject, two, twoOblique, few, many, other] = NOUNS[noun];
  return {
    zero: `0 ${other}`,
    one: role === "object" ? oneAsObject : one,
    two: role === "subject" ? two : twoOblique,
    few: `${number(value)} ${few}`,
    many: `${number(value)} ${many}`,
    other: `${number(value)} ${other}`,
  }[PLURALS.select(value)];
}

/** "A pawn has just moved two squares, passing over e3". The square is named as one, lest it be read as the pawn's. */
export function justPassed(square: string | null): string {
  return `تقدّم بيدق للتو مربعين مارًّا بالمربع ${code(square)}`;
}
