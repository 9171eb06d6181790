import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { E4, E4_LEGAL, open, test } from "./support";

async function download(page, label) {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: label }).click()]);
  return [saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")];
}

test("a file is summarised, deduplicated and fixed", async ({ page }) => {
  const sloppy = "4k3/8/8/8/8/8/8/4K3 W - - 0 1";
  await open(page, "book.csv.gz", gzipSync(`id,fen\r\n1,${E4}\r\n2,${E4_LEGAL}\r\n3,${sloppy}\r\n`));
  await expect(page.locator("#file-status")).toContainText("3 records read as a table, 1 line skipped: 1 with errors");
  await expect(page.locator("#survey .badge")).toHaveText("PGN standard");
  await expect(page.locator("#survey [data-rule=invalid-side]")).toContainText("line 4");

  expect(await download(page, "without duplicates")).toEqual([
    "book.deduplicated.csv",
    `id,fen\r\n1,${E4}\r\n3,${sloppy}\r\n`,
  ]);
  await expect(page.locator("#file-status")).toContainText("1 hidden only by the en-passant convention");
  await page.locator("#legal").check();
  expect(await download(page, "fixed")).toEqual([
    "book.fixed.csv",
    `id,fen\r\n1,${E4_LEGAL}\r\n2,${E4_LEGAL}\r\n3,${sloppy.replace("W", "w")}\r\n`,
  ]);
});

test("a file dropped anywhere is opened", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "one.fen"));
    return transfer;
  }, E4);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect(page.locator("#file-status")).toContainText("1 record read as FEN lines");
  await expect(page.locator("#downloads")).toBeVisible();
});

test("250,000 lines are read while the page goes on drawing", async ({ page }) => {
  // Frames are counted only while the page says that it is working, so a frozen page would count none.
  await page.evaluate(() => {
    const tick = () => {
      const status = document.getElementById("file-status");
      status.dataset.frames = String(
        Number(status.dataset.frames ?? 0) + Number(status.textContent.includes("Working")),
      );
      requestAnimationFrame(tick);
    };
    tick();
  });
  await open(
    page,
    "large.fen",
    Array.from({ length: 250_000 }, (_, n) => `${E4_LEGAL.slice(0, -1)}${n + 1}\n`).join(""),
  );
  await expect(page.locator("#file-status")).toContainText("250,000 records", { timeout: 60_000 });
  expect(Number(await page.locator("#file-status").getAttribute("data-frames"))).toBeGreaterThan(2);
});

test("a file that is too large or not text says what to do", async ({ page }) => {
  await open(page, "book.zip", "PK\x03\x04");
  await expect(page.locator("#file-status")).toContainText("not a text file");
  const huge = test.info().outputPath("huge.fen");
  writeFileSync(huge, "");
  truncateSync(huge, 100_000_001);
  await page.locator("#chooser").setInputFiles(huge);
  await expect(page.locator("#file-status")).toContainText("fenlint check FILE");
  await expect(page.locator("#downloads")).toBeHidden();
});
