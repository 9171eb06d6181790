// Installs the tarball outside the checkout, and runs the examples of docs/javascript.md and the README from it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { JSDOM } from "jsdom";
import puppeteer from "puppeteer-core";
import { build, createServer, preview } from "vite";

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const guide = ["docs/javascript.md", "README.md"].map((page) => readFileSync(inRepository(page), "utf8")).join("\n");
const blocks = (language) =>
  [...guide.matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
const [box] = blocks("html");

const root = realpathSync(mkdtempSync(join(tmpdir(), "fenlint-user-")));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });
const LOCAL = { host: "127.0.0.1", port: 0 };
let browser;

before(async () => {
  const [, tarball] = /npm install \S+\/(bindings\/\S+)/.exec(guide);
  writeFileSync(join(root, "package.json"), '{ "type": "module" }');
  writeFileSync(join(root, "index.html"), box);
  run("npm", "install", "--offline", "--no-audit", "--no-fund", inRepository(tarball));
  // Chromium has no sandbox for the root user, which CI often is.
  const args = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  browser = await puppeteer.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

/** Enters a broken FEN and then a clean one, clicks each last problem, and says what the box shows. */
function useTheBox() {
  const input = document.querySelector("#fen");
  return ["4k3/8/8/8/8/8/4😀3/4K3 W - - 0 1", "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"].map((text) => {
    input.value = text;
    input.dispatchEvent(new window.Event("input"));
    const items = [...document.querySelectorAll("#problems li")];
    items.at(-1)?.click();
    const selected = input.value.slice(input.selectionStart, input.selectionEnd);
    return { invalid: input.validationMessage, last: items.at(-1)?.textContent ?? "", selected };
  });
}

const SHOWN = [
  { invalid: "`😀` is not a piece", last: "`W` is not a side to move: write `w`", selected: "W" },
  { invalid: "", last: "", selected: "" },
];

/** What the box shows when `server` serves it, and the addresses that the page asked for. */
async function inChromium(server) {
  const page = await browser.newPage();
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  try {
    await page.goto(server.resolvedUrls.local[0]);
    return { shown: await page.evaluate(useTheBox), requested };
  } finally {
    await page.close();
    await server.close();
  }
}

test("the input box works in Node", async () => {
  const { window } = new JSDOM(box);
  Object.assign(globalThis, { window, document: window.document });
  writeFileSync(join(root, "box.js"), document.querySelector("script").textContent);
  await import(pathToFileURL(join(root, "box.js")));
  const shown = useTheBox();
  delete globalThis.window;
  delete globalThis.document;
  assert.deepEqual(shown, SHOWN);
});

test("it works in a Vite build, which fetches only its script", async () => {
  await build({ root, logLevel: "warn" });
  const { shown, requested } = await inChromium(await preview({ root, logLevel: "warn", preview: LOCAL }));
  assert.deepEqual(shown, SHOWN);
  assert.equal(requested.filter((address) => !/\/(favicon\.ico)?$/.test(address)).length, 1);
});

test("it works under Vite's dev server", async () => {
  const server = await createServer({ root, logLevel: "warn", server: LOCAL });
  assert.deepEqual((await inChromium(await server.listen())).shown, SHOWN);
});

test("each result that the guide shows in a comment is the real one", () => {
  assert.ok(blocks("js").length > 0);
  for (const example of blocks("js")) {
    const asserting = example.replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(asserting, example);
    writeFileSync(join(root, "example.js"), `import assert from "node:assert/strict";\n${asserting}`);
    run(process.execPath, "example.js");
  }
});

test("the types hold under both ways of resolving modules", () => {
  copyFileSync(new URL("types.ts", import.meta.url), join(root, "types.ts"));
  for (const module of ["nodenext", "preserve"]) {
    run(inRepository("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", module, "types.ts");
  }
});
