import { expect } from "@playwright/test";
import { E4, KINGS, middleOf, paste, START, test } from "./support";

/** A safe fix, an unsafe one, and another safe one. */
const SLOPPY = `${KINGS} W K - 0 0`;

test.describe("undo", () => {
  test("takes back a fix, an example and typing, each in one step, and redo brings them again", async ({ page }) => {
    const box = page.locator("#fen");
    await box.fill(`${KINGS} W - - 0 1`);
    await page.getByRole("button", { name: "Apply fix" }).click();
    await page.getByRole("button", { name: "Start" }).click();
    await box.press("End");
    await page.keyboard.type("23");
    for (const text of [START, `${KINGS} w - - 0 1`, `${KINGS} W - - 0 1`, E4, E4]) {
      await page.keyboard.press("ControlOrMeta+z");
      await expect(box).toHaveValue(text);
    }
    await page.keyboard.press("ControlOrMeta+Shift+z");
    await expect(box).toHaveValue(`${KINGS} W - - 0 1`);
    await expect(page.locator("#status")).toContainText("1 error");
  });

  test("works while the focus is on a button, on an Arabic keyboard, and without a keyboard", async ({ page }) => {
    const start = page.getByRole("button", { name: "Start" });
    for (const undo of [
      () => page.keyboard.press("ControlOrMeta+z"),
      () => start.dispatchEvent("keydown", { key: "ئ", code: "KeyZ", ctrlKey: true }),
      () => page.getByRole("button", { name: "Undo" }).click(),
    ]) {
      await start.click();
      await expect(page.locator("#fen")).toHaveValue(START);
      await undo();
      await expect(page.locator("#fen")).toHaveValue(E4);
    }
    await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  });

  test("belongs to the box that was last used", async ({ page }) => {
    await page.getByRole("tab", { name: "Compare" }).click();
    await page.locator("#second").fill(START);
    await page.locator("#first").fill("x");
    await page.locator("#second").press("ControlOrMeta+z");
    await expect(page.locator("#first")).toHaveValue("x");
    await expect(page.locator("#second")).toHaveValue(E4.replace("e3", "-"));
  });
});

test.describe("fixes", () => {
  test("a double click does not reach the fix that moves under the pointer", async ({ page }) => {
    await page.locator("#fen").fill(SLOPPY);
    await page.locator("[data-rule=invalid-side] button").click();
    // Where the next button lands depends on the fonts, so the second half of the double click is sent to it.
    const unsafe = page.getByRole("button", { name: "may change the position" });
    await page.mouse.move(...(await middleOf(unsafe)));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w K - 0 0`);
    await unsafe.click();
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - - 0 0`);
  });

  test("a double click makes one of several safe fixes", async ({ page }) => {
    await page.locator("#fen").fill(`${KINGS} W - – 0 0`);
    await page.mouse.dblclick(...(await middleOf(page.locator("[data-rule=invalid-side] button"))));
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - – 0 0`);
  });

  test("Fix all stands above the list with the repaired FEN, and leaves the unsafe fix", async ({ page }) => {
    await page.locator("#fen").fill(SLOPPY);
    const repaired = page.getByRole("group", { name: "After the safe fixes; warnings remain" });
    await expect(repaired.locator(".fen")).toHaveText(`${KINGS} w K - 0 1`);
    expect((await repaired.boundingBox()).y).toBeLessThan((await page.locator("#findings").boundingBox()).y);
    await repaired.getByRole("button", { name: "Fix all" }).dblclick();
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w K - 0 1`);
    await expect(repaired).toBeHidden();
    await page.keyboard.press("ControlOrMeta+z");
    await expect(page.locator("#fen")).toHaveValue(SLOPPY);
  });

  test("Fix all does what it can where an error has no fix", async ({ page }) => {
    await page.locator("#fen").fill(`${KINGS} W - e9 0 1`);
    await expect(page.locator("#repaired")).toContainText("errors remain");
    await page.getByRole("button", { name: "Fix all" }).click();
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - e9 0 1`);
  });

  test("the keyboard goes straight to the next safe fix, and needs one Tab for an unsafe one", async ({ page }) => {
    await page.locator("#fen").fill(`${KINGS} W - – 0 0`);
    await page.locator("[data-rule=invalid-side] button").focus();
    for (let fixes = 0; fixes < 3; fixes++) {
      await page.keyboard.press("Enter");
    }
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - - 0 1`);
    await expect(page.locator("#status")).toBeFocused();

    await page.locator("#fen").fill(SLOPPY);
    await page.locator("[data-rule=invalid-side] button").press("Enter");
    await page.keyboard.press("Enter");
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w K - 0 0`);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - - 0 0`);
  });
});

test.describe("the focus", () => {
  test("goes to the box when an undo or a paste takes away the card that had it", async ({ page }) => {
    for (const act of [() => page.keyboard.press("ControlOrMeta+z"), () => paste(page, START)]) {
      await page.locator("#fen").fill(SLOPPY);
      await page.locator("[data-rule=invalid-side] button").focus();
      await act();
      await expect(page.locator("#fen")).not.toHaveValue(SLOPPY);
      await expect(page.locator("#fen")).toBeFocused();
    }
  });

  test("follows a text that is checked as a file", async ({ page }) => {
    await page.locator("#fen").fill(`${START}\n${E4}`);
    await page.getByRole("button", { name: "Check the text as a file" }).press("Enter");
    await expect(page.locator("#opened")).toBeFocused();
  });

  test("goes to the answer on Enter, while Shift and Enter break the line", async ({ page }) => {
    await page.locator("#fen").fill(START);
    await page.keyboard.press("Shift+Enter");
    await page.keyboard.press("Enter");
    await expect(page.locator("#fen")).toHaveValue(`${START}\n`);
    await expect(page.locator("#status")).toBeFocused();
    await page.getByRole("tab", { name: "Compare" }).click();
    await page.locator("#second").press("Enter");
    await expect(page.locator("#comparison")).toBeFocused();
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the answer to a paste is on the screen, also above a keyboard", async ({ page }) => {
    const game = `[FEN "${KINGS} W - - 0 1"]\n${'[Event "Club night"]\n'.repeat(9)}`;
    await page.locator("#fen").fill(game);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator("#status")).toBeInViewport({ ratio: 1 });

    await page.setViewportSize({ width: 360, height: 340 });
    for (const focus of [
      () => page.getByRole("button", { name: "Clear" }).click(),
      () => page.locator("#fen").blur(),
    ]) {
      await focus();
      await page.evaluate(() => scrollTo(0, 0));
      await paste(page, SLOPPY);
      await expect(page.locator("#status")).toContainText("1 error");
      await expect(page.locator("#status")).toBeInViewport({ ratio: 1 });
    }
  });

  test("a double tap makes one fix, and the page stays put", async ({ page, context }) => {
    await page.locator("#fen").fill(`${KINGS} W - – 0 0`);
    await page.locator("#fen").blur();
    const [x, y] = await middleOf(page.locator("[data-rule=invalid-side] button"));
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(100);
    // The touches carry their own times, so a busy machine cannot make two single taps of them.
    const [input, now] = [await context.newCDPSession(page), Date.now() / 1000];
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [{ x, y }] : [];
      await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + index * 0.06 });
    }
    await expect(page.locator("#fen")).toHaveValue(`${KINGS} w - – 0 0`);
    await expect(page.locator("#fen")).not.toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test.describe("pasting", () => {
  const MINE = `${KINGS} w - - 0 1`;

  test("replaces the example, whether or not the box was clicked", async ({ page }) => {
    await page.locator("#fen").click();
    await paste(page, MINE);
    await expect(page.locator("#fen")).toHaveValue(MINE);
    await page.getByRole("button", { name: "Start" }).click();
    await paste(page, MINE);
    await expect(page.locator("#fen")).toHaveValue(MINE);

    await page.getByRole("tab", { name: "Compare" }).click();
    await page.locator("#second").click();
    await paste(page, MINE);
    await expect(page.locator("#second")).toHaveValue(MINE);
    await expect(page.locator("#first")).toHaveValue(E4);
  });

  test("goes into the reader's own text, or over a selection, as in any box", async ({ page }) => {
    await page.locator("#fen").press("End");
    await page.keyboard.press("Shift+ArrowLeft");
    await paste(page, "25");
    await paste(page, "00");
    await expect(page.locator("#fen")).toHaveValue(E4.replace(/1$/, "2500"));
  });

  test("Clear empties the box without calling that an error, and can be undone", async ({ page }) => {
    await page.getByRole("button", { name: "Clear" }).click();
    await expect(page.locator("#fen")).toHaveValue("");
    await expect(page.locator("#fen")).toBeFocused();
    await expect(page.locator("#status")).toHaveText("Paste a FEN into the box, or try an example.");
    await expect(page.locator("#findings li")).toHaveCount(0);
    await page.keyboard.press("ControlOrMeta+z");
    await expect(page.locator("#fen")).toHaveValue(E4);
  });
});
