// Short runs in the browsers that Debian ships, with nothing turned off for testing.

import { once } from "node:events";
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { chromium, firefox, webkit } from "./engines";
import { E4, E4_LEGAL, KINGS, PAGE } from "./support";

/** Waits until the text or the value of an element matches. */
function shows(browser, selector) {
  const read = (wanted) => {
    const element = document.querySelector(wanted);
    return element?.value || element?.textContent || "";
  };
  return expect.poll(() => browser.run(read, selector).catch(String), { message: selector });
}

async function openBook(browser) {
  const path = test.info().outputPath("book.csv");
  writeFileSync(path, `id,fen\n1,${E4}\n2,${E4_LEGAL}\n3,${KINGS} W - - 0 1\n4,${KINGS} أبيض - - 0 1\n`);
  utimesSync(path, 1e9, 1e9);
  await browser.upload("#chooser", path);
  await shows(browser, "#file-status").toContain("4 records read as a table");
  await shows(browser, ".duplicate").toContain("Line 3 repeats line 2");
  return path;
}

for (const launch of [chromium, firefox, webkit]) {
  test.describe(launch.name, () => {
    let browser = null;
    test.beforeAll(async () => {
      browser = await launch();
    });
    test.afterAll(() => browser?.close());
    const screenshot = async (view) =>
      writeFileSync(`test-results/${view}-${launch.name}.png`, await browser.screenshot());

    test("checks, fixes and undoes, from disk", async () => {
      await browser.visit(PAGE);
      await shows(browser, "#status").toContain("No problems found");
      await browser.click("#fen-editor [data-words=clear]");
      await browser.type("#fen", `${KINGS} W - - 0 0`);
      await shows(browser, "#status").toContain("1 error, 1 warning");
      const underline = () => getComputedStyle(document.querySelector(".mirror .error")).textDecorationStyle;
      expect(await browser.run(underline)).toBe("wavy");
      await screenshot("findings");
      await browser.click("#fix-all");
      await shows(browser, "#fen").toBe(`${KINGS} w - - 0 1`);
      await browser.undo();
      await shows(browser, "#fen").toBe(`${KINGS} W - - 0 0`);
    });

    test("reads and repairs a file, from disk, until it is edited", async () => {
      await browser.visit(PAGE);
      const path = await openBook(browser);
      // The download is caught before the browser would ask where to save it.
      await browser.run(() => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (saved) =>
          saved.text().then((text) => (document.querySelector("footer").textContent = text));
      });
      await browser.click(".repair button");
      await shows(browser, "footer").toContain(`3,${KINGS} w - - 0 1\n`);
      await shows(browser, ".remaining").toContain("line 5, column 25");
      await screenshot("file");
      writeFileSync(path, E4);
      await browser.click(".repair button");
      await shows(browser, ".repair .result").toContain("Open it again");
    });

    test("shows nothing of the reader's after leaving a hosted page and pressing Back", async () => {
      const server = createServer((request, response) => {
        response.setHeader("Content-Type", "text/html; charset=utf-8");
        response.end(request.url === "/" ? readFileSync(new URL(PAGE)) : "<p id=elsewhere>Another page</p>");
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      const home = `http://127.0.0.1:${server.address().port}/`;
      try {
        await browser.visit(home);
        await shows(browser, "#status").toContain("No problems found");
        await browser.type("#fen", "secret");
        await browser.click("#tab-compare");
        await browser.type("#second", "secret");
        await openBook(browser);
        await browser.run(() => void setTimeout(() => location.assign("/elsewhere"), 100));
        await shows(browser, "#elsewhere").toBe("Another page");
        await browser.run(() => void setTimeout(() => history.back(), 100));
        await shows(browser, "#fen").toBe(E4);
        await browser.undo();
        await shows(browser, "#fen").toBe(E4);
        await shows(browser, "#second").toBe(E4_LEGAL);
        await shows(browser, "main").not.toMatch(/secret|book\.csv/);
      } finally {
        server.close().closeAllConnections();
      }
    });
  });
}
