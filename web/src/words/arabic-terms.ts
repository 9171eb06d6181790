// Arabic chess terms, and counted nouns.

import type { Color, FieldName, Role } from "../engine";

export const COLORS: Record<Color, string> = { white: "الأبيض", black: "الأسود" };
export const OPPONENTS: Record<Color, string> = { white: COLORS.black, black: COLORS.white };

export const ROLES: Record<Role, string> = {
  pawn: "البيدق",
  knight: "الحصان",
  bishop: "الفيل",
  rook: "الرخ",
  queen: "الوزير",
  king: "الملك",
};

export const FIELDS: Record<FieldName, string> = {
  placement: "توزيع القطع",
  side: "صاحب الدور",
  castling: "حقوق التبييت",
  en_passant: "مربع الأخذ بالتجاوز",
  halfmove: "عدّاد أنصاف النقلات",
  fullmove: "رقم النقلة",
};

/** One, one as an object, two, two as an object or after a preposition, 3 to 10, 11 to 99, and the rest. */
const NOUNS = {
  square: ["مربع واحد", "مربعًا واحدًا", "مربعان", "مربعين", "مربعات", "مربعًا", "مربع"],
  rank: ["صف واحد", "صفًا واحدًا", "صفان", "صفين", "صفوف", "صفًا", "صف"],
  file: ["عمود واحد", "عمودًا واحدًا", "عمودان", "عمودين", "أعمدة", "عمودًا", "عمود"],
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
  capture: ["عملية أسر واحدة", "عملية أسر واحدة", "عمليتا أسر", "عمليتي أسر", "عمليات أسر", "عملية أسر", "عملية أسر"],
  halfmove: ["نصف نقلة", "نصف نقلة", "نصفا نقلة", "نصفي نقلة", "أنصاف نقلات", "نصف نقلة", "نصف نقلة"],
  error: ["خطأ واحد", "خطأً واحدًا", "خطآن", "خطأين", "أخطاء", "خطأً", "خطأ"],
  warning: ["تحذير واحد", "تحذيرًا واحدًا", "تحذيران", "تحذيرين", "تحذيرات", "تحذيرًا", "تحذير"],
  record: ["سجل واحد", "سجلًا واحدًا", "سجلان", "سجلين", "سجلات", "سجلًا", "سجل"],
} as const;

const PLURALS = new Intl.PluralRules("ar");

/** Western digits, as in the FEN beside them. */
export function number(n: number): string {
  return n.toLocaleString("en");
}

export function count(
  n: number,
  noun: keyof typeof NOUNS,
  role: "subject" | "object" | "genitive" = "subject",
): string {
  const [one, oneAsObject, two, twoOblique, few, many, other] = NOUNS[noun];
  return {
    zero: `0 ${other}`,
    one: role === "object" ? oneAsObject : one,
    two: role === "subject" ? two : twoOblique,
    few: `${number(n)} ${few}`,
    many: `${number(n)} ${many}`,
    other: `${number(n)} ${other}`,
  }[PLURALS.select(n)];
}

/** Text that must read left to right. */
export function code(text: string | null): string {
  return `\`${text}\``;
}

export function codes(items: string[], conjunction = " و"): string {
  return items.map(code).join(conjunction);
}
