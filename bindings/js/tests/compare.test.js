import assert from "node:assert/strict";
import { test } from "node:test";
import { compare } from "fenlint";
import { assertArabic, CLEAN, KINGS, PUSHED, START, slice } from "./support.js";

const ROOKS = "r3k2r/8/8/4p3/4P3/8/8/R3K2R";
const BESIDE = "4k3/8/8/8/3pP3/8/8/4K3";

// Each row: the case, the two texts, the relation, and what the English and the Arabic must say.
const DIFFERENCES = [
  [
    "men",
    CLEAN,
    "4k3/8/8/8/8/8/4n3/4K3 w - - 0 1",
    "different",
    /e2 \(white pawn against black knight\)/,
    /`e2`.*البيدق الأبيض في الأول.*الحصان الأسود في الثاني/,
  ],
  ["men", CLEAN, `${ROOKS} w - - 0 1`, "different", /7 squares: .*h8/, /7 مربعات: .*`h8`/],
  ["side", CLEAN, `${KINGS} b - - 0 1`, "different", /White .* first, Black/, /للأبيض في الأول، وللأسود في الثاني/],
  ["other-rooks", `${ROOKS} w KQ -`, `${ROOKS} w K -`, "different", /`KQ` and `K`.*a1/, /`KQ` و`K`.*`a1`/],
  ["same-rooks", `${ROOKS} w KQ -`, `${ROOKS} w HA -`, "same-record", /`KQ` and `HA`/, /التبييت `KQ` و`HA`/],
  ["capture", `${BESIDE} b - e3`, `${BESIDE} b - -`, "different", /`e3` and `-`.*on e3/, /`e3` و`-`.*على `e3`/],
  ["convention", `${PUSHED} b - e3`, `${PUSHED} b - -`, "same-record", /convention/, /بالمرور `e3` و`-`.*عُرف/],
  ["impossible-square", `${PUSHED} b - a3`, `${PUSHED} b - -`, "same-record", /is a mistake/, /`a3` و`-`.*خطأ$/],
  ["counter", CLEAN, `${KINGS} w - - 0 30`, "same-position", /1 in the first, 30/, /رقم النقلة 1 في الأول، و30/],
  ["spelling", `${ROOKS} w KQkq -`, `${ROOKS} w QKqk -`, "same-record", /`KQkq` and `QKqk`/, /`KQkq` و`QKqk`/],
  ["separator", CLEAN, `${KINGS}  w - - 0 1`, "same-record", /beside the side to move/, /صاحب الدور/],
  ["operations", `${KINGS} w - - bm e4;`, `${KINGS} w - - bm e3;`, "same-record", /operations/, /عمليات EPD/],
];

for (const [name, a, b, relation, english, arabic] of DIFFERENCES) {
  test(`${name}: both languages give the values`, () => {
    const [inEnglish, inArabic] = ["en", "ar"].map((locale) => compare(a, b, { locale }));
    assert.deepEqual([inEnglish.relation, inEnglish.differences.map(({ args }) => args.case)], [relation, [name]]);
    assert.match(inEnglish.differences[0].message, english);
    assert.match(inArabic.differences[0].message, arabic);
    assertArabic(inArabic.differences[0].message);
    assertArabic(inArabic.title);
  });
}

test("only equal text is identical", () => {
  const verdict = { a: CLEAN, b: CLEAN, relation: "identical", same: true, cause: null, causeMessage: null };
  assert.deepEqual(compare(CLEAN, CLEAN), { ...verdict, differences: [], title: "Identical" });
  for (const packaged of [`"${CLEAN}"`, ` ${CLEAN}`, `position fen ${CLEAN}`]) {
    assert.match(compare(CLEAN, packaged).title, /^Same FEN/);
  }
  assert.match(compare("position startpos", `${START} w KQkq - 0 1`).title, /^Same FEN/);
  const { relation, differences } = compare(`${ROOKS} w KQkq - 0 1`, `${ROOKS} w QKqk - 0 0`);
  assert.deepEqual([relation, differences.map(({ field }) => field)], ["same-record", ["castling", "fullmove"]]);
});

test("four fields are not said to have a move number", () => {
  for (const number of [1, 30]) {
    const { args, message } = compare(`${KINGS} w - -`, `${KINGS} w - - 0 ${number}`).differences.at(-1);
    assert.deepEqual(args, { case: "counter", a: null, b: number });
    assert.equal(message, `the move number is not written in the first, ${number} in the second`);
  }
});

test("each difference has its place in both texts, also in an operation", () => {
  const [a, b] = [`[Event "😀"]\n[FEN "${KINGS} w - - 0 12"]`, `${KINGS} b - - hmvc 0; fmvn 34;`];
  const { differences } = compare(a, b);
  const places = differences.map((found) => [found.field, slice(a, found.a), slice(b, found.b)]);
  assert.deepEqual(places.at(0), ["side", "w", "b"]);
  assert.deepEqual(places.at(-1), ["fullmove", "12", "34"]);
  assert.ok(differences.every(({ message }) => !message.includes("no field")));
});

test("an EPD line may have any tail", () => {
  for (const tail of ["bm e4;", "bm e4", ";D1 20 ;D2 400"]) {
    assert.equal(compare(CLEAN, `${KINGS} w - - ${tail}`).relation, "same-record", tail);
  }
});

test("a game stands for the position that its moves lead to", () => {
  assert.equal(compare("position startpos", `${START} w KQkq - 0 1`).same, true);
  assert.equal(compare("1. e4 e5", "position startpos moves e2e4 e7e5").same, true);
  const [men] = compare(`position fen ${CLEAN} moves e2e4`, CLEAN).differences;
  assert.deepEqual([men.squares, men.a], [["e2", "e4"], { start: 0, end: 0 }]);
});

test("`by` says what must agree", () => {
  const others = [`${KINGS} w - - 3 9`, `${KINGS} b - - 0 1`, `${PUSHED} w - - 0 1`];
  const same = (by) => others.map((other) => compare(CLEAN, other, { by }).same);
  assert.deepEqual(same("record"), [false, false, false]);
  assert.deepEqual(same("position"), [true, false, false]);
  assert.deepEqual(same("board"), [true, true, false]);
  assert.equal(compare(`${ROOKS} w KQ -`, `${ROOKS} w`, { by: "board-and-side" }).relation, "same-board-and-side");
  assert.throws(() => compare(CLEAN, CLEAN, { by: "fen" }), { name: "RangeError", message: /board-and-side/ });
});

test("a bare board is compared if that is asked for, and a mix-up is named", () => {
  assert.equal(compare(CLEAN, KINGS), null);
  assert.equal(compare(CLEAN, KINGS, { minFields: 1 }).relation, "same-board");
  const { a, b, cause, causeMessage } = compare(CLEAN, "3K4/3P4/8/8/8/8/8/3k4", { by: "board" });
  assert.deepEqual([a, b, cause], [KINGS, "3K4/3P4/8/8/8/8/8/3k4", "turned-round"]);
  assert.match(causeMessage, /turned round/);
  assertArabic(compare(a, b, { by: "board", locale: "ar" }).causeMessage);
  assert.equal(compare(KINGS, `position fen ${KINGS} x - - 0 1 moves e2e4`, { by: "board" }), null);
});

test("`mirrors` takes a position for its colour mirror", () => {
  const mirror = "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1";
  const verdicts = [false, true].map((mirrors) => compare(CLEAN, mirror, { mirrors }));
  assert.deepEqual(
    verdicts.map(({ relation, same }) => [relation, same]),
    [
      ["different", false],
      ["mirrored", true],
    ],
  );
});

test("what cannot be read is not compared", () => {
  assert.equal(compare(CLEAN, `${CLEAN}\n${CLEAN}`), null);
  assert.equal(compare(CLEAN, `position fen ${CLEAN} moves e2e5`), null);
  assert.equal(compare(CLEAN, `${KINGS} x - -`), null);
  assert.throws(() => compare(CLEAN), { name: "TypeError", message: "`b` must be a string, not undefined" });
});
