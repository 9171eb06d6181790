import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import * as single from "fenlint";
import * as files from "fenlint/files";
import { assertArabic, CLEAN, KINGS, lines, PUSHED, START, slice } from "./support.js";

const { checkFile, dedupeFile, FileError, findDuplicates, fixFile, wordFailure, wordFinding, wordSummary } = files;

const BROKEN = `${KINGS} x - - 0 1`;
const MIRROR = "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1";
const [NAMED, DASHED] = [`${PUSHED} b - e3 0 1`, `${PUSHED} b - - 0 1`];
const times = (count, line) => Array(count).fill(line);
const decoded = (bytes) => new TextDecoder().decode(bytes);
const latin1 = (text) => Buffer.from(text, "latin1");
const game = (fen) => `[Event "?"]\n[FEN "${fen}"]\n\n*\n`;

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("nothing was thrown");
}

test("fenlint/files has all of fenlint", () => {
  assert.deepEqual(
    Object.keys(single).filter((name) => !(name in files)),
    [],
  );
  assert.deepEqual(files.check(BROKEN), single.check(BROKEN));
});

test("every finding comes, in pages, with its line, column and place", () => {
  const table = lines("name,fen", ...times(5, `😀,${BROKEN}`), `ok,${CLEAN}`);
  const seen = [];
  const { summary, findings, total } = checkFile(table, {
    skip: 1,
    limit: 2,
    onFinding: ({ line }) => seen.push(line),
  });
  assert.deepEqual([total, seen], [5, [2, 3, 4, 5, 6]]);
  assert.deepEqual(
    findings.map(({ line, column, text, diagnostic }) => [line, column, text, slice(text, diagnostic)]),
    [3, 4].map((line) => [line, 25, BROKEN, "x"]),
  );
  assert.equal(
    summary.message,
    "6 records read as a table, from column 2 `fen`; 1 line was skipped. 5 records have errors.",
  );
  assert.deepEqual(summary.rules, [{ rule: "invalid-side", count: 5 }]);
  const many = lines(...times(1500, BROKEN));
  assert.deepEqual(
    [{}, { limit: Infinity }, { limit: 0 }].map((page) => checkFile(many, page).findings.length),
    [1000, 1500, 0],
  );
});

test("the findings of one rule are paged by themselves, and the summary covers all", () => {
  const text = lines(BROKEN, `${KINGS} w - - 0 0`, BROKEN, `${KINGS} x - - 0 0`);
  const { findings, total, summary } = checkFile(text, { rule: "fullmove-zero", skip: 1 });
  assert.deepEqual([findings.map(({ line }) => line), total, summary.withErrors], [[4], 2, 3]);
  assert.throws(() => checkFile(text, { rule: "zero" }), { name: "RangeError", message: "`zero` is no rule" });
});

test("a finding on a long line holds only its record", () => {
  const [{ column, text }] = checkFile(JSON.stringify({ padding: "x".repeat(5000), fen: BROKEN })).findings;
  assert.deepEqual([column, text], [5044, BROKEN]);
});

test("a summary never says that no record has a warning above one", () => {
  const { summary, findings } = checkFile(lines("4k3/8/8/8/8/8/8/P3K3 W - - 0 40"));
  assert.equal(findings[0].diagnostic.severity, "warning");
  assert.equal(summary.message, "1 record read as FEN lines. 1 record has errors.");
});

test("text, bytes, chunks and a padded gzip of several members read alike", () => {
  const text = lines(...times(3, CLEAN), BROKEN);
  const bytes = new TextEncoder().encode(text);
  const members = Buffer.concat([gzipSync(bytes.subarray(0, 50)), gzipSync(bytes.subarray(50)), Buffer.alloc(9)]);
  const oneByOne = (all) => [...all].flatMap((byte) => [Uint8Array.of(byte), new Uint8Array()]);
  for (const input of [bytes, bytes.buffer, oneByOne(bytes), members, oneByOne(members)]) {
    assert.deepEqual(checkFile(input), checkFile(text));
  }
});

test("fixFile changes only the FENs, and lists what is still broken", () => {
  const table = (fen) => latin1(`name;fen\r\nRéti;${fen}\r\nx;${BROKEN}\r\n`);
  const { output, findings, summary } = fixFile(table(`${PUSHED} B - e3 0 1`), { enPassant: "legal" });
  assert.deepEqual(Buffer.from(output), table(DASHED));
  assert.deepEqual([summary.changed, findings.map(({ line }) => line)], [1, [3]]);
  const chunks = [];
  assert.equal(fixFile(lines(CLEAN), { write: (chunk) => chunks.push(chunk) }).output.length, 0);
  assert.equal(decoded(Buffer.concat(chunks)), lines(CLEAN));
});

test("dedupeFile keeps whole JSON lines and games, and those with errors", () => {
  const rows = [NAMED, DASHED, BROKEN, BROKEN].map((fen, id) => JSON.stringify({ id, fen }));
  const { output, summary } = dedupeFile(lines(...rows));
  assert.equal(decoded(output), lines(rows[0], rows[2], rows[3]));
  assert.match(summary.message, /Dropped 1 duplicate, 1 hidden only by the en-passant convention/);
  const book = [NAMED, DASHED, BROKEN].map(game).join("\n");
  assert.equal(decoded(dedupeFile(book).output), [NAMED, BROKEN].map(game).join("\n"));
  assert.equal(decoded(dedupeFile(book, { whole: false }).output), lines(NAMED, BROKEN));
});

test("findDuplicates names the line that each repeats", () => {
  const book = lines(NAMED, CLEAN, DASHED, `${KINGS} w - - 0 9`);
  assert.deepEqual(findDuplicates(book).duplicates, [
    { line: 3, fen: DASHED, firstLine: 1, firstFen: NAMED, isMirror: false },
  ]);
  const seen = [];
  const { total } = findDuplicates(book, { ignoreCounters: true, onDuplicate: ({ line }) => seen.push(line) });
  assert.deepEqual([total, seen], [2, [3, 4]]);
});

test("duplicates are found by a looser key, and among mirrors", () => {
  const text = lines(CLEAN, `${KINGS} b - - 0 1`, MIRROR);
  const repeated = (options) => findDuplicates(text, options).duplicates.map(({ line }) => line);
  assert.deepEqual([{}, { by: "board" }, { mirrors: true }].map(repeated), [[], [2], [3]]);
});

test("a column is chosen by name or number, and the convention has its witness", () => {
  const table = lines("a,b", `${CLEAN},${NAMED}`);
  for (const column of ["b", 2]) {
    const { records, convention, witness } = checkFile(table, { column }).summary;
    assert.deepEqual([records, convention, witness], [1, "standard", { line: 2, input: NAMED }]);
  }
});

test("a summary accounts for what was not read, and for what was passed over", () => {
  const { summary } = checkFile(lines(`# ${CLEAN}`, `${KINGS} w - - bm Ke2;`, `${KINGS} b - - bm Ke7; ${BROKEN}`));
  assert.deepEqual(summary.unread, [{ reason: "board", count: 1, firstLine: 3 }]);
  assert.deepEqual(summary.passedOver, [{ reason: "comment", count: 1, firstLine: 1 }]);
});

test("rows that differ in any column of FENs are no duplicates", () => {
  const table = lines("fen,next", `${CLEAN},${NAMED}`, `${CLEAN},${CLEAN}`);
  assert.equal(decoded(dedupeFile(table).output), table);
});

const SHUFFLED = "bqnrkrnb/pppppppp/8/8/8/8/PPPPPPPP/BQNRKRNB w KQkq - 0 1";
const SWALLOWING = lines("fen,note", ...times(3, `${CLEAN},x`), `${CLEAN},"a`, `${NAMED},b`, `${DASHED},c"`);
const STALE = lines(`${KINGS} w K - 0 1`);

const NOTES = {
  chess960: [() => checkFile(lines(...times(12, SHUFFLED))), /12 of 12 records with castling rights/],
  "better-shape": [() => checkFile(lines(CLEAN, "some words", "more words"), { shape: "fen" }), /better as text/],
  "unread-lines": [() => checkFile(`${game(CLEAN)}\n${NAMED}\n`, { shape: "pgn" }), /1 line .* on line 6/],
  "swallowed-rows": [() => checkFile(SWALLOWING), /1 quoted cell, on line 5/],
  "cut-off-lines": [() => checkFile(`{"fen":"${CLEAN}"}\n{"fe`), /1 cut-off line of JSON, on line 2/],
  "unplayed-moves": [() => checkFile(lines("uci", `position fen ${CLEAN} moves e2e5`)), /1 game .* on line 2/],
  "fens-only": [() => dedupeFile(game(CLEAN), { whole: false }), /Only the FENs/],
  "passed-through": [() => fixFile(lines(CLEAN, BROKEN)), /1 record could not be read, and was written/],
  "not-compared": [() => findDuplicates(lines(CLEAN, BROKEN)), /1 record .* not compared/],
  "in-unsound-rows": [
    () => findDuplicates(lines("fen,next", `${CLEAN},${BROKEN}`, `${NAMED},${CLEAN}`)),
    /1 record was not compared/,
  ],
  "kept-repeats": [
    () => findDuplicates(lines("fen,next", `${CLEAN},${NAMED}`, `${CLEAN},${MIRROR}`)),
    /1 repeat shares a row/,
  ],
  "unchecked-moves": [() => checkFile(`${KINGS} w - - bm e4;`), /moves/],
  "move-column": [() => checkFile(lines("fen,best", `${CLEAN},e4`, `${CLEAN},e3`), { moves: true }), /`best`/],
  "too-short-to-compare": [() => findDuplicates(lines(CLEAN, KINGS), { minFields: 1 }), /1 record has a board/],
  "mirrored-duplicates": [() => dedupeFile(lines(CLEAN, MIRROR), { mirrors: true }), /1 duplicate is only the/],
  "left-unsafe": [() => fixFile(STALE), /1 record left as written/],
  "left-en-passant": [() => fixFile(lines(DASHED), { enPassant: "standard" }), /1 record left as spelled/],
  "dropped-rights": [() => fixFile(STALE, { unsafeFixes: true }), /1 castling right/],
  recounted: [() => dedupeFile(lines(CLEAN, `${KINGS} w - - 0 9`)), /1 more record differs/],
  hint: [() => checkFile(lines(CLEAN, `${START} b KQkq - 0 1`)), /wrong side to move, on line 2/],
};

/** Each number and piece of code in `english` is in `arabic` too. Arabic spells out one and two. */
function assertNoPoorer(arabic, english) {
  assertArabic(arabic);
  for (const fact of english.match(/`[^`]+`|\b\d\d+\b|\b[3-9]\b/g) ?? []) {
    assert.ok(arabic.includes(fact), `${fact} is not in: ${arabic}`);
  }
}

function assertWordedAlike(arabic, english) {
  assertNoPoorer(arabic.message, english.message);
  assert.equal(arabic.advice === null, english.advice === null);
  if (english.advice) {
    assertNoPoorer(arabic.advice, english.advice);
  }
}

for (const [kind, [run, expected]] of Object.entries(NOTES)) {
  test(`the note ${kind} is in both languages`, () => {
    const { summary } = run();
    const translated = wordSummary(summary, "ar");
    const [english, arabic] = [summary, translated].map(({ notes }) => notes.find((note) => note.kind === kind));
    assert.match(english.message, expected);
    assertWordedAlike(arabic, english);
    assertNoPoorer(translated.message, summary.message);
    assertArabic(translated.conventionMessage);
  });
}

const LONG_GZIP = gzipSync(lines(...Array.from({ length: 20_000 }, (_, move) => `${KINGS} w - - 0 ${move + 1}`)));
const withWrongChecksum = (gzip) => Buffer.concat([gzip.subarray(0, -8), Buffer.alloc(4), gzip.subarray(-4)]);
const SIGNATURES = [
  ["image", "\x89PNG\r\n\x1a\n"],
  ["image", "\xff\xd8\xff\xe0"],
  ["image", "GIF89a"],
  ["image", "RIFF1234WEBP"],
  ["zip", "PK\x03\x04"],
  ["empty-zip", "PK\x05\x06"],
  ["zstd", "\x28\xb5\x2f\xfd"],
  ["xz", "\xfd7zXZ\0"],
  ["bzip2", "BZh91AY&SY"],
  ["seven-zip", "7z\xbc\xaf\x27\x1c"],
  ["tar", `${"a".repeat(257)}ustar`],
  ["parquet", "PAR1"],
  ["sqlite", "SQLite format 3\0"],
  ["office", "\xd0\xcf\x11\xe0"],
  ["pdf", "%PDF-1.7"],
  ["utf32", "\xff\xfe\0\0"],
  ["binary", "\x01\x02\x03".repeat(20)],
];

const FAILURES = [
  [{ kind: "empty" }, () => checkFile("")],
  [{ kind: "no-records", shape: "pgn", hasMoves: true }, () => checkFile('[Event "?"]\n[White "A"]\n\n1. e4 e5 *\n')],
  [{ kind: "no-records", shape: "text", hasMoves: false }, () => checkFile("some words", { shape: "text" })],
  [{ kind: "line-too-long", line: 2 }, () => checkFile([latin1(lines(CLEAN)), Buffer.alloc(70 << 20, "a")])],
  [{ kind: "no-column", name: "z" }, () => checkFile(lines("id,fen", `1,${CLEAN}`), { column: "z" })],
  [{ kind: "swallowed-rows", line: 5 }, () => dedupeFile(SWALLOWING)],
  [{ kind: "json-document" }, () => dedupeFile(JSON.stringify([{ fen: CLEAN }, { fen: CLEAN }], null, 2))],
  [{ kind: "lines-under-records" }, () => dedupeFile(lines(`pos ${CLEAN}`, "e2e4 9", "e2e3 5").repeat(3))],
  [{ kind: "cut-off" }, () => checkFile(LONG_GZIP.subarray(0, -100))],
  [{ kind: "damaged" }, () => checkFile(withWrongChecksum(LONG_GZIP))],
  [{ kind: "damaged-utf16" }, () => checkFile(Buffer.from(`\ufeff${CLEAN}\n\ude00\n`, "utf16le"))],
  [{ kind: "not-text", format: "gzip" }, () => checkFile(gzipSync(LONG_GZIP))],
  ...SIGNATURES.map(([format, start]) => [{ kind: "not-text", format }, () => checkFile(latin1(start))]),
];

for (const [expected, run] of FAILURES) {
  test(`the failure ${Object.values(expected).join(" ")} has its cause, in both languages`, () => {
    const error = thrownBy(run);
    assert.ok(error instanceof FileError, String(error));
    const { english: _, ...facts } = error.failure;
    assert.deepEqual(facts, expected);
    assert.ok(error.message.startsWith(wordFailure(error.failure).message));
    assertWordedAlike(wordFailure(error.failure, "ar"), wordFailure(error.failure));
  });
}

test("a file that is cut off still gives what could be read", () => {
  const { partial, message } = thrownBy(() => fixFile(LONG_GZIP.subarray(0, -100), { locale: "ar" }));
  assertArabic(message);
  assert.ok(partial.summary.records > 19_000 && partial.summary.records < 20_000);
  assert.equal(decoded(partial.output).split("\n").length - 1, partial.summary.records);
  assert.equal(thrownBy(() => checkFile("")).partial, null);
});

test("an English finding can be put into Arabic afterwards", () => {
  const [english, arabic] = ["en", "ar"].map(
    (locale) => checkFile(lines(CLEAN, `${KINGS} w -`), { locale }).findings[0],
  );
  assert.deepEqual(wordFinding(english, "ar"), arabic);
  assertArabic(arabic.diagnostic.help);
});

test("what the caller's code throws stops the run, closes the input and is thrown again", () => {
  const mistake = new Error("mine");
  const fail = () => {
    throw mistake;
  };
  let closed = 0;
  function* endless(then = () => {}) {
    try {
      for (;;) {
        yield latin1(lines(...times(100, BROKEN)));
        then();
      }
    } finally {
      closed += 1;
    }
  }
  const calls = [
    () => checkFile(endless(fail)),
    () => checkFile(endless(), { onFinding: fail }),
    () => fixFile(endless(), { write: fail }),
  ];
  assert.deepEqual([calls.map(thrownBy), closed], [times(3, mistake), 3]);
  assert.equal(checkFile(CLEAN).summary.records, 1);
});

test("the input's iterator may use the engine and grow its memory", () => {
  function* chunks() {
    for (const megabytes of [100, 200]) {
      files.key("a".repeat(megabytes << 20));
      yield latin1(lines(CLEAN));
    }
  }
  assert.equal(checkFile(chunks()).summary.records, 2);
});

test("a wrong input or option gets an error that names it", () => {
  assert.throws(() => checkFile(new Blob([CLEAN])), { name: "TypeError", message: /arrayBuffer/ });
  assert.throws(() => checkFile(null), { name: "TypeError", message: /`input` must be .* not null/ });
  assert.throws(() => checkFile([CLEAN]), { name: "TypeError", message: /each chunk .* not string/ });
  assert.throws(() => checkFile(CLEAN, { shape: "xml" }), { name: "RangeError", message: /`shape` must be one of/ });
  assert.throws(() => checkFile(CLEAN, { deny: ["nope"] }), { name: "RangeError", message: /`nope` is no rule/ });
});
