import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { E4, open, test } from "./support";

for (const [locale, colorScheme, width] of [
  ["en", "light", 1200],
  ["en", "dark", 360],
  ["ar", "dark", 1200],
  ["ar", "light", 360],
] as const) {
  test.describe(`${locale}, ${colorScheme}, ${width} pixels`, () => {
    test.use({ locale, colorScheme, viewport: { width, height: 800 } });

    test("no view has an axe-core finding or scrolls sideways", async ({ page }) => {
      // Each view is also saved in test-results, to be looked at.
      const inspect = async (view) => {
        await page.screenshot({ path: `test-results/${view}-${locale}-${width}.png`, fullPage: true });
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${view}: ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBeLessThanOrEqual(width);
      };
      await page.locator("[data-example=pinned]").click();
      await inspect("verdict");
      await page.locator("#fen").fill("r3k2r/pppq1ppp/2n2n2/3pp3/3PP3/2N2N2/PPPQ1PPP/R3K3 W KQkq – 0");
      await inspect("findings");
      await page.locator("#tab-compare").click();
      await inspect("compare");
      await open(page, "book.fen", `${E4}\n${E4.replace(" b ", " x ")}\n8/8/8/8/8/8/8/K7 w - - 0 1\n`);
      await expect(page.locator("#downloads")).toBeVisible();
      await inspect("file");
    });
  });
}
