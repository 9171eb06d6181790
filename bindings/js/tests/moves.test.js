import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "fenlint";
import { checkFile, dedupeFile, findDuplicates, fixFile } from "fenlint/files";
import { CLEAN, KINGS, lines, slice } from "./support.js";

const GAME = lines('[Event "?"]', "", "1. d4 Nf6 (1... d5 2. c4 Qh4) 2. c4 *");
const faults = ({ findings }) =>
  findings.map(({ line, column, text, diagnostic }) => [line, column, slice(text, diagnostic)]);

test("the operations of an EPD line are played only with `moves`", () => {
  const text = `${KINGS} w - - bm e4; am Kd7;`;
  assert.equal(check(text, { epd: true }).status, "ok");
  const { diagnostics, operations } = check(text, { epd: true, moves: true });
  assert.deepEqual([diagnostics.map((found) => slice(text, found)), operations[0].squares], [["Kd7"], ["e2", "e4"]]);
});

test("a file's moves are checked in their own cell, key or variation", () => {
  const table = lines("fen,moves", `${CLEAN},e2e4`, `${CLEAN},e2e3`, `${CLEAN},e2e4 e8e6`);
  assert.deepEqual(faults(checkFile(table)), []);
  assert.deepEqual(faults(checkFile(table, { moves: true })), [[4, 38, "e8e6"]]);
  const json = lines(...[["e2e4"], ["e2e3"], ["e2e5"]].map((moves) => JSON.stringify({ moves, fen: CLEAN })));
  assert.deepEqual(faults(checkFile(json, { moves: true })), [[3, 12, "e2e5"]]);
  for (const options of [{ moves: true }, { variations: true }, { replay: "all", variations: true }]) {
    assert.deepEqual(faults(checkFile(GAME, options)), [[3, 26, "Qh4"]]);
  }
});

test("`movesColumn` chooses among columns of moves, and implies `moves`", () => {
  const table = lines("fen,best,played", ...["e2e4", "e2e3", "e2e5"].map((move) => `${CLEAN},e1d1,${move}`));
  assert.deepEqual(faults(checkFile(table, { movesColumn: "best" })), []);
  assert.deepEqual(faults(checkFile(table, { movesColumn: 3 })), [[4, 38, "e2e5"]]);
});

test("`replay` takes positions for the records, and `variations` adds theirs", () => {
  const records = (options) => checkFile(GAME.replace(" Qh4", ""), options).summary.records;
  assert.deepEqual(
    [{ replay: "final" }, { replay: "all" }, { replay: "all", variations: true }].map(records),
    [1, 3, 5],
  );
  const games = ["1. d4 d5 2. c4 *", "1. c4 d5 2. d4 *"].map((moves) => lines('[Event "?"]', "", moves, ""));
  assert.equal(findDuplicates(games.join(""), { replay: "final" }).total, 1);
  assert.equal(Buffer.from(dedupeFile(games.join(""), { replay: "final" }).output).toString(), games[0]);
});

test("a repair plays no moves, whatever the options say", () => {
  const { output, total } = fixFile(`${KINGS} W - - bm Kd7;`, { moves: true, replay: "all" });
  assert.deepEqual([Buffer.from(output).toString(), total], [`${KINGS} w - - bm Kd7;`, 0]);
});
