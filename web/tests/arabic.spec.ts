import { expect } from "@playwright/test";
import { rules } from "fenlint";
import { arabic } from "../src/words/arabic";
import { english } from "../src/words/english";
import {
  compareFiles,
  download,
  E4,
  E4_LEGAL,
  file,
  KINGS,
  lines,
  open,
  START,
  settled,
  test,
  UPSIDE_DOWN,
} from "./support";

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

/** Where each of `parts` is drawn within `locator`, from the left. Each is sought after the one before. */
function drawnAt(locator, ...parts) {
  return locator.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const places = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      places.push(...node.data.split("").map((_, offset) => [node, offset]));
    }
    let index = -1;
    return wanted.map((part) => {
      index = element.textContent.indexOf(part, index + 1);
      const [[node, offset], range] = [places[index], document.createRange()];
      range.setStart(node, offset);
      range.setEnd(node, offset + 1);
      return range.getBoundingClientRect().x;
    });
  }, parts);
}

/** The side from which `parts` follow each other on the screen. */
async function readsFrom(locator, ...parts) {
  const xs = await drawnAt(locator, ...parts);
  const steps = new Set(xs.slice(1).map((x, index) => (x > xs[index] ? "left" : "right")));
  return [...steps].join(" and ");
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
    uncompared: 7,
    unread: [],
  };
  const numbers = (text) => text.match(/\d+/g).sort();
  for (const name of [
    "column",
    "line",
    "lineAndColumn",
    "reading",
    "tally",
    "range",
    "repeats",
    "mirrors",
    "twiceOn",
    "spelledAt",
    "witness",
    "saved",
  ]) {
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
  await expect(page.locator(".found .counts li").first()).toContainText(/صاحب.*خطأ/);
  const [, report] = await download(page, arabic.page.downloadReport, page.locator(".found"));
  expect(report).toMatch(/^book\.csv:5:25: \u2067خطأ: /m);
  const sentences = report.replace(/`[^`]+`|book\.csv|^.*\/.*$/gm, "");
  expect(sentences.replace(NAMES, "").match(/[A-Za-z]{2,}/g)).toBeNull();

  await page.locator("#language").click();
  await expect(page.locator("#opened")).not.toContainText(/\p{Script=Arabic}/u);
});

test("nor is any in what is said of moves, or of two files", async ({ page }) => {
  await page.locator("#fen").fill(`${KINGS} w - - bm e4; am Kd7; pv e3 Kd7;`);
  await expect(page.locator("#operations li")).toHaveCount(2);
  await open(page, "puzzles.csv", lines("fen,moves", `${START},e2e4`, `${START},d2d4`, `${E4},e7e4`));
  await page.getByRole("button", { name: arabic.page.checkMoves }).click();
  await expect(page.locator(".found .finding")).toHaveCount(1);
  await settled(page);
  const read = lines(E4.replace("0 1", "0 2"), UPSIDE_DOWN, `${KINGS} x - - 0 1`, E4);
  await compareFiles(page, file("a.fen", lines(E4, START, START)), file("b.fen", read));
  await expect(page.locator("#diff .row")).toHaveCount(3);
  expect(await englishOn(page)).toEqual([]);
});

test("Arabic words in a FEN or a file read from the right, and its digits stay in their order", async ({ page }) => {
  const word = "الوضع";
  await page.locator("#fen").fill(`${KINGS} w - - 0 1 ${word}`);
  for (const part of ["#fen-editor .mirror", "#findings .message"]) {
    expect(await readsFrom(page.locator(part), ...word), part).toBe("right");
  }
  await expect(page.locator("#fen")).not.toHaveCSS("unicode-bidi", "bidi-override");

  await page.locator("#fen").fill(`${KINGS} w - - ٠ ١`);
  const [clock, move] = await Promise.all(
    ["٠", "١"].map((digit) => page.locator(".mirror").getByText(digit).boundingBox()),
  );
  expect(clock.x).toBeLessThan(move.x);

  await open(page, "book.fen", `${START}\n${START}\n${KINGS} ${word} - - 0 1\n`);
  await settled(page);
  expect(await readsFrom(page.locator(".found .record"), ...word)).toBe("right");
});

test("an Arabic letter or word within the FEN moves no field, and is the one that is marked", async ({ page }) => {
  const [box, mirror] = [page.locator("#fen"), page.locator("#fen-editor .mirror")];
  await box.fill(`${KINGS} w - - 0 12`);
  await box.evaluate((it: HTMLTextAreaElement) => it.setSelectionRange(26, 27));
  await page.keyboard.type("ش");
  await expect(box).toHaveValue(`${KINGS} w - ش 0 12`);
  expect(await readsFrom(mirror, "w", "-", "ش", "0", "1", "2")).toBe("left");
  await expect(mirror.locator(".error")).toHaveText(["ش"]);
  // The box under the pointer has that letter in the same place.
  const { x, y, height } = await mirror.locator(".error").boundingBox();
  await page.mouse.click(x + 1, y + height / 2);
  expect(await box.evaluate((it: HTMLTextAreaElement) => it.value.slice(it.selectionStart))).toBe("ش 0 12");

  await box.fill(`${KINGS} أبيض - - 0 12`);
  expect(await readsFrom(mirror, "أ", "-", "-", "0", "1", "2")).toBe("left");
  expect(await readsFrom(mirror, ..."أبيض")).toBe("right");
  await expect(mirror).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");
});

test("Arabic names of files and columns keep their order in a sentence of either language", async ({ page }) => {
  await open(page, "مباريات_الدوري 2024.csv", `رقم,وضع_البداية\n1,${E4}\n2,${KINGS} W - - 0 1\n`);
  await settled(page);
  await download(page, arabic.page.downloadFixed);
  for (const _ of [arabic, english]) {
    expect(await readsFrom(page.locator("#file-status"), "وضع_", "_", "البداية")).toBe("right");
    for (const part of ["#file-status", ".repair .result"]) {
      expect(await readsFrom(page.locator(part), "مباريات", "_", "الدوري", "2024", "csv"), part).toBe("right");
    }
    await page.locator("#language").click();
  }
});

test("where the English has a term of the glossary, the Arabic has its word", () => {
  const TERMS = [
    [/\bpositions?\b/, /وضع|أوضاع/],
    [/placement/, /حقل المواضع/],
    [/en.passant/, /بالمرور/],
    [/convention/, /عُرف|أعراف/],
    [/\berror/, /خطأ|أخطاء/],
    [/warning/, /تنبيه/],
    [/\blegal/, /مشروع/],
    [/capture/, /أخذ/],
    [/castling/, /تبييت/],
    [/\bpawn/, /بيدق/],
    [/\bboard/, /رقع/],
    [/half-move/, /نصف نقلة|أنصاف النقلات/],
    [/\bmoves\b/, /نقل[ةا]/],
    [/\brecord/, /سجلّ/],
  ];
  const counts = { records: 3, standard: 3, either: 3, unknown: 3, neither: 3, duplicates: 3, hiddenDuplicates: 3 };
  const texts = (words) => [
    ...["page", "examples", "fieldNames", "obstacles"].flatMap((part) =>
      Object.keys(english[part]).map((name) => words[part][name]),
    ),
    ...words.about.flat(),
    ...["fileTally", "duplicateTally", "verdictCounts"].map((name) => words[name]({ ...counts, unread: [] })),
  ];
  const translations = texts(arabic);
  const lacking = texts(english).flatMap((text, index) =>
    TERMS.filter(([term, word]) => term.test(text.toLowerCase()) && !word.test(translations[index])).map(
      ([term]) => `${term}: ${translations[index]}`,
    ),
  );
  expect(lacking).toEqual([]);
  // «موضع» for a place would be taken for a position, and «سجل» for a log for a record.
  expect(translations.filter((text) => /موضع|سجل(?!ّ)|جائز|يجوز/.test(text))).toEqual([]);
});

test("the switch is mirrored", async ({ page }) => {
  const knob = async () => (await page.locator("#chess960 + .knob").boundingBox()).x;
  const off = await knob();
  await page.getByRole("switch").check();
  expect(await knob()).toBeLessThan(off);
});
