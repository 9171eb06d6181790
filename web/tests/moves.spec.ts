// The moves that come with a position: in a pasted line, and in files.

import { expect } from "@playwright/test";
import { download, E4_LEGAL, file, KINGS, lines, open, START, settled, test } from "./support";

const FOUR_FIELDS = `${KINGS} w - -`;
const movesSwitch = (page) => page.getByRole("switch", { name: "Check moves too" });
const underlined = (page) => page.locator(".found .record .error");

test("the moves of a pasted EPD line are told, and light their squares", async ({ page }) => {
  await page.locator("#fen").fill(`${FOUR_FIELDS} bm e4; pv e3 Kd7; id "x";`);
  await expect(page.locator("#status")).toContainText("Every move is legal");
  await expect(page.locator("#operations li")).toHaveText([/bm e4.*e2.*e4/, /pv.*2/]);
  await page.locator("#operations li").first().hover();
  await expect(page.locator("#board [data-square]:has(.lit)")).toHaveCount(2);
  await expect(page.locator("#board [data-square=e2] .lit")).toHaveCount(1);
});

test("a best move for the other side is underlined, and the hint keeps the operations", async ({ page }) => {
  await page.locator("#fen").fill(`${FOUR_FIELDS} bm Kd7; id "x";`);
  await expect(page.locator("#fen-editor .error")).toHaveText([..."Kd7"]);
  await page.getByRole("button", { name: "Show this position" }).click();
  await expect(page.locator("#fen")).toHaveValue(`${KINGS} b - - bm Kd7; id "x";`);
  await expect(page.locator("#status")).toContainText("Every move is legal");
});

test("an illegal move in a variation is found, and the main line is still shown", async ({ page }) => {
  await page.locator("#fen").fill("1. d4 Nf6 (1... d5 2. c4 Qh4) 2. c4");
  await expect(page.locator("#fen-editor .error")).toHaveText([..."Qh4"]);
  await expect(page.locator("#status")).toContainText("is in a variation");
  await expect(page.locator("#board .flagged")).toHaveCount(0);
  await expect(page.locator("#board [data-square=c4] .man")).toHaveCount(1);
  await expect(page.locator("#board [data-square=f6] .man")).toHaveCount(1);
});

test("a file's moves are checked while the switch is on, which a note offers", async ({ page }) => {
  await open(page, "puzzles.csv", lines("fen,moves", `${START},e2e4 e7e5`, `${E4_LEGAL},e7e5 e1e3`, `${START},d2d4`));
  await expect(page.locator("#file-status")).toContainText("No errors");
  await page.getByRole("button", { name: "Check the moves" }).click();
  await expect(movesSwitch(page)).toBeChecked();
  await expect(underlined(page)).toHaveText(["e1e3"]);
  await settled(page);
  expect((await download(page, "Download report"))[1]).toMatch(/^puzzles\.csv:3:65: error: `e1e3` cannot be played/m);
  await download(page, "Download fixed");
  await expect(page.locator(".remaining .record .error")).toHaveText(["e1e3"]);
  await expect(page.locator(".repair .result")).not.toContainText("No errors");

  await movesSwitch(page).uncheck();
  await expect(page.locator("#file-status")).toContainText("No errors");
});

test("an opening whose moves lead elsewhere is told the FEN that they reach", async ({ page }) => {
  const right = `King's pawn\t1. e4\t${E4_LEGAL}`;
  await page.locator("#tab-file").click();
  await movesSwitch(page).check();
  await open(page, "openings.tsv", lines("name\tpgn\tfen", right, right, right, right.replace("1. e4", "1. d4")));
  await expect(page.locator(".found .finding")).toHaveAttribute("data-rule", "moves-disagree");
  await expect(page.locator(".found .finding")).toContainText("3P4/8/PPP1PPPP/RNBQKBNR b KQkq");
});

test("games with no FEN get their moves checked as the next step, and nothing to repair", async ({ page }) => {
  const games = lines('[Event "x"]', "", "1. e4 e5 *", "", '[Event "y"]', "", "1. d4 Nf6 (1... d5 2. c4 Qh4) 2. c4 *");
  await page.locator("#chooser").setInputFiles(file("games.pgn", games));
  await page.getByRole("button", { name: "Check the moves" }).click();
  await expect(underlined(page)).toHaveText(["Qh4"]);
  await expect(page.locator(".found .finding .kind")).toContainText("line 7, column 26");
  await settled(page);
  await expect(page.getByRole("button", { name: "Download fixed" })).toBeHidden();
});

test("a column whose moves fit no FEN is shown as not checked", async ({ page }) => {
  await page.locator("#tab-file").click();
  await movesSwitch(page).check();
  await open(page, "shifted.csv", lines("fen,answer", ...Array(12).fill(`${START},Rd8# Kxd8`)));
  await expect(page.locator("#file-status")).toHaveClass(/error/);
  await expect(page.locator("#unread .finding")).toHaveText([/Not checked.*moves in column 2/]);
  await page.getByRole("button", { name: "Check them anyway" }).click();
  await expect(page.locator("#file-status")).toContainText("12 records have errors");
  await movesSwitch(page).uncheck();
  await expect(page.locator("#file-status")).toHaveClass(/ok/);
});

test("no move of a game is broken over two lines", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  const game = "1. Nf3 Nf6 2. Nc3 Nc6 3. Ng1 Ng8 4. Nb1 Nb8 5. Nh3 Nh6 6. Na3 Na6 7. Ng5 Ng4";
  await page.locator("#fen").fill(game);
  const tops = await page.locator("#fen-editor .mirror > *").evaluateAll((all) => all.map((it) => it.offsetTop));
  const beforeBreaks = [...game].filter((_, index) => tops[index + 1] > tops[index]);
  expect(new Set(beforeBreaks)).toEqual(new Set(" "));
});
