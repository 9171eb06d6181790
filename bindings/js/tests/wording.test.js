import assert from "node:assert/strict";
import { test } from "node:test";
import { check, rules, wordFinding } from "fenlint/files";
import { EXAMPLES } from "./examples.js";
import { assertArabic, diagnosticsOf, KINGS, PUSHED, START } from "./support.js";

/** No position is known that shows this case. */
const NEVER_SEEN = "impossible-check/needs-square";
/** These point at the `/` at fault, and keep their count of ranks only because it is released. */
const UNWORDED = { "rank-count/missing-slash": ["ranks"], "rank-count/extra-slash": ["ranks"] };
const CASES = rules()
  .flatMap(({ rule, cases }) => cases.map(([name, facts]) => [`${rule}/${name}`, facts]))
  .filter(([name]) => name !== NEVER_SEEN);

const said = ({ message, label, plainHelp }) => `${message}. ${label}. ${plainHelp}`;
const inArabic = (diagnostic) => wordFinding({ diagnostic }, "ar").diagnostic;
const arabicReport = (text, options) => check(text, { locale: "ar", ...options });

/** The English diagnostics of the case called `name`, one from each of its examples. */
function samples(name) {
  assert.ok(EXAMPLES[name]?.length > 0, `examples.js has no text for ${name}`);
  return EXAMPLES[name].map((example) => {
    const [text, options] = [example].flat();
    const found = diagnosticsOf(text, name.split("/")[0], options).find(
      ({ rule, args }) => `${rule}/${args.case}` === name,
    );
    assert.ok(found, `${text.slice(0, 100)} does not show ${name}`);
    return found;
  });
}

/** The English for a value that is not written as itself. */
const ENGLISH = {
  side: /side to move/,
  castling: /castling rights/,
  en_passant: /en-passant square/,
  halfmove: /half-move clock/,
  fullmove: /move number/,
  white: /white|black/i,
  black: /white|black/i,
};

/** The English for a fact that only adds words when it is true or above 0. */
const ENGLISH_IF_SET = {
  already: "still",
  kingside: "kingside",
  line_breaks: "line breaks",
  bishops: "extra bishop",
  cut_off: "counts as promoted",
};

function mentions(text, value) {
  if (typeof value === "object") {
    return value !== null && Object.values(value).every((part) => mentions(text, part));
  }
  if (typeof value === "number") {
    return text
      .replace(/(\d),(\d)/g, "$1$2")
      .match(/\b\d+\b/g)
      ?.includes(String(value));
  }
  return ENGLISH[value]?.test(text) ?? text.includes(value);
}

function englishUses(fact, diagnostic) {
  const [text, value] = [said(diagnostic), diagnostic.args[fact]];
  if (fact in ENGLISH_IF_SET) {
    return Boolean(value) && text.includes(ENGLISH_IF_SET[fact]);
  }
  // The sentence of `capture-order` says a count of 0 in words.
  return mentions(text, value) || (value === 0 && /\bno man\b/.test(text));
}

test("no example is of a case that is gone", () => {
  assert.deepEqual(Object.keys(EXAMPLES).sort(), CASES.map(([name]) => name).sort());
});

for (const [name, facts] of CASES) {
  test(`${name}: the English uses every fact, and the Arabic leaves out nothing`, () => {
    const diagnostics = samples(name);
    const unused = facts.filter((fact) => !diagnostics.some((diagnostic) => englishUses(fact, diagnostic)));
    assert.deepEqual(unused, UNWORDED[name] ?? []);
    for (const english of diagnostics) {
      const arabic = inArabic(english);
      for (const text of [arabic.message, arabic.label, arabic.help, ...arabic.related.map(({ message }) => message)]) {
        assertArabic(text);
      }
      // Whatever the English quotes, tells one to write, or names as a square.
      for (const part of `${english.message} ${english.plainHelp}`.match(/`[^`]+`|\b[a-h][1245678]\b/g) ?? []) {
        assert.ok(said(arabic).includes(part), `${part} is not in: ${said(arabic)}`);
      }
      assert.ok(!rules().some(({ rule }) => said(arabic).includes(rule)), said(arabic));
    }
  });
}

test("the Arabic help gives the instruction", () => {
  for (const [text, expected] of [
    [KINGS, /^أضف `w` أو `b`، ثم حروفًا من `KQkq` أو `-`، ثم اسم مربع أو `-`، ثم العدّادين/],
    ["8/8/8/8/8/8/8/4K3 w - - 0 40", /ويُكتب `k`$/],
    ["Openings", /فابدأه بعلامة `#`$/],
    ["RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1", /انظر التلميح .* الرقعة مقلوبة/],
  ]) {
    const helps = arabicReport(text).diagnostics.map(({ plainHelp }) => plainHelp);
    assert.ok(
      helps.some((help) => expected.test(help)),
      helps.join("\n"),
    );
  }
  const [alone] = arabicReport("4k3/8/2B3B1/8/8/8/8/4K3", { minFields: 1 }).diagnostics;
  assert.match(alone.help, /ولم يُكتب صاحب الدور، والوضع مستحيل/);
});

test("the Arabic says what is so", () => {
  const first = (text) => said(arabicReport(text).diagnostics[0]);
  assert.equal(
    first(`${KINGS} w - - -1 1`),
    "لا يصلح `-1` قيمةً لحقل عدّاد أنصاف النقلات. المتوقع أرقام. اكتب عددًا لا يقل عن 0، بالأرقام وحدها، بلا إشارة ولا كسر",
  );
  assert.match(first("4k3/8/8/8/8/8/4B3/S3K2S w - - 0 1"), /باللغة الإنجليزية \(والحصان `S`\) أو الألمانية/);
  assert.match(first(`${KINGS} w - - ٠ 1`), /^الرمز `U\+0660` رقم عربي مشرقي/);
  assert.match(first("4k3/8/8/8/8/8/PPPPPPPP/2QQK3 w - - 0 40"), /فيل للمربعات الفاتحة وفيل للمربعات الداكنة/);
  assert.match(first("4k3/8/8/8/1P6/8/8/B3K3 b - b3 0 40"), /قطعة معزولة عن المربع الذي بدأت منه$/);
  assert.equal(arabicReport(`${PUSHED} b - e3 0 1`).fields[3].meaning, "تقدّم بيدق للتو مربعين مارًّا بالمربع `e3`");
  assert.match(arabicReport(`${PUSHED} b - a3 0 1`).fields[3].meaning, /^لا يمكن/);
});

test("a character that would reorder an Arabic message is named, not quoted", () => {
  const { diagnostics } = arabicReport(`${KINGS} w - - 0 1 a\u202eb`);
  assert.ok(diagnostics.length > 0 && diagnostics.every((found) => !said(found).includes("\u202e")));
});

test("Arabic nouns agree with their numbers", () => {
  const ranks = ["1", "2", "7", "8k2", `${"8k".repeat(11)}1`];
  const covered = ranks.map((rank) => {
    const { diagnostics } = arabicReport(`4k3/${rank}/8/8/8/8/8/4K3 w - - 0 40`);
    return /يغطي الصف السابع (.*)،/.exec(diagnostics.find(({ rule }) => rule === "rank-length").message)[1];
  });
  assert.deepEqual(covered, ["مربعًا واحدًا", "مربعين", "7 مربعات", "11 مربعًا", "100 مربع"]);
});

test("every hint and each way of making a candidate is in Arabic", () => {
  const hints = [
    "RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1",
    "R1BKQBNR/PPPP1PPP/2N5/4P3/8/8/pppppppp/rnbkqbnr b - - 0 9",
    "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1",
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w KQkq - 0 1",
    "rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    `${START} b KQkq - 0 1`,
    "4k3/8/8/8/8/8/4R3/4K3 w - - 0 40",
  ].flatMap((text) => arabicReport(text).hints);
  const messages = new Set(hints.map(({ message }) => message));
  const descriptions = new Set(hints.flatMap((hint) => hint.descriptions));
  assert.deepEqual([messages.size, descriptions.size], [4, 8]);
  [...messages, ...descriptions].forEach(assertArabic);
});

test("fields, verdicts, states, moves and rule summaries are in Arabic, with the same squares", () => {
  const texts = [
    ...Object.values(EXAMPLES).flatMap((examples) => examples.map((example) => [example].flat()[0])),
    `${PUSHED} b - e3 0 1`,
    `${PUSHED} b - - 0 1`,
    "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9",
    "3k4/8/8/8/3pP3/8/8/3RK3 b - e3 0 9",
    "8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 9",
    "1r2k1r1/8/8/8/8/8/4P3/1R2K1R1 w GBgb - 3 9",
    "7k/5Q2/6K1/8/8/8/8/8 b - - 0 40",
    "position startpos moves f2f3 e7e5 g2g4 d8h4",
    "1. e4 -- 2. d4",
    ...[1, 2, 4].map((rounds) => `position startpos moves e2e4${" g8f6 g1f3 f6g8 f3g1".repeat(rounds)}`),
  ];
  const wordsOf = ({ fields, enPassant, stateMessage, afterMoves }) =>
    [
      ...fields.map(({ meaning }) => meaning),
      enPassant?.message,
      enPassant?.title,
      stateMessage,
      afterMoves?.message,
    ].filter(Boolean);
  for (const text of texts) {
    const [english, arabic] = [check(text), arabicReport(text)].map(wordsOf);
    arabic.forEach(assertArabic);
    const squares = (words) => words.map((sentence) => new Set(sentence.match(/\b[a-h][1-8]\b/g)));
    assert.deepEqual(squares(arabic), squares(english));
  }
  for (const { summary } of rules({ locale: "ar" })) {
    assertArabic(summary);
  }
});
