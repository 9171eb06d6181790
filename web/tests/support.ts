import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
export const E4_LEGAL = E4.replace("e3", "-");

/** The JSON lines that the release build of the program prints. */
export function fenlint(...args) {
  const { stdout, error } = spawnSync(`${ROOT}/target/release/fenlint`, [...args, "--format", "json"], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (error) {
    throw new Error("run `cargo build --release` first", { cause: error });
  }
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Every test opens the page from disk, and fails on any request, script error or breach of the policy. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const trouble = [];
    page
      .context()
      .on(
        "request",
        (request) => request.url() === PAGE || /^(blob|data):/.test(request.url()) || trouble.push(request.url()),
      );
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    await page.goto(PAGE);
    await expect(page.locator("#status")).not.toBeEmpty();
    await use(page);
    expect(trouble).toEqual([]);
  },
});

/** Types each text and reads back what the page shows, without a round trip for each. */
export function shownFor(page, texts) {
  return page.evaluate((all) => {
    const box = document.getElementById("fen") as HTMLTextAreaElement;
    const each = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    return all.map((text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
      return {
        findings: each("#findings li", (item) => [item.dataset.rule, Number(item.dataset.column)]),
        verdict: each("[data-verdict]", (badge) => badge.dataset.verdict)[0],
        spellings: each("#verdict .fen", (fen) => fen.textContent),
        failing: each("#board .capture", (arrow) => arrow.classList.contains("fails")),
        prose: each("#status, #findings p, #verdict p, #fields td:last-child", (part) => {
          const copy = part.cloneNode(true);
          for (const code of copy.querySelectorAll("code")) {
            code.replaceWith(/^(undefined|null)$/.test(code.textContent) ? code.textContent : "");
          }
          return copy.textContent;
        }),
      };
    });
  }, texts);
}

export async function open(page, name, text) {
  await page
    .locator("#chooser")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
}
