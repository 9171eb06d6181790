// Diagnostics and hints in Arabic.

import type * as wire from "../wire.js";
import { HISTORY } from "./arabic-history.js";
import { MOVES } from "./arabic-moves.js";
import { POSITION } from "./arabic-position.js";
import { SYNTAX } from "./arabic-syntax.js";
import { type Phrases, the } from "./arabic-terms.js";
import { code, type Phrase, type Reading } from "./words.js";

/** The type checker holds this to every case of every rule. */
const PHRASES: Phrases = { ...SYNTAX, ...POSITION, ...HISTORY, ...MOVES };

const HINTS: Record<wire.HintKind, string> = {
  "upside-down": "قد تكون الرقعة مقلوبة، فقطع كل لاعب تقف في جهة خصمه",
  "king-and-queen-swapped": "ربما وُضع الملك والوزير كلٌّ منهما على مربع الآخر",
  "other-side-to-move": "ربما كان الدور للاعب الآخر",
};

/** The fixed sentences of the hints, by their English. */
const HINT_SENTENCES: Record<string, string> = {
  "it may be White's move": "ربما كان الدور للأبيض",
  "it may be Black's move": "ربما كان الدور للأسود",
  "with White to move": "والدور للأبيض",
  "with Black to move": "والدور للأسود",
  "turned round, if it was written as Black sees it": "بعد تدوير الرقعة، إن كانت قد كُتبت كما يراها الأسود",
  "read from rank 1, though a FEN starts at rank 8": "بقراءتها من الصف الأول، مع أن FEN يبدأ من الصف الثامن",
  "with the colours swapped, since upper case is White": "بعد تبديل اللونين، فالحروف الكبيرة للأبيض",
  "with both kings and queens swapped": "بعد تبديل الملك والوزير لدى اللاعبين كليهما",
  "with White's king and queen swapped": "بعد تبديل ملك الأبيض ووزيره",
  "with Black's king and queen swapped": "بعد تبديل ملك الأسود ووزيره",
};

/** What the further place of a rule or a case is, where it is no square. */
const RELATED: Record<string, string> = {
  "rank-count/extra-slash": "علامة `/` الزائدة",
  "rank-count": "تنقص هنا علامة `/`",
  "clock-after-double-push": "تحرك بيدق للتو",
  "clock-exceeds-game": "رقم النقلة",
  "castling-conflict": "الحق الآخر",
};

export function diagnostic(found: wire.Diagnostic): Phrase {
  const cases = PHRASES[found.rule] as Record<string, (facts: unknown, replacement?: string) => Phrase> | undefined;
  const phrase = cases?.[found.args.case]?.(found.args, found.fix?.replacement.trim());
  const [message, help] = phrase ?? [found.message, found.plainHelp];
  if (found.badEncoding) {
    return [`${message} (النص ليس بترميز UTF-8 سليم)`, `${help}؛ واحفظ النص بترميز UTF-8`];
  }
  const change = found.likelyCause ? `انظر التلميح قبل أن تغيّر شيئًا هنا: ${HINTS[found.likelyCause]}` : help;
  return [message, found.eitherSide ? `${change}؛ ولم يُكتب صاحب الدور، والوضعية مستحيلة أيًّا كان` : change];
}

export function advice(it: wire.Advice, reading: Reading): string {
  switch (it.kind) {
    case "read-as-epd":
      return `وإن كان هذا EPD فاستعمل الخيار ${code(reading === "file" ? 'shape: "epd"' : "epd: true")}`;
    case "read-as-text":
      return `وللبحث عن كل FEN في النص استعمل الخيار \`shape: "text"\`${reading === "file" ? "" : " مع `checkFile`"}`;
    case "read-as-chess960":
      return 'وإن كان هذا شطرنج 960 فاستعمل الخيار `variant: "chess960"`';
    case "allow-fewer-fields": {
      const purpose = it.minFields === 1 ? "ولفحص الرقعة وحدها" : "ولقبوله كما هو";
      return `${purpose} استعمل الخيار ${code(`minFields: ${it.minFields}`)}`;
    }
  }
}

export function related({ square, piece, message }: wire.Related, { rule, args }: wire.Diagnostic): string {
  if (square) {
    return piece ? `${the(piece.role, piece.color)} على ${code(square)}` : `المربع ${code(square)} فارغ`;
  }
  return RELATED[`${rule}/${args.case}`] ?? RELATED[rule] ?? message;
}

export function hint(it: wire.Hint): Pick<wire.Hint, "message" | "descriptions"> {
  return {
    message: HINT_SENTENCES[it.message] ?? HINTS[it.hint],
    descriptions: it.descriptions.map((english) => HINT_SENTENCES[english] ?? english),
  };
}
