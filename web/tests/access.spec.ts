import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { compareFiles, E4, E4_LEGAL, file, KINGS, lines, open, START, settled, test, UPSIDE_DOWN } from "./support";

/** Brings up each view in turn, and gives its name. */
async function* views(page) {
  await page.locator("[data-example=pinned]").click();
  yield "verdict";
  await page.locator("#fen").fill("r3k2r/pppq1ppp/2n2n2/3pp3/3PP3/2N2N2/PPPQ1PPP/R3K3 W KQkq – 0");
  yield "findings";
  await page.locator("#fen").fill(UPSIDE_DOWN);
  yield "hint";
  await page.locator("#fen").fill("1. e4 e5 2. Nf3 Nc6 3. Bb5 d5 4. Ke3");
  yield "moves";
  await page.locator("#fen").fill(`${KINGS} w - - bm e4; am Kd7; pv e3 Kd7;`);
  yield "operations";
  await page.locator("#tab-compare").click();
  yield "compare";
  const read = lines(E4_LEGAL, START.replace("RNBQ", "RBBQ"), UPSIDE_DOWN, `${KINGS} x - - 0 1`);
  await compareFiles(page, file("true.fen", lines(E4, START, START, E4)), file("المقروء.fen", read));
  yield "diff";
  const rows = [E4, E4_LEGAL, `${KINGS} أبيض - - 0 1`, UPSIDE_DOWN, ...Array(8).fill(`${KINGS} W - - 0 1`)];
  const table = `id,fen\n${rows.map((fen, id) => `${id},${fen}\n`).join("")}`;
  await page.locator("#chooser").setInputFiles([file("book.csv", table), file("empty.pgn", "")]);
  await settled(page);
  await page.locator(".repair button").click();
  await expect(page.locator(".remaining")).toBeVisible();
  yield "file";
  await open(page, "suite.epd", lines(...Array(2).fill(`${KINGS} w - - bm e4;`), `${KINGS} w - - bm Kd7; ${START}`));
  await page.locator("#moves").check();
  await expect(page.locator("#unread .finding")).toBeVisible();
  await settled(page);
  yield "unread";
  await open(page, "book.json", JSON.stringify([{ fen: E4 }, { fen: E4_LEGAL }, { fen: `${KINGS} W - - 0 1` }]));
  await settled(page);
  yield "no-download";
  await open(page, "notes.txt", "Buy milk\n");
  await settled(page);
  yield "no-fen";
}

const overflow = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

/** The controls that are less than 44 pixels wide or high. A checkbox is pressed by its label. */
const smallTargets = (page) =>
  page
    .locator("button:visible, textarea:visible, label:has(input):visible")
    .evaluateAll((all) =>
      all.filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44).map((it) => it.outerHTML),
    );

for (const [locale, colorScheme, width] of [
  ["en", "light", 1200],
  ["en", "dark", 360],
  ["ar", "dark", 1200],
  ["ar", "light", 360],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width} pixels`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    test("no view has an axe-core finding or a small target, or scrolls sideways", async ({ page }) => {
      for await (const view of views(page)) {
        // Each view is also saved in test-results, to be looked at.
        await page.screenshot({ path: `test-results/${view}-${locale}-${width}.png`, fullPage: true });
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await smallTargets(page), view).toEqual([]);
        expect(await overflow(page), view).toBe(0);
      }
    });
  });
}

for (const locale of ["en", "ar"]) {
  test.describe(`${locale}, on a small phone`, () => {
    test.use({ locale, viewport: { width: 320, height: 640 } });

    test("no view scrolls sideways with text at 200%", async ({ page }) => {
      await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
      for await (const view of views(page)) {
        await page.screenshot({ path: `test-results/${view}-${locale}-large.png`, fullPage: true });
        await expect(page.locator("body")).toHaveCSS("font-size", "32px");
        expect(await overflow(page), view).toBe(0);
      }
    });
  });
}

test("with forced colours, the switch and the chosen tab can be seen", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.locator("[data-example=errors]").click();
  await page.screenshot({ path: "test-results/forced-colours.png" });
  const fill = (selector) => page.locator(selector).evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await fill("#tab-check")).not.toBe(await fill("#tab-file"));
  expect(await fill("[data-example=errors]")).not.toBe(await fill("[data-example=start]"));
  const off = await fill("#chess960");
  expect(await fill("#chess960 + .knob")).not.toBe(off);
  await page.getByRole("switch").check();
  expect(await fill("#chess960")).not.toBe(off);
  expect(await fill("#chess960 + .knob")).not.toBe(await fill("#chess960"));
  // The copy under the text box must stay clear, or each letter would be drawn twice.
  await expect(page.locator("#fen-editor .mirror")).toHaveCSS("color", "rgba(0, 0, 0, 0)");
});
