import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { diffFiles, wordDiff } from "fenlint/files";
import { assertArabic, CLEAN, KINGS, lines, PUSHED, slice } from "./support.js";

const TURNED = "3K4/3P4/8/8/8/8/8/3k4 w - - 0 1";
const TRUTH = lines(`${PUSHED} b - e3 0 1`, CLEAN, CLEAN, CLEAN);
const READ = lines(
  "fen,id",
  ...[`${PUSHED} b - - 0 1`, TURNED, CLEAN.replace("w", "x"), CLEAN.replace("P", "B")].map((fen) => `${fen},a`),
);

test("the pairs that differ come with their lines, and with a cause or a finding", () => {
  const { pairs, total } = diffFiles(TRUTH, gzipSync(READ));
  assert.deepEqual(
    pairs.map(({ a, b, cause }) => [a.line, b.line, cause]),
    [
      [2, 3, "turned-round"],
      [3, 4, null],
      [4, 5, null],
    ],
  );
  const [, { relation, b }] = pairs;
  assert.deepEqual([total, relation, b.fen, slice(b.finding.text, b.finding.diagnostic)], [3, "unreadable", null, "x"]);
  assert.deepEqual(diffFiles(TRUTH, READ, { skip: 1, limit: 1 }).pairs, [pairs[1]]);
});

test("the totals are counted, and can be worded again", () => {
  const { summary } = diffFiles(TRUTH, READ);
  const { pairs, same, unreadable, squaresWrong, withinOneSquare } = summary;
  assert.deepEqual([pairs, same, unreadable, squaresWrong, withinOneSquare], [4, 1, 1, 7, 2]);
  const arabic = wordDiff(summary, "ar");
  assert.deepEqual(arabic, diffFiles(TRUTH, READ, { locale: "ar" }).summary);
  for (const sentence of [arabic.message, ...arabic.details]) {
    assertArabic(sentence);
  }
});

test("`by` and `mirrors` say what is the same, and a note offers a looser comparison", () => {
  const differing = (other, options) => diffFiles(CLEAN, other, options).total;
  assert.deepEqual([differing(KINGS), differing(KINGS, { by: "board" })], [1, 0]);
  const mirror = "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1";
  assert.deepEqual([differing(mirror), differing(mirror, { mirrors: true })], [1, 0]);
  const [{ kind, advice }] = diffFiles(CLEAN, `${KINGS} w - - 0 9`).summary.notes;
  assert.deepEqual([kind, advice.includes('by: "position"')], ["only-counters", true]);
});

test("files of unequal length get a note, and one that fails is named", () => {
  const { records, notes } = diffFiles(TRUTH, CLEAN, { names: ["true.fen", "read.fen"] }).summary;
  assert.deepEqual([records, notes[0].kind], [[4, 1], "uneven"]);
  assert.match(notes[0].message, /^`true\.fen` has 4 records and `read\.fen` has 1/);
  assert.throws(() => diffFiles(CLEAN, ""), { name: "FileError", input: 1, failure: { kind: "empty" } });
  assert.throws(() => diffFiles("%PDF-1.7", CLEAN), { name: "FileError", input: 0 });
});

test("with `replay`, games are compared by where they end", () => {
  const [a, b] = ["1. d4 d5 2. c4 *", "1. c4 d5 2. d4 *"].map((moves) => lines('[Event "?"]', "", moves));
  assert.equal(diffFiles(a, b, { replay: "final" }).summary.same, 1);
});
