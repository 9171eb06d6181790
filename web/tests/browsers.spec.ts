// Short runs in the browsers that Debian ships, with nothing turned off for testing.

import { once } from "node:events";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { chromium, firefox, webkit } from "./engines";
import { E4, E4_LEGAL, KINGS, lines, onDisk, PAGE, ROOT, START } from "./support";

/** Waits until the text or the value of an element matches. */
function shows(browser, selector) {
  const read = (wanted) => {
    const element = document.querySelector(wanted);
    return element?.value || element?.textContent || "";
  };
  return expect.poll(() => browser.run(read, selector).catch(String), { message: selector });
}

/** No driver can drag from the desktop. So the browser is handed the file, and a script makes the events of the drop. */
async function drop(browser, path) {
  await browser.run(() => document.body.append(Object.assign(document.createElement("input"), { type: "file" })));
  await browser.upload("body > input", path);
  const wasTaken = await browser.run(() => {
    const [hand, dataTransfer] = [document.querySelector("body > input"), new DataTransfer()];
    dataTransfer.items.add(hand.files[0]);
    hand.remove();
    const events = ["dragover", "drop"].map(
      (type) => new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
    );
    return events.map((event) => !document.querySelector("h1").dispatchEvent(event));
  });
  // A browser would otherwise leave the page for the file.
  expect(wasTaken).toEqual([true, true]);
}

async function openBook(browser, give = (path) => browser.upload("#chooser", path)) {
  const path = onDisk("book.csv", `id,fen\n1,${E4}\n2,${E4_LEGAL}\n3,${KINGS} W - - 0 1\n4,${KINGS} أبيض - - 0 1\n`);
  utimesSync(path, 1e9, 1e9);
  await give(path);
  await shows(browser, "#file-status").toContain("4 records read as a table");
  await shows(browser, ".duplicate").toContain("Line 3 repeats line 2");
  return path;
}

for (const launch of [chromium, firefox, webkit]) {
  test.describe(launch.name, () => {
    const downloads = `${ROOT}web/test-results/downloads-${launch.name}`;
    let browser = null;
    test.beforeAll(async () => {
      mkdirSync(downloads, { recursive: true });
      browser = await launch(downloads);
    });
    test.afterAll(() => browser?.close());
    const saved = (name, text) =>
      expect(() => expect(readFileSync(`${downloads}/${name}`, "utf8")).toBe(text)).toPass();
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

    test("takes a dropped file and downloads its repair, from disk, until it is edited", async () => {
      await browser.visit(PAGE);
      const path = await openBook(browser, (book) => drop(browser, book));
      await browser.click(".repair button");
      const repaired = readFileSync(path, "utf8").replace(" W ", " w ");
      await saved("book.fixed.csv", repaired);
      await shows(browser, ".remaining").toContain("line 5, column 25");
      await shows(browser, ".duplicates .tally").not.toContain("Working");
      await browser.click(".duplicates button");
      const deduplicated = readFileSync(path, "utf8").replace(`2,${E4_LEGAL}\n`, "");
      await saved("book.deduplicated.csv", deduplicated);
      await screenshot("file");
      writeFileSync(path, E4);
      await browser.click(".repair button");
      await shows(browser, ".repair .result").toContain("Open it again");
    });

    test("compares two files that are dropped one after the other, from disk", async () => {
      await browser.visit(PAGE);
      await browser.click("#tab-compare");
      await drop(browser, onDisk("a.fen", lines(E4, E4)));
      await drop(browser, onDisk("b.fen", lines(E4_LEGAL, START)));
      await shows(browser, "#diff-status").toContain("1 same, 1 different");
      await shows(browser, "#diff .row").toContain(START);
      await screenshot("diff");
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
        await drop(browser, onDisk("secret.fen", E4));
        await shows(browser, "#slots").toContain("secret.fen");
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
