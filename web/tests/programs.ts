import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a program that has one of these names. */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
