// Three browsers behind one small interface. Playwright can drive only its own builds of Firefox and WebKit, and turns
// off the cache that Chromium keeps for its Back button. Each saves its downloads in the folder that it is given.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { CHROMIUM, FIREFOX } from "./programs";

export async function chromium(downloadPath) {
  // Chromium's sandbox does not start as root, and Playwright leaves it off too.
  const args = ["--no-sandbox"];
  return underPuppeteer({ executablePath: CHROMIUM, args, downloadBehavior: { policy: "allow", downloadPath } });
}

export async function firefox(downloads) {
  const OWN_FOLDER = 2;
  const extraPrefsFirefox = {
    "browser.download.folderList": OWN_FOLDER,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  return underPuppeteer({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox });
}

async function underPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1200, height: 900 });
  return {
    visit: (address) => page.goto(address, { timeout: 0 }),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (selector, text) => page.type(selector, text),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    async undo() {
      await page.keyboard.down("Control");
      await page.keyboard.press("z");
      await page.keyboard.up("Control");
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK, through the WebDriver protocol. It needs a display, which `xvfb-run` gives it. */
export async function webkit(downloads) {
  const CONTROL = "\ue009";
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    // Where no folder is set for downloads, they go to the home folder.
    env: { ...process.env, HOME: downloads, XDG_CONFIG_HOME: downloads },
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${path}: ${value.error}: ${value.message}`);
    }
    return value;
  }

  let session = "";
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 120_000 });
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path, body = {}) => send("POST", session + path, body);
  const element = async (value) =>
    `/element/${Object.values(await post("/element", { using: "css selector", value }))}`;
  const type = async (selector, text) => post(`${await element(selector)}/value`, { text });
  return {
    visit: (url) => post("/url", { url }),
    run: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: async (selector) => post(`${await element(selector)}/click`),
    type,
    upload: type,
    undo() {
      const down = [CONTROL, "z"].map((value) => ({ type: "keyDown", value }));
      const up = ["z", CONTROL].map((value) => ({ type: "keyUp", value }));
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions: [...down, ...up] }] });
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}
