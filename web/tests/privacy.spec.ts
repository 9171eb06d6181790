import { expect } from "@playwright/test";
import { E4, open, PAGE, settled, test } from "./support";

test("markup is only ever text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await page.locator("#fen").fill(`4k3/8/8/8/8/8/8/4K3 w <b>x</b> - 0 1 ${markup}`);
  await expect(page.locator("#fen-editor .mirror")).toContainText(markup);
  await expect(page.locator("#fields")).toContainText("<b>x</b>");
  await open(page, `${markup}.fen`, `${E4}\n${E4}\n${E4} <img>\n`);
  await expect(page.locator("#opened")).toContainText("<img>");
  await expect(page.locator("img, b")).toHaveCount(0);
});

test("the policy allows no connection", async ({ page }) => {
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none';/);
  expect(policy).not.toMatch(/connect-src|'self'|unsafe-inline|http|\*/);
});

test("nothing is kept, and a reload forgets", async ({ page, context }) => {
  await page.locator("#fen").fill("8/8/8/8/8/8/8/8 w - - 0 1");
  await page.getByRole("switch").check();
  await page.locator("#language").click();
  await open(page, "one.fen", E4);
  await settled(page);
  const kept = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    (await indexedDB.databases()).length,
    history.state,
  ]);
  expect([kept, await context.cookies(), page.url()]).toEqual([[0, 0, 0, null], [], PAGE]);

  await page.reload();
  await expect(page.locator("#fen")).toHaveValue(E4);
  await expect(page.getByRole("switch")).not.toBeChecked();
  await expect(page.locator("#opened")).toBeEmpty();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
