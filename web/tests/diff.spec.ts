// Two files, compared row by row.

import { expect } from "@playwright/test";
import { compareFiles, E4, E4_LEGAL, file, KINGS, lines, START, test } from "./support";

const TURNED = "3K4/3P4/8/8/8/8/8/3k4";
const rows = (page) => page.locator("#diff .row");
const fens = (name, ...all) => file(name, lines(...all));

test("each row that differs has its two boards, and the convention is no difference", async ({ page }) => {
  const misread = START.replace("RNBQKBNR", "RNBQKBBR");
  const table = file("read.csv", lines("id,fen", `1,${E4_LEGAL}`, `2,${misread}`, `3,${TURNED} w - - 0 1`));
  await compareFiles(page, fens("true.fen", E4, START, `${KINGS} w - - 0 1`), table);
  await expect(page.locator("#diff-status")).toContainText("1 same, 2 different");
  await expect(page.locator("#diff-totals")).toContainText("7 squares");
  const confusion = page.getByText("white knight in the first, white bishop in the second");
  await expect(confusion).toBeHidden();
  await page.locator("#diff-totals summary").click();
  await expect(confusion).toBeVisible();
  await expect(rows(page)).toHaveText([/g1.*Line 2 of .true\.fen.*Line 3 of .read\.csv/s, /turned round/]);
  await expect(rows(page).first().locator(".board [data-square=g1] .flagged")).toHaveCount(2);
  await expect(rows(page).first().locator(".fen")).toHaveText([START, misread]);
});

test("a record that cannot be read shows why, and shifts no pair", async ({ page }) => {
  await compareFiles(page, fens("a.fen", E4, `${KINGS} x - - 0 1`, START), fens("b.fen", E4, E4, START));
  await expect(page.locator("#diff-status")).toContainText("2 same, 0 different, 1 unreadable");
  await expect(rows(page).locator("h2")).toHaveText(["Not compared"]);
  await expect(rows(page).locator(".record .error")).toHaveText(["x"]);
});

test("files of unequal length are not called the same", async ({ page }) => {
  await compareFiles(page, fens("a.fen", E4, START, E4), fens("b.fen", E4));
  await expect(page.locator("#diff-status")).toHaveClass(/error/);
  await expect(page.locator("#diff-status")).toContainText(/a\.fen has 3 records and b\.fen has 1/);
});

test("a looser comparison is offered where counters differ, and for bare boards", async ({ page }) => {
  await compareFiles(page, fens("a.fen", E4), fens("b.fen", E4.replace("0 1", "0 9")));
  await page.getByRole("button", { name: "Leave out the counters" }).click();
  await expect(page.locator("#diff-status")).toHaveClass(/ok/);
  await expect(page.locator("#sameness select")).toHaveValue("position");

  await compareFiles(page, fens("a.txt", KINGS, KINGS), fens("b.txt", KINGS, TURNED));
  await page.getByRole("button", { name: "Compare the boards alone" }).click();
  await expect(rows(page)).toHaveText([/turned round/]);
});

test("the file that cannot be read is named", async ({ page }) => {
  await compareFiles(page, fens("a.fen", E4), file("b.fen", ""));
  await expect(page.locator("#diff-status")).toHaveText(/^.b\.fen. The file is empty/);
});

test("many rows come in pages", async ({ page }) => {
  await compareFiles(page, fens("a.fen", ...Array(1005).fill(E4)), fens("b.fen", ...Array(1005).fill(START)));
  const number = page.locator("#diff").getByLabel("Page", { exact: true });
  await number.fill("101");
  await number.press("Enter");
  await expect(rows(page)).toHaveCount(5);
  await expect(rows(page).last()).toContainText("Line 1,005 of");
});

test("games with no FEN can be compared by where they end", async ({ page }) => {
  const games = (name, ...all) => file(name, all.map((moves) => `[Event "x"]\n\n${moves} *\n\n`).join(""));
  await compareFiles(
    page,
    games("a.pgn", "1. d4 d5 2. c4", "1. e4", "1. c4"),
    games("b.pgn", "1. c4 d5 2. d4", "1. d4", "1. c5"),
  );
  await page.getByRole("button", { name: "Compare where the games end" }).click();
  await expect(page.locator("#diff-status")).toContainText("1 same, 1 different");
  await expect(rows(page).locator(".fen").first()).toHaveText(E4_LEGAL);
  await expect(rows(page).last()).toContainText("This gives no position");
});
