import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
export const E4_LEGAL = E4.replace("e3", "-");
export const UPSIDE_DOWN = "RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w KQkq - 0 1";
/** A placement, for tests of the other fields. */
export const KINGS = "4k3/8/8/8/8/8/4P3/4K3";

/** Every test opens the page from disk, and fails on any request, script error or breach of the policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = [];
    const listeners = [
      [
        page.context(),
        "request",
        (request) => request.url() === PAGE || /^(blob|data):/.test(request.url()) || trouble.push(request.url()),
      ],
      [page, "pageerror", (error) => trouble.push(error.message)],
      [page, "console", (message) => message.type() === "error" && trouble.push(message.text())],
    ];
    for (const [source, event, listener] of listeners) {
      source.on(event, listener);
    }
    await page.goto(PAGE);
    await expect(page.locator("#status")).not.toBeEmpty();
    await use(page);
    for (const [source, event, listener] of listeners) {
      source.off(event, listener);
    }
    expect(trouble).toEqual([]);
  },
});

/** The texts of the crate's own syntax and en-passant cases, as a text box holds them. */
export function sharedCases() {
  const lines = (name) => readFileSync(`${ROOT}/tests/cases/${name}`, "utf8").trim().split("\n");
  const syntax = lines("syntax.jsonl").map((line) => JSON.parse(line).input);
  const [, ...enPassant] = lines("en-passant.tsv").map((row) => row.split("\t")[0]);
  return [...syntax, ...enPassant].map((text) => text.replace(/\r\n?/g, "\n")).filter((text) => text.trim());
}

/** Types each text and reads back what the page shows, without a round trip for each. */
export function shownFor(page, texts) {
  return page.evaluate((all) => {
    const box = document.getElementById("fen") as HTMLTextAreaElement;
    const each = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return all.map((text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
      return {
        rules: each("#findings li", (item) => item.dataset.rule),
        underlined: each("#fen-editor :is(.error, .warning)", (piece) => piece.textContent).join(""),
        verdict: each("[data-verdict]", (badge) => badge.dataset.verdict)[0],
        spellings: each("#verdict .fen", (fen) => fen.textContent),
        failing: each("#board .capture", (arrow) => arrow.classList.contains("fails")),
      };
    });
  }, texts);
}

export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

export function onDisk(name, content) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

export async function open(page, name, content) {
  await page.locator("#chooser").setInputFiles(file(name, content));
}

/** Waits until no file is being read. */
export async function settled(page) {
  await expect(page.locator("#file-status")).toBeVisible();
  await expect(page.locator("#file")).not.toContainText(/Working…|جارٍ العمل/);
}

/** Presses a button, and gives the name and the text of the file that it saves. */
export async function download(page, name, within = page) {
  const [saved] = await Promise.all([page.waitForEvent("download"), within.getByRole("button", { name }).click()]);
  return [saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")];
}

/** Pastes through the real clipboard, wherever the focus is. */
export async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

/** The middle of an element, which is first scrolled into view. */
export async function middleOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export const lines = (...all) => all.map((line) => `${line}\n`).join("");

/** Opens two files in the tab that compares, and waits for the totals. */
export async function compareFiles(page, first, second) {
  await page.locator("#tab-compare").click();
  await page.locator("#modes [value=files]").click();
  await page.locator("#chooseFirst").setInputFiles(first);
  await page.locator("#chooseSecond").setInputFiles(second);
  await expect(page.locator("#diff-status")).not.toContainText(/Working…|جارٍ العمل/);
}
