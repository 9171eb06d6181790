import assert from "node:assert/strict";
import { test } from "node:test";
import { applySafeFixes, check, fix, key, rules } from "fenlint";
import { CLEAN, diagnosticsOf, KINGS, PUSHED, START, slice } from "./support.js";

test("a clean FEN gives its verdict, spellings, fields and squares", () => {
  const text = `[FEN "${PUSHED} b - e3 0 1"]`;
  const report = check(text);
  assert.deepEqual([report.status, report.valid, report.key], ["ok", true, `${PUSHED} b - -`]);
  assert.equal(slice(text, report), report.fen);
  assert.equal(report.enPassant.verdict, "standard");
  assert.equal(report.enPassant.spellings.legal, `${PUSHED} b - - 0 1`);
  assert.deepEqual(
    report.fields.map((field) => slice(text, field)),
    [PUSHED, "b", "-", "e3", "0", "1"],
  );
  const e4 = report.squares.find(({ square }) => square === "e4");
  assert.deepEqual([report.squares.length, e4.piece, slice(text, e4)], [64, { color: "white", role: "pawn" }, "P"]);
});

test("places index the JavaScript string, whatever comes before them", () => {
  for (const odd of ["é", "中", "😀", "👨‍👩‍👧", "\ud83d", "\ude00", "\ude00\ud83d"]) {
    const text = `[Event "${odd}"]\n[FEN "4k3/8/8/8/8/8/8/P3K3 W - - 0 40"]`;
    const { diagnostics, fields, squares } = check(text);
    const places = [...diagnostics, diagnostics[1].fix, fields[5], squares[0]];
    assert.deepEqual(
      places.map((place) => slice(text, place)),
      ["P", "W", "W", "40", "P"],
    );
  }
});

test("a place covers a whole emoji, or a lone surrogate", () => {
  for (const odd of ["😀", "\ud83d"]) {
    const text = `4k3/8/8/8/8/8/4${odd}3/4K3 W - - 0 1`;
    assert.deepEqual(
      check(text).diagnostics.map((found) => slice(text, found)),
      [odd, "W"],
    );
  }
});

test("each option changes the result", () => {
  const pawn = "4k3/8/8/8/8/8/8/P3K3 w - - 0 40";
  const statuses = [{}, { allow: ["position"] }, { deny: ["back-rank-pawn"] }].map((it) => check(pawn, it).status);
  assert.deepEqual(statuses, ["warning", "ok", "error"]);
  assert.deepEqual([check(KINGS).valid, check(KINGS, { minFields: 1 }).valid], [false, true]);
  assert.equal(check(CLEAN, { variant: "chess960", allow: undefined }).variant, "chess960");
});

test("advice names an option, and that option works", () => {
  const shuffled = "bqnrkrnb/pppppppp/8/8/8/8/PPPPPPPP/BQNRKRNB w KQkq - 0 1";
  for (const [text, kind, spelled, options] of [
    [KINGS, "allow-fewer-fields", "minFields: 1", { minFields: 1 }],
    [`${KINGS} w - -`, "allow-fewer-fields", "minFields: 4", { minFields: 4 }],
    [`${KINGS} w - - bm e4;`, "read-as-epd", "epd: true", { epd: true }],
    [shuffled, "read-as-chess960", 'variant: "chess960"', { variant: "chess960" }],
  ]) {
    for (const locale of ["en", "ar"]) {
      const { advice, help, plainHelp } = check(text, { locale }).diagnostics.find((found) => found.advice);
      assert.equal(advice.kind, kind);
      assert.ok(help.startsWith(plainHelp) && help.endsWith(`\`${spelled}\``), help);
      assert.ok(!plainHelp.includes(spelled));
    }
    assert.equal(check(text, options).status, "ok");
  }
  assert.equal(check(shuffled).betterAsChess960, true);
});

test("Chess960 is not offered for the start position with Black to move", () => {
  const { betterAsChess960, diagnostics, hints } = check(`${START} b KQkq - 0 1`);
  assert.deepEqual([betterAsChess960, diagnostics[0].rule, diagnostics[0].advice], [false, "wrong-side-to-move", null]);
  assert.deepEqual([hints[0].candidates, hints[0].explains], [[`${START} w KQkq - 0 1`], [0]]);
});

test("the moves of a command are played, and mate and repetition are named", () => {
  const mated = check("position startpos moves f2f3 e7e5 g2g4 d8h4").afterMoves;
  assert.deepEqual([mated.played, mated.side, mated.state], [4, "white", "checkmate"]);
  assert.equal(check(mated.fen).stateMessage, "Checkmate: White is in check and has no legal move.");
  const repeated = check(`position startpos moves e2e4${" g8f6 g1f3 f6g8 f3g1".repeat(2)}`).afterMoves;
  assert.match(repeated.message, /occurred 3 times, so a draw by repetition can be claimed.*count only 2/);
  assert.equal(check("7k/5Q2/6K1/8/8/8/8/8 b - - 0 40").state, "stalemate");
});

test("fix and key take four fields or six, and give null for what cannot be read", () => {
  assert.equal(fix(`${PUSHED} B - e3`), `${PUSHED} b - e3`);
  assert.equal(fix(`"${PUSHED} B - e3 0 9"`, { enPassant: "legal" }), `"${PUSHED} b - - 0 9"`);
  assert.equal(fix(`${KINGS} w K - 0 1`), `${KINGS} w K - 0 1`);
  assert.equal(fix(`${KINGS} w K - 0 1`, { unsafeFixes: true }), CLEAN);
  assert.equal(fix(`${KINGS} x - -`), null);
  const keys = [`${PUSHED} b - e3`, `${PUSHED} b - - 0 9`, "hello", ""].map(key);
  assert.deepEqual(keys, [`${PUSHED} b - -`, `${PUSHED} b - -`, null, null]);
});

test("applySafeFixes makes every safe fix and no other, even where an error remains", () => {
  assert.equal(applySafeFixes("4k3/8/8/44/8/8/4P3/4K3  W K -"), `${KINGS} w K - 0 1`);
  assert.equal(applySafeFixes("4k3/8/8/44/8/8/4P3/4K3 x - - 0 01"), `${KINGS} x - - 0 1`);
  assert.equal(applySafeFixes(`${KINGS} W - -`, { epd: true }), `${KINGS} w - -`);
  assert.equal(applySafeFixes("😀"), "😀");
});

test("each rule fires on its own bad example", () => {
  assert.ok(rules().length > 30);
  for (const { rule, bad, good } of rules()) {
    assert.ok(
      diagnosticsOf(bad, rule).some((found) => found.rule === rule),
      rule,
    );
    assert.deepEqual(diagnosticsOf(good, rule), [], rule);
  }
});

test("a wrong argument gets an error that names it", () => {
  for (const [call, name, message] of [
    [() => check(null), "TypeError", "`text` must be a string, not null"],
    [() => key(5), "TypeError", "`text` must be a string, not number"],
    [() => fix([CLEAN]), "TypeError", "`text` must be a string, not an array"],
    [() => check(CLEAN, "ar"), "TypeError", "`options` must be an object, not string"],
    [() => check(CLEAN, { min_fields: 4 }), "TypeError", "`min_fields` is no option"],
    [() => check(CLEAN, { allow: "history" }), "TypeError", "`allow` must be an array of rule names"],
    [() => check(CLEAN, { epd: 1 }), "TypeError", "`epd` must be a boolean, not number"],
    [() => check(CLEAN, { locale: "fr" }), "RangeError", '`locale` must be one of en, ar, not "fr"'],
    [() => check(CLEAN, { minFields: 7 }), "RangeError", "`minFields` must be a whole number from 1 to 6, not 7"],
    [() => check(CLEAN, { minFields: Number.NaN }), "RangeError", /not NaN/],
    [() => check(CLEAN, { deny: ["back-rank"] }), "RangeError", /no rule or group.*nearest is `back-rank-pawn`/],
    [() => fix(CLEAN, { allow: ["syntax"] }), "RangeError", /cannot be allowed/],
  ]) {
    assert.throws(call, { name, message });
  }
  assert.equal(check(CLEAN).status, "ok");
});

test("no edit of a FEN makes a function throw, or a place leave the text", () => {
  const text = `position fen ${PUSHED} b - e3 0 1 moves e8e7`;
  for (const odd of ["", "\0", "\ud83d", "😀", "٠", "\u202e", "\n", '"', "`", "9".repeat(2000)]) {
    for (let at = 0; at < text.length; at++) {
      const edited = text.slice(0, at) + odd + text.slice(at + 1);
      for (const { start, end } of check(edited, { locale: "ar" }).diagnostics) {
        assert.ok(start >= 0 && start <= end && end <= edited.length, edited);
      }
      assert.equal(typeof applySafeFixes(edited), "string");
    }
  }
});
