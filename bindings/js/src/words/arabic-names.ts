// The names that the engine gives in English, in Arabic. One that is not here is shown as code.

import { code } from "./words.js";

const LANGUAGES: Record<string, string> = {
  "English with S for the knight": "الإنجليزية (والحصان `S`)",
  German: "الألمانية",
  French: "الفرنسية",
  Spanish: "الإسبانية",
  Dutch: "الهولندية",
};

const GAMES: Record<string, string> = {
  crazyhouse: "شطرنج كريزي هاوس",
  bughouse: "شطرنج بَغ هاوس",
  "three-check": "شطرنج الكشات الثلاث",
  "five-check": "شطرنج الكشات الخمس",
  antichess: "الشطرنج المعكوس",
  atomic: "الشطرنج الذري",
  horde: "شطرنج الحشد",
  "racing kings": "شطرنج سباق الملوك",
  "king of the hill": "شطرنج ملك التل",
  Seirawan: "شطرنج سيروان",
  Capablanca: "شطرنج كابابلانكا",
  "grand chess": "الشطرنج الكبير",
  "duck chess": "شطرنج البطة",
  "fog of war": "شطرنج ضباب الحرب",
  "placement chess": "شطرنج الترتيب الحر",
  extinction: "شطرنج الانقراض",
  Berolina: "شطرنج بيرولينا",
  shatranj: "الشطرنج العربي القديم",
  makruk: "الشطرنج التايلندي",
  shogi: "الشطرنج الياباني",
  xiangqi: "الشطرنج الصيني",
  janggi: "الشطرنج الكوري",
};

/** The scripts with digits of their own, by the code point of their zero. */
const DIGITS: [zero: number, name: string][] = [
  [0x660, "رقم عربي مشرقي (هندي)"],
  [0x6f0, "رقم فارسي"],
  [0x966, "رقم بالخط الديفاناغاري"],
  [0x9e6, "رقم بنغالي"],
  [0xe50, "رقم تايلندي"],
];

/** `names` is one language, or a list such as `French or Spanish`. */
export function languages(names: string): string {
  return names
    .split(/, | or /)
    .map((name) => LANGUAGES[name] ?? code(name))
    .join(" أو ");
}

export function game(name: string): string {
  return GAMES[name] ?? code(name);
}

/** What kind of digit a code point such as `U+0660` is, if it is one of another script. */
export function foreignDigit(codePoint: string): string | undefined {
  const value = Number.parseInt(codePoint.replace("U+", ""), 16);
  return DIGITS.find(([zero]) => zero <= value && value < zero + 10)?.[1];
}
