import { expect } from "@playwright/test";
import { rules } from "fenlint";
import { arabic } from "../src/words/arabic";
import { english } from "../src/words/english";
import { download, E4, E4_LEGAL, KINGS, open, START, settled, test, UPSIDE_DOWN } from "./support";

test.use({ locale: "ar-EG" });

const NAMES = /X-FEN|FEN|PGN|EPD|UCI|CSV|JSON|gzip|WebAssembly|fenlint|English/g;

/** The Latin words that the page shows outside code and file names, and any value that is missing. */
async function englishOn(page) {
  const text = await page.locator("main").evaluate((main) => {
    const copy = main.cloneNode(true);
    for (const part of copy.querySelectorAll("code, svg, .editor, noscript")) {
      part.replaceWith(/^(undefined|null)$/.test(part.textContent) ? part.textContent : "");
    }
    return copy.textContent;
  });
  const own = text.replace(/\u2068.*?\u2069/g, "").replace(NAMES, "");
  return own.match(/[A-Za-z]{2,}/g) ?? [];
}

/** Whether the first letter of `word` is drawn to the right of its last, in the text within `locator`. */
function readsFromTheRight(locator, word) {
  return locator.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes(wanted)) {}
    const [node, range] = [walker.currentNode, document.createRange()];
    const [first, last] = [0, wanted.length - 1].map((offset) => {
      range.setStart(node, node.data.indexOf(wanted) + offset);
      range.setEnd(node, node.data.indexOf(wanted) + offset + 1);
      return range.getBoundingClientRect().x;
    });
    return first > last;
  }, word);
}

test("each of the page's own texts gives the same values and commands in both languages", () => {
  const values = {
    records: 28,
    withErrors: 29,
    withOnlyWarnings: 30,
    duplicates: 31,
    hiddenDuplicates: 32,
    standard: 33,
    either: 34,
    unknown: 35,
    neither: 36,
  };
  const numbers = (text) => text.match(/\d+/g).sort();
  for (const name of ["column", "lineAndColumn", "tally", "range", "repeats", "spelledAt", "witness", "saved"]) {
    expect(numbers(arabic[name](21, 22, 23)), name).toEqual(numbers(english[name](21, 22, 23)));
  }
  for (const name of ["fileTally", "duplicateTally", "verdictCounts"]) {
    expect(numbers(arabic[name](values)), name).toEqual(numbers(english[name](values)));
  }
  for (const [name, text] of Object.entries(english.obstacles)) {
    const facts = /\d+|`.*`/g;
    expect(arabic.obstacles[name].match(facts), name).toEqual(text.match(facts));
  }
});

test("nouns agree with their numbers", () => {
  const counted = [1, 2, 7, 11, 100].map((n) => arabic.tally(0, n));
  expect(counted).toEqual(["تنبيه واحد.", "تنبيهان.", "7 تنبيهات.", "11 تنبيهًا.", "100 تنبيه."]);
  expect(arabic.tally(2, 3)).toBe("خطآن و3 تنبيهات.");
});

test("the browser's language chooses Arabic, with FENs and the board left to right", async ({ page }) => {
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await page.locator("[data-example=errors]").click();
  await expect(page.locator("#findings .message").first()).toContainText("الصف");
  await expect(page.locator("#fen")).toHaveCSS("direction", "ltr");
  const [a1, h1] = await Promise.all(
    ["a1", "h1"].map((square) => page.locator(`#board [data-square=${square}]`).boundingBox()),
  );
  expect(a1.x).toBeLessThan(h1.x);

  await page.getByRole("button", { name: "English" }).click();
  await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
  await expect(page.locator("#findings .message").first()).toHaveText("Rank 7 covers 7 squares, not 8");
});

test("no English and no gap is left in what real inputs show", async ({ page }) => {
  for (const text of [...rules().map(({ bad }) => bad), UPSIDE_DOWN, "1. f3 e5 2. g4 Qh4#", `${START};`, ""]) {
    await page.locator("#fen").fill(text);
    expect(await englishOn(page), text).toEqual([]);
  }
  await open(page, "book.csv", `id,fen\n1,${E4}\n2,${E4_LEGAL}\n3,${UPSIDE_DOWN}\n4,${KINGS} x - - 0 1\n`);
  await settled(page);
  for (const name of [arabic.page.downloadFixed, arabic.page.downloadDeduped]) {
    await download(page, name);
  }
  await expect(page.locator(".remaining")).toBeVisible();
  expect(await englishOn(page)).toEqual([]);
  expect((await download(page, arabic.page.downloadReport, page.locator(".found")))[1]).toMatch(/\p{Script=Arabic}/u);

  await page.locator("#language").click();
  await expect(page.locator("#opened")).not.toContainText(/\p{Script=Arabic}/u);
});

test("Arabic words in a FEN or a file read from the right, and its digits stay in their order", async ({ page }) => {
  const word = "الوضع";
  await page.locator("#fen").fill(`${KINGS} w - - 0 1 ${word}`);
  for (const part of ["#fen-editor .mirror", "#findings .message"]) {
    expect(await readsFromTheRight(page.locator(part), word), part).toBe(true);
  }
  await expect(page.locator("#fen")).not.toHaveCSS("unicode-bidi", "bidi-override");

  await page.locator("#fen").fill(`${KINGS} w - - ٠ ١`);
  const [clock, move] = await Promise.all(
    ["٠", "١"].map((digit) => page.locator(".mirror").getByText(digit).boundingBox()),
  );
  expect(clock.x).toBeLessThan(move.x);

  await open(page, "book.fen", `${START}\n${START}\n${KINGS} ${word} - - 0 1\n`);
  await settled(page);
  expect(await readsFromTheRight(page.locator(".found .record"), word)).toBe(true);
});

test("the switch is mirrored", async ({ page }) => {
  const knob = async () => (await page.locator(".knob").boundingBox()).x;
  const off = await knob();
  await page.getByRole("switch").check();
  expect(await knob()).toBeLessThan(off);
});
