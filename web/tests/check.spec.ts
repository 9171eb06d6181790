import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { E4, E4_LEGAL, fenlint, ROOT, shownFor, test } from "./support";

const lines = (name) => readFileSync(`${ROOT}/tests/cases/${name}`, "utf8").trim().split("\n");
const lit = (page) =>
  page.locator("#board [data-square]:has(.lit)").evaluateAll((all) => all.map((square) => square.dataset.square));

test("opens on the standard's example, with both spellings to copy", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(page.locator("#fen")).toHaveValue(E4);
  await expect(page.locator("#verdict mark")).toHaveText(["e3", "-"]);
  await expect(page.locator("#board .man")).toHaveCount(32);
  await expect(page.locator("#fields tbody tr").nth(1)).toContainText("Black to move");
  await page.getByRole("group", { name: "Legal-only spelling" }).getByRole("button").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(E4_LEGAL);
});

test("the five examples are the program's", async ({ page }) => {
  for (const [name, arrows, attacks, men] of [
    ["start", 0, 0, 32],
    ["e4", 0, 0, 32],
    ["capture", 1, 0, 32],
    ["pinned", 1, 1, 5],
    ["errors", 0, 0, 30],
  ] as const) {
    const [record] = fenlint("explain", "--example", name);
    await page.locator(`[data-example=${name}]`).click();
    await expect(page.locator("#fen")).toHaveValue(record.input);
    await expect(page.locator("#findings li")).toHaveCount(record.diagnostics.length);
    await expect(page.locator("#board .capture")).toHaveCount(arrows);
    await expect(page.locator("#board .attack")).toHaveCount(attacks);
    await expect(page.locator("#board .man")).toHaveCount(men);
  }
});

test("the page shows what the program finds in the syntax and en-passant cases", async ({ page }) => {
  const texts = [
    ...lines("syntax.jsonl").map((line) => JSON.parse(line).input),
    ...lines("en-passant.tsv")
      .slice(1)
      .map((row) => row.split("\t")[0]),
  ];
  const wanted = fenlint("check", ...texts.map((text) => `--fen=${text}`)).map(
    ({ diagnostics, en_passant: found }) => ({
      findings: diagnostics.map(({ rule, column }) => [rule, column]),
      verdict: found?.verdict,
      spellings: found?.square && found.spellings.legal ? [found.spellings.standard, found.spellings.legal] : [],
      failing: found?.attempts.map(({ outcome }) => outcome !== "legal") ?? [],
    }),
  );
  expect(wanted.length).toBeGreaterThan(500);
  expect(await shownFor(page, texts)).toMatchObject(wanted);
});

test("underlines and fixes land in the right place after an emoji", async ({ page }) => {
  await page.locator("#fen").fill("😀k3/8/8/8/8/8/8/4K3 W - - 0 0");
  await expect(page.locator("#fen-editor .error")).toHaveText(["😀", "W"]);
  await expect(page.locator("#fen-editor .warning")).toHaveText(["0"]);
  // A click on the left of the underlined letter puts the text cursor just before that letter.
  const { x, y, height } = await page.locator("#fen-editor .error").nth(1).boundingBox();
  await page.mouse.click(x + 1, y + height / 2);
  expect(await page.locator("#fen").evaluate((box: HTMLTextAreaElement) => box.value.slice(box.selectionStart))).toBe(
    "W - - 0 0",
  );

  await page.locator("[data-rule=invalid-side] button").click();
  await expect(page.locator("#fen")).toHaveValue("😀k3/8/8/8/8/8/8/4K3 w - - 0 0");
  await expect(page.locator("#fen")).toBeFocused();
  await expect(page.locator("#findings .kind strong")).toHaveText([/Error/, /Warning/]);
});

test("results follow each keystroke", async ({ page }) => {
  await page.locator("#fen").press("End");
  await page.keyboard.type("x");
  await expect(page.locator("#status")).toContainText("1 error");
  await page.keyboard.press("Backspace");
  await expect(page.locator("#status")).toContainText("No problems found");
});

test("pointing at or focusing a diagnostic or a character lights its squares", async ({ page }) => {
  await page.locator("#fen").fill("4k3/8/8/8/8/P7/PP6/4K3 w - - 0 40");
  await page.locator("#findings li").focus();
  expect(await lit(page)).toEqual(["a3", "a2", "b2"]);
  const { x, y, width, height } = await page.locator("#fen-editor .mirror span").nth(2).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  expect(await lit(page)).toEqual(["f8", "g8", "h8"]);
  await page.locator("#fen").press("Home");
  await page.keyboard.press("ArrowRight");
  expect(await lit(page)).toEqual(["e8"]);
});

test("the board flips, and the Chess960 switch clears what it should", async ({ page }) => {
  await page.getByRole("button", { name: "Flip" }).click();
  await expect(page.locator("#board [data-square]").first()).toHaveAttribute("data-square", "h1");
  await page.locator("#fen").fill("4k3/8/8/8/8/8/8/1R4K1 w Q - 0 40");
  await expect(page.locator("#findings")).not.toContainText("--variant");
  await page.getByRole("button", { name: "Read as Chess960" }).click();
  await expect(page.getByRole("switch")).toBeChecked();
  await expect(page.locator("#findings li")).toHaveCount(0);
});

test("two FENs are compared, in a tab that the keyboard reaches", async ({ page }) => {
  await page.getByRole("tab", { name: "Check" }).press("ArrowRight");
  await expect(page.locator("#comparison")).toContainText("The same record, spelled differently");
  await page.locator("#second").fill(E4.replace("KQkq", "KQk"));
  await expect(page.locator("#comparison")).toContainText("castle with a8");
  await page.locator("#second").fill("nonsense");
  await expect(page.locator("#comparison")).toContainText("Not compared");
});
