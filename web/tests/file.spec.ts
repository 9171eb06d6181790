import { mkdirSync, truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { download, E4, E4_LEGAL, file, KINGS, lines, onDisk, open, START, settled, test, UPSIDE_DOWN } from "./support";

const SLOPPY = `${KINGS} W - - 0 1`;
const BROKEN = `${KINGS} x - - 0 1`;
const places = (page, card = ".found") => page.locator(`${card} .finding .kind > span`);

/** Drops real files or folders on the board. */
async function drop(page, files) {
  const input = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await input.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 600,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

test("a file is summarised, deduplicated and fixed", async ({ page }) => {
  await open(page, "book.csv.gz", gzipSync(`id,fen\r\n1,${E4}\r\n2,${E4_LEGAL}\r\n3,${SLOPPY}\r\n`));
  await settled(page);
  await expect(page.locator("#file-status")).toContainText("3 records read as a table, from column 2 fen");
  await expect(page.locator(".convention .badge")).toHaveText("PGN standard");

  expect(await download(page, "without duplicates")).toEqual([
    "book.deduplicated.csv",
    `id,fen\r\n1,${E4}\r\n3,${SLOPPY}\r\n`,
  ]);
  await expect(page.locator(".duplicates .result")).toContainText("1 hidden only by the en-passant convention");
  await page.getByLabel("no en-passant capture is legal").check();
  expect(await download(page, "fixed")).toEqual([
    "book.fixed.csv",
    `id,fen\r\n1,${E4_LEGAL}\r\n2,${E4_LEGAL}\r\n3,${SLOPPY.replace("W", "w")}\r\n`,
  ]);
  await expect(page.locator(".repair .result")).toContainText("Changed 2 records");
  await expect(page.locator(".remaining")).toHaveCount(0);
});

test("every broken row is listed with its column and underline, and is in the report", async ({ page }) => {
  await open(page, "five.csv", lines("id,fen", ...[1, 2, 3, 4, 5].map((id) => `${id},${BROKEN}`)));
  await settled(page);
  await expect(places(page)).toHaveText([2, 3, 4, 5, 6].map((line) => `line ${line}, column 25`));
  await expect(page.locator(".found .record .error")).toHaveText(Array(5).fill("x"));

  const [name, report] = await download(page, "Download report");
  expect(name).toBe("five.report.txt");
  expect(report.match(/^five\.csv:\d:25: error: `x` is not a side to move \(`invalid-side`\)$/gm)).toHaveLength(5);
  expect(report).toContain(lines(`  ${BROKEN}`, `  ${" ".repeat(22)}^`));
});

test("the pages reach the last of many findings, by number, by size, by rule, or without the warnings", async ({
  page,
}) => {
  await open(page, "many.fen", lines(...Array(1002).fill(`${KINGS} w - - 0 0`), BROKEN));
  await settled(page);
  const next = page.locator(".found").getByRole("button", { name: "Next", exact: true });
  await next.click();
  await expect(places(page).first()).toHaveText("line 11, column 31");
  await page.locator(".found").getByRole("button", { name: "Next page" }).click();
  await expect(places(page).first()).toHaveText("line 21, column 31");
  await expect(places(page).first()).toBeInViewport();
  const number = page.locator(".found").getByLabel("Page", { exact: true });
  await number.fill("٥٠٠");
  await number.press("Enter");
  await expect(page.locator(".found .pager")).toContainText("1,001–1,003 of 1,003");
  await expect(places(page).last()).toHaveText("line 1,003, column 23");
  await page.locator(".found").getByRole("button", { name: "Previous" }).click();
  await expect(places(page).first()).toHaveText("line 991, column 31");

  await page.locator(".found").getByLabel("Per page").selectOption("50");
  await expect(page.locator(".found .pager")).toContainText("951–1,000 of 1,003");
  await expect(places(page)).toHaveCount(50);

  const ofOneRule = page.locator(".counts").getByRole("button", { name: "invalid-side" });
  await ofOneRule.click();
  await expect(places(page)).toHaveText(["line 1,003, column 23"]);
  await ofOneRule.click();
  await expect(places(page)).toHaveCount(50);

  await page.getByLabel("List only the errors").check();
  await expect(places(page)).toHaveText(["line 1,003, column 23"]);
  expect((await download(page, "Download report"))[1].match(/^many\.fen:/gm)).toHaveLength(1003);
});

test("after a repair, the lines that are still broken are listed", async ({ page }) => {
  await open(page, "book.fen", lines(SLOPPY, BROKEN, SLOPPY, BROKEN));
  await settled(page);
  await download(page, "Download fixed");
  await expect(page.locator(".remaining h2")).toHaveText("Still wrong in book.fixed.fen");
  await expect(places(page, ".remaining")).toHaveText(["line 2, column 23", "line 4, column 23"]);
});

test("the duplicates are listed with the lines that they repeat", async ({ page }) => {
  await open(page, "book.fen", lines(E4, START, E4_LEGAL, START, START.replace("0 1", "4 3")));
  const repeats = page.locator(".duplicate strong");
  await expect(repeats).toHaveText(["Line 3 repeats line 1", "Line 4 repeats line 2"]);
  await expect(page.locator(".duplicate").first().locator(".fen")).toHaveText([E4_LEGAL, E4]);
  await expect(page.locator(".duplicates")).toContainText("1 more record differs");
  await page.locator(".duplicates select").first().selectOption("All but the two counters");
  await expect(repeats.last()).toHaveText("Line 5 repeats line 2");
});

test("deduplicating keeps whole games and JSON lines, unless bare FENs are asked for", async ({ page }) => {
  const game = (fen) => `[Event "x"]\n[FEN "${fen}"]\n\n*\n\n`;
  await open(page, "book.pgn", game(E4) + game(E4_LEGAL) + game(BROKEN));
  await settled(page);
  await expect(page.locator(".duplicates")).toContainText("drops each whole game");
  expect(await download(page, "without duplicates")).toEqual(["book.deduplicated.pgn", game(E4) + game(BROKEN)]);

  const row = (fen) => JSON.stringify({ fen, score: 3 });
  await open(page, "book.jsonl", lines(row(E4), row(E4_LEGAL), row(BROKEN)));
  await settled(page);
  expect(await download(page, "without duplicates")).toEqual(["book.deduplicated.jsonl", lines(row(E4), row(BROKEN))]);
  await page.getByLabel("Keep only the FENs").check();
  await settled(page);
  // The page says that the broken record was written, so it must be there.
  expect(await download(page, "without duplicates")).toEqual(["book.deduplicated.fen", lines(E4, BROKEN)]);
  await expect(page.locator(".duplicates .result")).toContainText("Only the FENs were written");
  await expect(page.locator(".duplicates .result")).toContainText("1 record could not be read, and was written");
});

test("the repeat in a JSON document is listed, and only a download that can work is offered", async ({ page }) => {
  for (const indent of [0, 2]) {
    await open(
      page,
      `book${indent}.json`,
      JSON.stringify([{ fen: E4 }, { fen: START }, { fen: E4_LEGAL }], null, indent),
    );
    await settled(page);
    await expect(page.locator(".duplicate .fen")).toHaveText([E4_LEGAL, E4]);
    await expect(page.locator(".refusal")).toContainText(/There is no download.*Keep only the FENs/);
    await expect(page.getByRole("button", { name: "without duplicates" })).toBeHidden();
    await page.getByLabel("Keep only the FENs").check();
    expect((await download(page, "without duplicates"))[1]).toBe(lines(E4, START));
  }
});

test("records that were not compared are not said to have no duplicates", async ({ page }) => {
  const row = (...fens) => JSON.stringify({ fen: fens[0], next: fens[1] });
  for (const [name, content, said] of [
    ["all.fen", lines(SLOPPY, SLOPPY), /^Nothing could be compared\. 2 records/],
    ["some.fen", lines(SLOPPY, E4, SLOPPY), /^No duplicates in the 1 of 3 records compared\. 2 records/],
    ["pairs.jsonl", lines(row(START, E4), row(START, `${KINGS} w - - 0 1`)), /^No whole row repeats\. 1 repeat shares/],
  ]) {
    await open(page, name, content);
    await expect(page.locator(".duplicates .tally")).toHaveText(said);
  }
});

test("a book with moves under each position has its repeats listed, and no line dropped", async ({ page }) => {
  const entry = (fen, ...moves) => lines(`pos ${fen.replace(" 0 1", "")}`, ...moves);
  await open(page, "book.txt", entry(START, "e2e4 9", "d2d4 5") + entry(E4, "e7e5 3") + entry(E4_LEGAL, "c7c5 2"));
  await settled(page);
  await expect(page.locator(".duplicate strong")).toHaveText(["Line 6 repeats line 4"]);
  await expect(page.locator(".refusal")).toContainText(/There is no download.*lines under each position/);
  await expect(page.getByRole("button", { name: "without duplicates" })).toBeHidden();
});

test("a colour mirror is listed as one, when the reader asks", async ({ page }) => {
  await open(page, "book.fen", lines(`${KINGS} w - - 0 1`, "4k3/4p3/8/8/8/8/8/4K3 b - - 0 1"));
  await expect(page.locator(".duplicates .tally")).toHaveText("No duplicates.");
  await page.locator(".duplicates").getByLabel("colour mirrors").check();
  await expect(page.locator(".duplicate strong")).toHaveText(["Line 2 is the colour mirror of line 1"]);
});

test("a warning in a record with an error is not counted as none", async ({ page }) => {
  await open(page, "one.fen", `${KINGS} W - - 0 0`);
  await settled(page);
  await expect(page.locator(".found .finding.warning")).toHaveCount(1);
  await expect(page.locator(".found .counts li")).toHaveText([
    /^1A side to move that is not w or b.*Error/,
    /^1A move number of 0.*Warning/,
  ]);
  await expect(page.locator("#file-status")).not.toContainText(/\b0\b|no warnings/i);
});

test("a Chess960 file is recognised, and that can be overruled", async ({ page }) => {
  const fen = (move) => `rkrbbnnq/8/8/pppppppp/PPPPPPPP/8/8/RKRBBNNQ w KQkq - 0 ${move}`;
  await open(page, "frc.fen", lines(...Array.from({ length: 12 }, (_, index) => fen(index + 20))));
  await expect(page.locator("#file-notes")).toContainText("Read as Chess960");
  await expect(page.locator("#file-status")).toContainText("No errors and no warnings");
  await page.getByRole("button", { name: "Read as standard chess" }).click();
  await expect(page.locator("#file-status")).toContainText("12 records have warnings");
  await page.getByRole("button", { name: "Read it as at first" }).click();
  await expect(page.locator("#file-status")).toContainText("No errors and no warnings");
});

test("the Chess960 switch reads the file again, and hints are counted", async ({ page }) => {
  await open(page, "book.fen", lines("4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40", UPSIDE_DOWN));
  await expect(page.locator("#file-status")).toContainText("2 records have warnings");
  await expect(page.locator("#file-notes")).toContainText("1 record may have the board upside down, on line 2");
  await page.getByRole("switch", { name: "Chess960" }).check();
  await expect(page.locator("#file-status")).toContainText("1 record has warnings");
  await page.getByRole("button", { name: "See the hint" }).first().click();
  await expect(page.locator("#fen")).toHaveValue(UPSIDE_DOWN);
  await expect(page.locator("[data-hint=upside-down]")).toBeVisible();
});

test("each file that cannot be read says why", async ({ page }) => {
  const gzip = gzipSync(lines(E4));
  for (const [name, content, said] of [
    ["empty.fen", "", "The file is empty"],
    ["board.png", await page.locator("#board").screenshot(), /image/],
    ["game.pgn", '[Event "x"]\n\n1. e4 e5 *\n', "PGN with no FEN tag"],
    ["book.zip", "PK\x03\x04", /zip archive/],
    ["cut.fen.gz", gzip.subarray(0, -6), "cut off"],
  ]) {
    await open(page, name, content);
    await expect(page.locator("#file-status")).toContainText(name);
    await expect(page.locator("#file-status")).toContainText(said);
    await expect(page.getByRole("button", { name: "Download fixed" })).toBeHidden();
  }

  const huge = onDisk("huge.fen", "");
  truncateSync(huge, 100_000_001);
  await page.locator("#chooser").setInputFiles(huge);
  await expect(page.locator("#file-status")).toContainText("fenlint check FILE");
  const folder = test.info().outputPath("books");
  mkdirSync(folder);
  await drop(page, [folder]);
  await expect(page.locator("#file-status")).toContainText("This is a folder");
});

test("an empty file, and one with no FEN, get a next step", async ({ page }) => {
  await open(page, "empty.fen", "");
  await expect(page.locator("#file-notes")).toContainText("open it again");
  await open(page, "notes.txt", "Buy milk\n");
  await expect(page.locator("#file-notes")).toContainText("A FEN looks like");
  await page.getByRole("button", { name: "Paste a FEN" }).click();
  await expect(page.locator("#fen")).toBeFocused();
});

test("what was not read is shown as an error is, and can then be read", async ({ page }) => {
  const book = lines(`${E4} bm e5;`, `${START} bm e4;`, `${E4} bm c5; ${BROKEN}`).replaceAll(" 0 1 bm", " bm");
  await page.locator("#chooser").setInputFiles([file("book.epd", book), file("other.fen", E4)]);
  await expect(page.locator("#file-status")).toHaveClass(/error/);
  await expect(page.locator("#files button").first()).toContainText("not all read");
  await expect(page.locator("#unread .finding")).toHaveText([/Not checked.*line 3.*1 line with a board/]);
  await page.getByRole("button", { name: "Read every board" }).click();
  await expect(page.locator("#file-status")).toContainText("4 records");
  await expect(page.locator("#unread")).toBeEmpty();
});

test("a gzip of several members is read to its end", async ({ page }) => {
  await open(page, "joined.fen.gz", Buffer.concat([E4, START, SLOPPY].map((fen) => gzipSync(lines(fen)))));
  await expect(page.locator("#file-status")).toContainText("3 records");
});

test("all of several files that are dropped anywhere are read", async ({ page }) => {
  await drop(page, [onDisk("a.fen", lines(E4)), onDisk("b.fen", lines(E4, SLOPPY)), onDisk("c.fen", "")]);
  const files = page.locator("#files button");
  await expect(files).toHaveText([/a\.fen.*1 record$/, /b\.fen.*2 records, 1 with errors$/, /c\.fen.*Not checked/]);
  await files.nth(1).click();
  await expect(places(page)).toHaveText(["line 2, column 23"]);
  await settled(page);
  expect((await download(page, "Download fixed"))[0]).toBe("b.fixed.fen");
});

test("neither a second download nor another file cancels a download", async ({ page }) => {
  const saved = [];
  page.on("download", (started) => saved.push(started.suggestedFilename()));
  await page.locator("#chooser").setInputFiles(file("book.fen", lines(E4, E4, SLOPPY)));
  await settled(page);
  // All in one turn, so that the first download cannot have finished.
  await page.evaluate(() => {
    document.querySelector(".repair button").click();
    document.querySelector(".duplicates button").click();
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], "other.fen"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect.poll(() => saved.toSorted()).toEqual(["book.deduplicated.fen", "book.fixed.fen"]);
  await expect(page.locator("#file-status")).toContainText("other.fen");
});

test("250,000 lines are read in a worker, which shows its progress and then ends", async ({ page }) => {
  const started = page.waitForEvent("worker");
  const percents = await page.locator("#progress").evaluateHandle((shown) => {
    const seen = [];
    const note = () => seen.push(shown.hidden ? "none" : shown.querySelector("progress").value);
    new MutationObserver(note).observe(shown, { childList: true });
    return seen;
  });
  const fens = Array.from({ length: 250_000 }, (_, n) => `${E4_LEGAL.slice(0, -1)}${n + 1}\n`);
  await page.locator("#chooser").setInputFiles(onDisk("large.fen", fens.join("")));
  await started;
  await expect(page.locator("#file-status")).toContainText("250,000 records");
  await expect(page.locator(".duplicates")).toContainText("249,999 more records differ");
  await expect.poll(() => page.workers()).toEqual([]);
  const seen = await percents.jsonValue();
  expect([seen[0] < 10, Math.max(...seen.filter(Number)) > 90, seen.at(-1)]).toEqual([true, true, "none"]);
});
